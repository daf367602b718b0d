"""Voiceprint models as ONNX files: GE2E from Resemblyzer's wheel, and CAM++ as sherpa-onnx exports it."""

import pickle
import shutil
import struct
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from aurora_engine.arrays import Floats
from aurora_engine.errors import ModelError, first_line

MODEL_FILE = "model.onnx"
_LAYERS = 3


def voiceprint_source(folder: Path) -> Path | None:
    if (folder / "config.json").exists():
        return None
    return next(iter(sorted([*folder.glob("[Rr]esemblyzer-*.whl"), *folder.glob("*campplus*.onnx")])), None)


def convert_speakers(source: Path, target: Path) -> dict[str, Any]:
    if source.suffix == ".onnx":
        shutil.copyfile(source, target / MODEL_FILE)
        return {"family": "campplus"}
    try:
        with zipfile.ZipFile(source) as wheel, wheel.open("resemblyzer/pretrained.pt") as file:
            graph = _ge2e_graph(read_torch_weights(file))
    except (zipfile.BadZipFile, pickle.UnpicklingError, struct.error, EOFError, KeyError, ValueError) as error:
        raise ModelError(f"Cannot convert {source} ({first_line(error)}). Get a fresh copy.") from error
    (target / MODEL_FILE).write_bytes(graph)
    return {"family": "ge2e"}


class _DataOnly(pickle.Unpickler):
    """A pickle can call anything that it names, so it may name only what describes a tensor."""

    def find_class(self, module: str, name: str) -> Any:
        allowed = {
            "collections.OrderedDict": OrderedDict,
            "torch.FloatStorage": "float32",
            "torch._utils._rebuild_tensor_v2": lambda storage, offset, shape, *_: (storage, offset, shape),
        }
        if f"{module}.{name}" not in allowed:
            raise pickle.UnpicklingError(f"it asks for {module}.{name}, which is not data")
        return allowed[f"{module}.{name}"]

    def persistent_load(self, description: Any) -> Any:
        return description[2]


def read_torch_weights(file: IO[bytes]) -> dict[str, Floats]:
    """PyTorch's older format: three headers, the object, the storages' names, and then each one's numbers."""
    *_, saved, names = (_DataOnly(file).load() for _ in range(5))
    storages = {name: np.frombuffer(file.read(4 * struct.unpack("<q", file.read(8))[0]), "<f4") for name in names}
    return {
        name: storages[storage][offset : offset + int(np.prod(shape))].reshape(shape)
        for name, (storage, offset, shape) in saved["model_state"].items()
    }


def _ge2e_graph(weights: dict[str, Floats]) -> bytes:
    """[batch, frame, mel] to [batch, 256]."""

    def gates(name: str) -> Floats:
        given, forget, cell, out = np.split(weights[name], 4)  # PyTorch's order, and then ONNX's
        return np.concatenate([given, out, forget, cell])[None]

    constants: dict[str, Any] = {"axis0": np.array([0]), "axis1": np.array([1])}
    constants |= {name: weights[name] for name in ("linear.weight", "linear.bias")}
    nodes = [helper.make_node("Transpose", ["x"], ["in0"], perm=[1, 0, 2])]
    for n in range(_LAYERS):
        constants |= {f"w{n}": gates(f"lstm.weight_ih_l{n}"), f"r{n}": gates(f"lstm.weight_hh_l{n}")}
        constants[f"b{n}"] = np.concatenate([gates(f"lstm.bias_{kind}_l{n}") for kind in ("ih", "hh")], axis=1)
        inputs, size = [f"in{n}", f"w{n}", f"r{n}", f"b{n}"], constants[f"r{n}"].shape[2]
        nodes.append(helper.make_node("LSTM", inputs, [f"all{n}", f"last{n}"], hidden_size=size))
        nodes.append(helper.make_node("Squeeze", [f"all{n}", "axis1"], [f"in{n + 1}"]))
    nodes[-1] = helper.make_node("Squeeze", [f"last{_LAYERS - 1}", "axis0"], ["state"])
    nodes.append(helper.make_node("Gemm", ["state", "linear.weight", "linear.bias"], ["raw"], transB=1))
    nodes.append(helper.make_node("Relu", ["raw"], ["embedding"]))
    graph = helper.make_graph(
        nodes,
        "ge2e",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, ["batch", "frame", "mel"])],
        [helper.make_tensor_value_info("embedding", TensorProto.FLOAT, None)],
        [numpy_helper.from_array(array, name) for name, array in constants.items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)
    return bytes(model.SerializeToString())
