"""The kernel that readies a row of activations for a matrix: gate or norm, rescale, rotate, quantise."""

from functools import reduce
from operator import add

from llvmlite import ir

from aurora_engine.backends.avx2.codegen import (
    FLOAT,
    FLOATS,
    I8,
    I16,
    INT,
    LANES,
    POINTER,
    Code,
    Value,
    Variable,
)
from aurora_engine.backends.avx2.kernel import Arguments, Kernel
from aurora_engine.models.quantise import BLOCK

# A quantised block: 128 int8 values, then these.
SCALE_AT = BLOCK  # float
START_AT = BLOCK + 4  # two int16: -8 times the sum of each half of the values, which centres the weights
SUM_AT = BLOCK + 8  # float: the sum of the values as they were, for weights with a zero point
BLOCK_BYTES = BLOCK + 16
GELU_LINEAR, GELU_CUBIC = 1.5957691, 0.0713548  # gelu(x) is close to x * sigmoid(linear * x + cubic * x^3)

# The product sums 64 terms in an int16, with weights of at most 8. 8 * (4000 + rounding) stays inside it.
_LARGEST_HALF_SUM = 4000
_EVEN_THEN_ODD = [0, 2, 4, 6, 1, 3, 5, 7]  # a byte of weights holds an even and an odd column


def _write(code: Code, given: Arguments, row: Value, scratch: Value, head_size: int) -> None:
    size = given.width * 4
    source = given.source + row * given.stride
    blocks = (given.width + (BLOCK - 1)) / BLOCK
    sums, squares = Variable(code.value(0.0)), Variable(code.value(0.0))
    with code.loop(0, size, 32) as at:
        x = Variable((source + at).load())
        with code.when(given.gated.is_given()):
            x.now = x.now / (code.exp(x.now * -1.0) + 1.0) * (source + size + at).load()
        with code.when(given.gelu.is_given()):
            x.now = x.now / (code.exp(x.now * code.fma(x.now * x.now, -GELU_CUBIC, -GELU_LINEAR)) + 1.0)
        (scratch + at).store(x.now)
        sums.now, squares.now = sums.now + x.now, code.fma(x.now, x.now, squares.now)
    with code.when(given.centred.is_given()):
        mean = sums.now.total() / given.width.cast("sitofp", FLOAT).splat()
        squares.now = code.value(0.0)
        with code.loop(0, size, 32) as at:
            rest = (scratch + at).load() - mean
            (scratch + at).store(rest)
            squares.now = code.fma(rest, rest, squares.now)
    with code.when(given.norm.is_given()):
        factor = code.inverse_rms(squares.now, given.width, given.epsilon)
        with code.loop(0, size, 32) as at:
            (scratch + at).store((scratch + at).load() * factor * (given.norm + at).load())
    with code.when(given.scale.is_given()), code.loop(0, size, 32) as at:
        (scratch + at).store(code.fma((scratch + at).load(), (given.scale + at).load(), (given.shift + at).load()))
    with code.loop(size, blocks * (4 * BLOCK), 32) as at:
        (scratch + at).store(code.value(0.0))
    with code.loop(0, blocks) as block:
        places = [scratch + (block * (4 * BLOCK) + at) for at in range(0, 4 * BLOCK, 32)]
        with code.when(given.rotated.is_given()):
            for place, vector in zip(places, _hadamard(code, [place.load() for place in places]), strict=True):
                place.store(vector)
        _quantise(code, places, given.target + (row * blocks + block) * BLOCK_BYTES)


def _hadamard(code: Code, vectors: list[Value]) -> list[Value]:
    for distance in (1, 2, 4):
        signs = code.vector([-1.0 if lane & distance else 1.0 for lane in range(LANES)])
        vectors = [code.fma(vector, signs, vector.swap(distance)) for vector in vectors]
    for distance in (1, 2, 4, 8):
        vectors = [
            vectors[n ^ distance] - vectors[n] if n & distance else vectors[n] + vectors[n ^ distance]
            for n in range(len(vectors))
        ]
    return [vector * BLOCK**-0.5 for vector in vectors]


def _quantise(code: Code, places: list[Value], target: Value) -> None:
    sizes = [code.call("llvm.fabs.v8f32", FLOATS, place.load()) for place in places]
    by_peak = reduce(Value.max, sizes) * (1 / 127)
    by_sum = reduce(add, sizes).total((2, 1)) * (1 / _LARGEST_HALF_SUM)
    scale = by_peak.max(by_sum).largest()
    inverse = code.value(1.0) / scale.max(1e-30)
    values = [code.rounded(place.load() * inverse) for place in places]
    for index, vector in enumerate(values):
        (target + LANES * index).store(vector.shuffle(_EVEN_THEN_ODD).cast("trunc", ir.VectorType(I8, LANES)))
    halves = reduce(add, values).total((2, 1))
    # NaN has no int8, and must not turn into a plausible number on the way.
    (target + SCALE_AT).store((scale + reduce(add, sizes).total() * 0.0)[0])
    (target + START_AT).store((halves * -8).shuffle([0, 4]).cast("trunc", ir.VectorType(I16, 2)))
    (target + SUM_AT).store((halves.total((4,)).cast("sitofp", FLOATS) * scale)[0])


PREPARE = Kernel(
    "prepare",
    {
        "source": POINTER,
        "stride": INT,
        "width": INT,
        "gated": INT,  # the row is [gate, up], and the input is silu(gate) * up
        "gelu": INT,
        "centred": INT,  # the mean is taken off first, which makes `norm` a layer norm
        "norm": POINTER,
        "epsilon": FLOAT,
        "scale": POINTER,
        "shift": POINTER,
        "rotated": INT,
        "target": POINTER,
    },
    _write,
)
