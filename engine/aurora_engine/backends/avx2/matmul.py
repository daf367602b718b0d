"""The kernel for 4-bit weights times 8-bit activations.

`vpmaddubsw` multiplies 32 weights and adds them in pairs, as int16. Those are summed over a whole block of 128
before they are widened. On the way they may wrap around; the total cannot, because the activations' scale
bounds it (see activations.py). So the result is exact, for one multiplication in place of the usual two.
"""

from llvmlite import ir

from aurora_engine.backends.avx2.activations import BLOCK_BYTES, SCALE_AT, START_AT, SUM_AT
from aurora_engine.backends.avx2.codegen import (
    BYTES,
    FLOAT,
    FLOATS,
    I32,
    INT,
    INTS,
    POINTER,
    SHORTS,
    Code,
    Value,
    Variable,
)
from aurora_engine.backends.avx2.kernel import Arguments, Kernel
from aurora_engine.models.quantise import BLOCK

TILE = 16  # outputs that are computed together
# A record is a tile's block: 16 steps of [16 outputs, 4 bytes], their 16 scales, and perhaps 16 offsets.
CODE_BYTES = TILE * BLOCK // 2
FACTOR_BYTES = 4 * TILE
_TOKENS = 5  # rows of activations at once; more would not fit the 16 registers
_PREFETCH_BYTES = 8192


def _write(code: Code, given: Arguments, task: Value, scratch: Value, head_size: int) -> None:
    first = task * given.tiles_per_task
    last = (first + given.tiles_per_task).min(given.tiles)
    with code.loop(first, last) as tile, code.loop(0, given.tokens, _TOKENS) as token:
        count = (given.tokens - token).min(_TOKENS)
        for tokens in range(1, _TOKENS + 1):
            with code.when(count.equals(tokens)):
                _tile(code, given, tile, token, tokens, scratch)


def _tile(code: Code, given: Arguments, tile: Value, first_token: Value, tokens: int, scratch: Value) -> None:
    cells = [(token, half) for token in range(tokens) for half in (0, 1)]
    totals = {cell: scratch + 32 * index for index, cell in enumerate(cells)}  # in memory: registers are short
    for total in totals.values():
        total.store(code.value(0.0))
    row_bytes, records = given.blocks * BLOCK_BYTES, given.blocks << given.two_planes
    with code.loop(0, records) as index:
        record = given.weights + (tile * records + index) * given.record_bytes
        block = given.source + (first_token * row_bytes + (index >> given.two_planes) * BLOCK_BYTES)
        rows = [block + row_bytes * token for token in range(tokens)]
        sums = {cell: Variable((rows[cell[0]] + START_AT).load(I32).splat().view(SHORTS)) for cell in cells}
        with code.loop(0, BLOCK, 8) as column:
            step = record + column * 8
            code.prefetch(step + _PREFETCH_BYTES)
            for odd in (0, 1):
                weights = [(((step + 32 * half).load(SHORTS) >> 4 * odd) & 0x0F0F).view(BYTES) for half in (0, 1)]
                for token, row in enumerate(rows):
                    values = (row + (column + 4 * odd)).load(I32).splat().view(BYTES)
                    for half in (0, 1):
                        product = code.call("llvm.x86.avx2.pmadd.ub.sw", SHORTS, weights[half], values)
                        sums[token, half].now = _fence(code, sums[token, half].now + product)
        for (token, half), total in totals.items():
            wide = code.call("llvm.x86.avx2.pmadd.wd", INTS, sums[token, half].now, code.value(1, SHORTS))
            scale = (record + (CODE_BYTES + 32 * half)).load() * (rows[token] + SCALE_AT).load(FLOAT).splat()
            total.store(code.fma(wide.cast("sitofp", FLOATS), scale, total.load()))
        with code.when(given.record_bytes > CODE_BYTES + FACTOR_BYTES):
            for (token, half), total in totals.items():
                offset = (record + (CODE_BYTES + FACTOR_BYTES + 32 * half)).load()
                total.store(code.fma(offset, (rows[token] + SUM_AT).load(FLOAT).splat(), total.load()))
    for (token, half), total in totals.items():
        at = tile * FACTOR_BYTES + 32 * half
        target, result = given.target + ((first_token + token) * given.stride + at), Variable(total.load())
        with code.when(given.bias.is_given()):
            result.now = result.now + (given.bias + at).load()
        with code.when(given.accumulate.is_given()):
            result.now = result.now + target.load()
        target.store(result.now)


def _fence(code: Code, x: Value) -> Value:
    """Keeps LLVM from regrouping the sums, which holds more products at once than there are registers."""
    return Value(code, code.builder.asm(ir.FunctionType(SHORTS, [SHORTS]), "", "=x,0", [x.raw], True))


MATMUL = Kernel(
    "matmul",
    {
        "source": POINTER,
        "tokens": INT,
        "blocks": INT,
        "weights": POINTER,
        "record_bytes": INT,
        "two_planes": INT,  # an 8-bit block is two records: its low and its high four bits
        "tiles": INT,
        "tiles_per_task": INT,
        "bias": POINTER,
        "accumulate": INT,
        "target": POINTER,
        "stride": INT,
    },
    _write,
)
