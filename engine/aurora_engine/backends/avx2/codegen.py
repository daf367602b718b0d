"""Just enough of a language over llvmlite to write vector kernels as Python."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from llvmlite import ir

LANES = 8
I8, I16, I32, INT = (ir.IntType(bits) for bits in (8, 16, 32, 64))
FLOAT, POINTER, VOID = ir.FloatType(), ir.PointerType(), ir.VoidType()
FLOATS, INTS, HALVES = (ir.VectorType(kind, LANES) for kind in (FLOAT, I32, ir.HalfType()))
SHORTS, BYTES = ir.VectorType(I16, 16), ir.VectorType(I8, 32)

Operand: TypeAlias = "Value | int | float"


class Value:
    """A value in the generated code. Operators emit instructions; adding to a pointer counts bytes."""

    def __init__(self, code: "Code", raw: Any) -> None:
        self.code, self.raw = code, raw

    @property
    def _is_float(self) -> bool:
        return bool(getattr(self.raw.type, "element", self.raw.type) == FLOAT)

    def _emit(self, integer: str, floating: str, other: Operand) -> "Value":
        instruction = getattr(self.code.builder, floating if self._is_float else integer)
        return Value(self.code, instruction(self.raw, self.code.value(other, self.raw.type).raw))

    def _compare(self, sign: str, other: Operand) -> "Value":
        builder = self.code.builder
        instruction = builder.fcmp_ordered if self._is_float else builder.icmp_signed
        return Value(self.code, instruction(sign, self.raw, self.code.value(other, self.raw.type).raw))

    def __add__(self, other: Operand) -> "Value":
        if self.raw.type == POINTER:
            offset = self.code.value(other, INT).raw
            return Value(self.code, self.code.builder.gep(self.raw, [offset], source_etype=I8))
        return self._emit("add", "fadd", other)

    def __sub__(self, other: Operand) -> "Value":
        return self._emit("sub", "fsub", other)

    def __mul__(self, other: Operand) -> "Value":
        return self._emit("mul", "fmul", other)

    def __truediv__(self, other: Operand) -> "Value":
        return self._emit("udiv", "fdiv", other)

    def __mod__(self, other: Operand) -> "Value":
        return self._emit("urem", "frem", other)

    def __and__(self, other: Operand) -> "Value":
        return self._emit("and_", "", other)

    def __lshift__(self, other: Operand) -> "Value":
        return self._emit("shl", "", other)

    def __rshift__(self, other: Operand) -> "Value":
        return self._emit("lshr", "", other)

    def __lt__(self, other: Operand) -> "Value":
        return self._compare("<", other)

    def __gt__(self, other: Operand) -> "Value":
        return self._compare(">", other)

    def __getitem__(self, lane: int) -> "Value":
        return Value(self.code, self.code.builder.extract_element(self.raw, I32(lane)))

    def equals(self, other: Operand) -> "Value":
        return self._compare("==", other)

    def is_given(self) -> "Value":
        """Whether a pointer is not null, or a number not zero."""
        return Value(self.code, self.code.builder.icmp_unsigned("!=", self.raw, self.raw.type(None)))

    def choose(self, chosen: "Value", otherwise: Operand) -> "Value":
        other = self.code.value(otherwise, chosen.raw.type).raw
        return Value(self.code, self.code.builder.select(self.raw, chosen.raw, other))

    def min(self, other: Operand) -> "Value":
        return (self < other).choose(self, other)

    def max(self, other: Operand) -> "Value":
        return (self > other).choose(self, other)

    def cast(self, instruction: str, kind: Any) -> "Value":
        return Value(self.code, getattr(self.code.builder, instruction)(self.raw, kind))

    def view(self, kind: Any) -> "Value":
        return self.cast("bitcast", kind)

    def shuffle(self, lanes: Sequence[int]) -> "Value":
        mask = ir.VectorType(I32, len(lanes))(list(lanes))
        return Value(self.code, self.code.builder.shuffle_vector(self.raw, self.raw, mask))

    def splat(self) -> "Value":
        first = self.code.builder.insert_element(ir.VectorType(self.raw.type, LANES)(None), self.raw, I32(0))
        return Value(self.code, first).shuffle([0] * LANES)

    def swap(self, distance: int) -> "Value":
        return self.shuffle([lane ^ distance for lane in range(LANES)])

    def total(self, distances: Sequence[int] = (4, 2, 1)) -> "Value":
        """The sum of the lanes, in every lane; with (2, 1), of each half."""
        for distance in distances:
            self = self + self.swap(distance)
        return self

    def largest(self) -> "Value":
        for distance in (4, 2, 1):
            self = self.max(self.swap(distance))
        return self

    def load(self, kind: Any = FLOATS) -> "Value":
        return Value(self.code, self.code.builder.load(self.raw, typ=kind, align=1))

    def store(self, value: "Value") -> None:
        self.code.builder.store(value.raw, self.raw, align=1)


class Variable:
    """Something that changes in a loop. LLVM turns it into a register."""

    def __init__(self, first: Value) -> None:
        self._code = first.code
        with self._code.builder.goto_entry_block():
            self._slot = self._code.builder.alloca(first.raw.type)
        self.now = first

    @property
    def now(self) -> Value:
        return Value(self._code, self._code.builder.load(self._slot))

    @now.setter
    def now(self, value: Value) -> None:
        self._code.builder.store(value.raw, self._slot)


class Code:
    """One function being written."""

    def __init__(self, module: Any, name: str, parameters: Sequence[Any]) -> None:
        self._module = module
        self.function = ir.Function(module, ir.FunctionType(VOID, parameters), name)
        self.function.attributes.add("noinline")
        # No loop may become a call to memset: the code is linked against nothing. llvmlite's own `add` takes
        # only the attributes that it knows.
        set.add(self.function.attributes, '"no-builtins"')
        self.parameters = [Value(self, argument) for argument in self.function.args]
        self.builder = ir.IRBuilder(self.function.append_basic_block())
        body = self.function.append_basic_block()
        self.builder.branch(body)
        self.builder.position_at_end(body)

    def value(self, operand: Operand, kind: Any = FLOATS) -> Value:
        if isinstance(operand, Value):
            return operand
        return Value(self, kind([operand] * kind.count if isinstance(kind, ir.VectorType) else operand))

    def vector(self, values: Sequence[float], kind: Any = FLOATS) -> Value:
        return Value(self, kind(list(values)))

    def call(self, name: str, result: Any, *arguments: Value) -> Value:
        kind = ir.FunctionType(result, [argument.raw.type for argument in arguments])
        function = self._module.globals.get(name) or ir.Function(self._module, kind, name)
        return Value(self, self.builder.call(function, [argument.raw for argument in arguments]))

    def fma(self, a: Value, b: Operand, c: Operand) -> Value:
        return self.call("llvm.fma.v8f32", FLOATS, a, self.value(b), self.value(c))

    def prefetch(self, place: Value) -> None:
        """A hint, which is harmless past the end of an array."""
        for_reading, into_every_cache, as_data = (self.value(number, I32) for number in (0, 3, 1))
        self.call("llvm.prefetch.p0", VOID, place, for_reading, into_every_cache, as_data)

    def rounded(self, x: Value) -> Value:
        return self.call("llvm.x86.avx.cvt.ps2dq.256", INTS, x)

    def exp(self, x: Value) -> Value:
        """2^n times a Taylor polynomial on the remainder, right to about 3e-6."""
        x = x.max(-80.0).min(80.0)
        n = self.rounded(x * 1.4426950408889634)
        rest = self.fma(n.cast("sitofp", FLOATS), -0.6931471805599453, x)
        result = self.value(1 / 120)
        for coefficient in (1 / 24, 1 / 6, 1 / 2, 1.0, 1.0):
            result = self.fma(result, rest, coefficient)
        return (result.view(INTS) + (n << 23)).view(FLOATS)

    def inverse_rms(self, squares: Value, count: Value, epsilon: Value) -> Value:
        mean = squares.total() / count.cast("sitofp", FLOAT).splat() + epsilon.splat()
        return self.value(1.0) / self.call("llvm.sqrt.v8f32", FLOATS, mean)

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        with self.builder.if_then(condition.raw):
            yield

    @contextmanager
    def repeat(self) -> Iterator["Loop"]:
        loop = Loop(self)
        yield loop
        self.builder.branch(loop.top)
        self.builder.position_at_end(loop.end)

    @contextmanager
    def loop(self, start: Operand, stop: Operand, step: int = 1) -> Iterator[Value]:
        index = Variable(self.value(start, INT))
        with self.repeat() as loop:
            now = index.now
            loop.stay_while(now < stop)
            yield now
            index.now = now + step


class Loop:
    def __init__(self, code: Code) -> None:
        self._code = code
        self.top, self.end = code.function.append_basic_block(), code.function.append_basic_block()
        code.builder.branch(self.top)
        code.builder.position_at_end(self.top)

    def stay_while(self, condition: Value) -> None:
        body = self._code.function.append_basic_block()
        self._code.builder.cbranch(condition.raw, body, self.end)
        self._code.builder.position_at_end(body)
