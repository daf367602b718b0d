"""Kernels for rotary positions, the FP16 cache and attention.

A layer's keys are [kv_head, position / 16, channel, 16], so that one load meets 8 positions with one channel
of a query. Its values are [kv_head, position, channel].
"""

from functools import reduce
from operator import add

from aurora_engine.backends.avx2.codegen import (
    FLOAT,
    FLOATS,
    HALVES,
    I16,
    I32,
    INT,
    INTS,
    LANES,
    POINTER,
    Code,
    Value,
    Variable,
)
from aurora_engine.backends.avx2.kernel import Arguments, Kernel

KEY_TILE = 16
QUERIES = 6  # rows that share a pass over the keys
_ROW_COUNTS = (1, 2, 4, QUERIES)
_VALUE_RUN = 64  # positions whose values stay in the first-level cache while every channel is summed


def _write_store(code: Code, given: Arguments, token: Value, scratch: Value, head_size: int) -> None:
    """Rotates a token's queries in place, and writes its keys and values to the cache."""
    row, place = given.qkv + token * given.stride, (given.places + token * 8).load(INT)
    angles = given.angles + token * (4 * head_size)  # cosines, then sines
    offsets = range(0, 4 * head_size, 32)

    def rotated(head: Value, norm: Value) -> list[Value]:
        with code.when(norm.is_given()):
            vectors = [(head + at).load() for at in offsets]
            squares = reduce(add, (vector * vector for vector in vectors))
            factor = code.inverse_rms(squares, code.value(head_size, INT), given.epsilon)
            for at, vector in zip(offsets, vectors, strict=True):
                (head + at).store(vector * factor * (norm + at).load())
        half = len(offsets) // 2
        x, turn = [(head + at).load() for at in offsets], [(angles + at).load() for at in offsets]
        first = [x[n] * turn[n] - x[half + n] * turn[half + n] for n in range(half)]
        return first + [x[half + n] * turn[n] + x[n] * turn[half + n] for n in range(half)]

    with code.loop(0, given.heads) as head:
        query = row + head * (4 * head_size)
        for at, vector in zip(offsets, rotated(query, given.q_norm), strict=True):
            (query + at).store(vector * head_size**-0.5)
    with code.loop(0, given.kv_heads) as head:
        key = row + (given.heads + head) * (4 * head_size)
        value = key + given.kv_heads * (4 * head_size)
        position = head * given.pool_tokens + place
        for at, vector in zip(offsets, rotated(key, given.k_norm), strict=True):
            (scratch + at // 2).store(vector.cast("fptrunc", HALVES))
            (given.values + (position * (2 * head_size) + at // 2)).store((value + at).load().cast("fptrunc", HALVES))
        column = given.keys + ((position / KEY_TILE) * (2 * head_size * KEY_TILE) + (position % KEY_TILE) * 2)
        with code.loop(0, 2 * head_size, 2) as at_channel:
            (column + at_channel * KEY_TILE).store((scratch + at_channel).load(I16))


def _write_attend(code: Code, given: Arguments, task: Value, scratch: Value, head_size: int) -> None:
    """A task is one KV head and one line of `plan`: [first row, rows, extent's start, position minus token].

    A row is a token and one of the query heads that share the KV head.
    """
    line = given.plan + (task % given.plan_lines) * 32
    plan = [(line + 8 * index).load(INT) for index in range(4)]
    for fewer, rows in zip((0, *_ROW_COUNTS), _ROW_COUNTS, strict=False):
        with code.when((plan[1] > fewer) & (plan[1] < rows + 1)):
            _attend(code, given, task / given.plan_lines, plan, rows, scratch, head_size)


def _attend(
    code: Code, given: Arguments, kv_head: Value, plan: list[Value], rows: int, scratch: Value, size: int
) -> None:
    first, count, start, shift = plan
    # Rows beyond `count` repeat the last, and are computed for nothing.
    numbers = [first + (count - 1).min(row) for row in range(rows)]
    tokens = [number / given.group for number in numbers]
    heads = [(kv_head * given.group + number % given.group) * (4 * size) for number in numbers]
    lengths = [given.length.is_given().choose(given.length, token + shift + 1) for token in tokens]
    tiles = (lengths[-1] + (KEY_TILE - 1)) / KEY_TILE
    cache = (kv_head * given.pool_tokens + start) * (2 * size)
    queries, results, scores = scratch, scratch + 4 * size * rows, scratch + 8 * size * rows
    with code.loop(0, 4 * size, 32) as at:
        for row in range(rows):
            (queries + (at + 4 * size * row)).store((given.qkv + (tokens[row] * given.stride + heads[row] + at)).load())
            (results + (at + 4 * size * row)).store(code.value(0.0))
    cells = [(row, half) for row in range(rows) for half in (0, 1)]
    tile_bytes = 4 * KEY_TILE * rows  # scores are [tile, row, 16]

    def add_products(sums: dict[tuple[int, int], Variable], halves: Value, scalars: Value, row_bytes: int) -> None:
        vectors = [(halves + 16 * half).load(HALVES).cast("fpext", FLOATS) for half in (0, 1)]
        for row, half in cells:
            scalar = (scalars + row * row_bytes).load(FLOAT).splat()
            sums[row, half].now = code.fma(vectors[half], scalar, sums[row, half].now)

    with code.loop(0, tiles) as tile:
        keys = given.keys + (cache + tile * (2 * size * KEY_TILE))
        sums = {cell: Variable(code.value(0.0)) for cell in cells}
        with code.loop(0, size) as channel:
            code.prefetch(keys + (channel * (2 * KEY_TILE) + 2 * size * KEY_TILE))
            add_products(sums, keys + channel * (2 * KEY_TILE), queries + channel * 4, 4 * size)
        for (row, half), total in sums.items():
            (scores + (tile * tile_bytes + (4 * KEY_TILE * row + 32 * half))).store(total.now)
    masses = [_softmax(code, scores + 4 * KEY_TILE * row, tile_bytes, tiles, lengths[row]) for row in range(rows)]
    with code.loop(0, lengths[-1], _VALUE_RUN) as run, code.loop(0, size, 16) as channel:
        places = {(row, half): results + (channel * 4 + (4 * size * row + 32 * half)) for row, half in cells}
        sums = {cell: Variable(place.load()) for cell, place in places.items()}
        with code.loop(run, (run + _VALUE_RUN).min(lengths[-1])) as position:
            values = given.values + (cache + position * (2 * size) + channel * 2)
            code.prefetch(values + 2 * size * _VALUE_RUN)
            add_products(
                sums,
                values,
                scores + ((position / KEY_TILE) * tile_bytes + (position % KEY_TILE) * 4),
                4 * KEY_TILE,
            )
        for cell, place in places.items():
            place.store(sums[cell].now)
    with code.loop(0, 4 * size, 32) as at:
        for row in range(rows):
            result = (results + (at + 4 * size * row)).load() / masses[row]
            (given.target + (tokens[row] * given.target_stride + heads[row] + at)).store(result)


def _softmax(code: Code, scores: Value, tile_bytes: int, tiles: Value, length: Value) -> Value:
    """Turns a row's scores into weights that are not yet divided by their sum, and returns the sum."""

    def halves(tile: Value) -> list[Value]:
        return [scores + (tile * tile_bytes + 32 * half) for half in (0, 1)]

    def within(tile: Value, half: int) -> Value:
        positions = code.vector(range(LANES * half, LANES * (half + 1)), INTS)
        return positions < (length - tile * KEY_TILE).cast("trunc", I32).splat()

    # Past the row's own position lie later tokens, and whatever the extent held before.
    with code.loop(length / KEY_TILE, tiles) as tile:
        for half, place in enumerate(halves(tile)):
            place.store(within(tile, half).choose(place.load(), -1e30))
    peak, mass = Variable(code.value(-1e30)), Variable(code.value(0.0))
    with code.loop(0, tiles) as tile:
        peak.now = reduce(Value.max, (place.load() for place in halves(tile))).max(peak.now)
    top = peak.now.largest()
    with code.loop(0, tiles) as tile:
        for place in halves(tile):
            below = place.load() - top
            weight = (below < -40.0).choose(code.value(0.0), code.exp(below))  # subnormal products are slow
            place.store(weight)
            mass.now = mass.now + weight
    return mass.now.total()


_CACHE = {"qkv": POINTER, "stride": INT, "keys": POINTER, "values": POINTER, "pool_tokens": INT}
STORE = Kernel(
    "store",
    {
        **_CACHE,
        "heads": INT,
        "kv_heads": INT,
        "places": POINTER,
        "angles": POINTER,
        "q_norm": POINTER,
        "k_norm": POINTER,
        "epsilon": FLOAT,
    },
    _write_store,
)
ATTEND = Kernel(
    "attend",
    {
        **_CACHE,
        "group": INT,
        "plan": POINTER,
        "plan_lines": INT,
        "length": INT,  # if given, every row sees this many positions, instead of those up to its own
        "target": POINTER,
        "target_stride": INT,
    },
    _write_attend,
)
