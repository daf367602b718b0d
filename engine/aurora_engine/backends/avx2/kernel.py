"""How a kernel gets its arguments: as a row of 64-bit integers, with a name for each."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from aurora_engine.backends.avx2.codegen import FLOAT, Code, Value

MAX_ARGUMENTS = 14


class Arguments:
    def __init__(self, row: Value, kinds: dict[str, Any]) -> None:
        self._values = {name: (row + 8 * index).load(kind) for index, (name, kind) in enumerate(kinds.items())}

    def __getattr__(self, name: str) -> Value:
        return self._values[name]


@dataclass(frozen=True, eq=False)
class Kernel:
    """`write(code, arguments, task, scratch, head_size)` emits one task. Tasks of a call run in any order."""

    name: str
    parameters: dict[str, Any]
    write: Callable[[Code, Arguments, Value, Value, int], None]

    def row(self, arguments: dict[str, float]) -> list[float]:
        """An argument that is left out is zero, or a null pointer."""
        values = [
            struct.unpack("<I", struct.pack("<f", arguments.get(name, 0)))[0]
            if kind is FLOAT
            else arguments.get(name, 0)
            for name, kind in self.parameters.items()
        ]
        return values + [0] * (MAX_ARGUMENTS - len(values))
