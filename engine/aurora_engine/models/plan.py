"""What calibration learnt about a model, and the per-matrix plan that a preset makes of it."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from aurora_engine.arrays import Array, Floats
from aurora_engine.errors import InputError, ModelError, first_line
from aurora_engine.models.catalogue import Preset, Recipe
from aurora_engine.models.checkpoint import Checkpoint
from aurora_engine.models.quantise import BLOCK

FORMAT = 1
SHIPPED = Path(__file__).with_name("calibrations")
# The share of the layers' weights, most sensitive first, that stays at 8 bits.
_EIGHT_BIT_SHARE = {Preset.QUALITY: 1.0, Preset.BALANCED: 0.10, Preset.SMALL: 0.01}


@dataclass
class Calibration:
    arrays: dict[str, Array] = field(default_factory=dict)
    """For a matrix, its input's `.mean` and `.spread`; for a layer that can be skipped, its `.patch.*`."""
    sensitivity: dict[str, float] = field(default_factory=dict)
    """For a matrix, the error that 4 bits leave in its layer's output."""
    skip_order: list[int] = field(default_factory=list)
    """The least useful layers, the least first."""
    measured: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For a preset, what the quality gate found."""
    fingerprint: str = ""

    @classmethod
    def read(cls, path: Path) -> "Calibration":
        try:
            with np.load(path) as stored:
                arrays = dict(stored)
            facts = json.loads(arrays.pop("facts").tobytes())
            if facts.pop("format") > FORMAT:
                raise ModelError(f"{path} was written by a newer Aurora. Update Aurora.")
            return cls({name: array.astype(np.float32) for name, array in arrays.items()}, **facts)
        except ModelError:
            raise
        except Exception as error:  # zipfile, zlib, NumPy and json each have their own
            raise ModelError(f"{path} is damaged ({first_line(error)}). Delete it, or calibrate again.") from error

    def write(self, path: Path) -> None:
        facts = {
            "format": FORMAT,
            "sensitivity": self.sensitivity,
            "skip_order": self.skip_order,
            "measured": self.measured,
            "fingerprint": self.fingerprint,
        }
        arrays: dict[str, Any] = {name: np.clip(a, -6e4, 6e4).astype(np.float16) for name, a in self.arrays.items()}
        partial = path.with_suffix(".part")
        with partial.open("wb") as file:
            np.savez_compressed(file, facts=np.frombuffer(json.dumps(facts).encode(), np.uint8), **arrays)
        partial.replace(path)

    def input_of(self, matrix: str) -> tuple[Floats, Floats] | None:
        mean = self.arrays.get(f"{matrix}.mean")
        return None if mean is None else (mean, self.arrays[f"{matrix}.spread"])

    def keep_patches(self, order: list[int]) -> None:
        dropped = tuple(f"{layer}.patch." for layer in self.skip_order if layer not in order)
        self.arrays = {name: array for name, array in self.arrays.items() if not name.startswith(dropped)}
        self.skip_order = order

    def patch(self, layer: int) -> tuple[Floats, Floats]:
        """The weight and bias that stand in for a layer: a diagonal plus a product of low rank."""
        diagonal, left, right, bias = (self.arrays[f"{layer}.patch.{p}"] for p in ("diagonal", "left", "right", "bias"))
        return np.diag(diagonal) + left @ right, bias


def fingerprint(checkpoint: Checkpoint) -> str:
    """Tells a model from its fine-tuned relatives without reading all of it."""
    digest = hashlib.sha256(checkpoint.floats("model.norm.weight").tobytes())
    if (name := "model.layers.0.self_attn.v_proj.weight") in checkpoint:
        digest.update(next(checkpoint.rows(name)).tobytes())
    return digest.hexdigest()


def find_calibration(checkpoint: Checkpoint, own_folder: Path) -> Calibration | None:
    """One that the user made, else one that ships with the catalogue."""
    wanted = fingerprint(checkpoint)
    paths = (path for folder in (own_folder, SHIPPED) for path in sorted(folder.glob("*.npz")))
    return next((found for path in paths if (found := Calibration.read(path)).fingerprint == wanted), None)


@dataclass(frozen=True)
class Plan:
    preset: Preset
    calibration: Calibration
    eight_bit: frozenset[str]
    intermediate: int
    """The MLP's width after pruning."""

    def bits(self, matrix: str) -> int:
        return 8 if self.preset is Preset.QUALITY or matrix in self.eight_bit else 4


def make_plan(recipe: Recipe, calibration: Calibration, sizes: dict[str, int], intermediate: int) -> Plan:
    """Left to itself it picks `balanced` only where that passed the quality gate. `sizes` counts weights."""
    passed = calibration.measured.get(Preset.BALANCED, {}).get("passed")
    preset = recipe.preset or (Preset.BALANCED if passed else Preset.QUALITY)
    if (preset is not Preset.QUALITY or recipe.prune) and not calibration.sensitivity:
        raise InputError("4-bit presets and pruning need a calibration. Run `aurora model calibrate FOLDER` first.")
    eight_bit = set() if preset is Preset.SMALL else {"head"}
    budget = _EIGHT_BIT_SHARE[preset] * sum(sizes.values())
    for name in sorted(sizes, key=lambda name: -calibration.sensitivity.get(name, 0) / sizes[name]):
        if sizes[name] <= budget:
            eight_bit.add(name)
            budget -= sizes[name]
    pruned = BLOCK * int(intermediate * recipe.prune / BLOCK)
    return Plan(preset, calibration, frozenset(eight_bit), intermediate - pruned)
