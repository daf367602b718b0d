"""Reading the tensors of a converted Whisper, which is stored in CTranslate2's model.bin."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from aurora_engine.arrays import Array

_TYPES = ("float32", "int8", "int16", "int32", "float16")


class WhisperFile:
    """A tensor is read when it is asked for, so the file is never in memory whole."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "model.bin"
        self._places: dict[str, tuple[int, str, tuple[int, ...]]] = {}
        with self._path.open("rb") as file:
            _read(file, "I"), _text(file), _read(file, "I")  # the format's version, the model's kind and revision
            for _ in range(_read(file, "I")):
                name = _text(file)
                shape = tuple(_read(file, "I") for _ in range(_read(file, "B")))
                kind, size = _TYPES[_read(file, "B")], _read(file, "I")
                self._places[name] = (file.tell(), kind, shape)
                file.seek(size, 1)
            for _ in range(_read(file, "I")):
                alias, name = _text(file), _text(file)
                self._places[alias] = self._places[name]
                if f"{name}_scale" in self._places:
                    self._places[f"{alias}_scale"] = self._places[f"{name}_scale"]

    def get(self, name: str) -> Array | None:
        return self[name] if name in self._places else None

    def __getitem__(self, name: str) -> Array:
        offset, kind, shape = self._places[name]
        return np.fromfile(self._path, kind, int(np.prod(shape)), offset=offset).reshape(shape)

    def layers(self, side: str) -> int:
        return len({name.split("/")[1] for name in self._places if name.startswith(f"{side}/layer_")} - {"layer_norm"})


def _read(file: BinaryIO, code: str) -> Any:
    return struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0]


def _text(file: BinaryIO) -> str:
    return file.read(_read(file, "H"))[:-1].decode()
