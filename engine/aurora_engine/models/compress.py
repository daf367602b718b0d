"""Quantising a linear layer with what is known of its input.

The layer then computes `weights @ rotate(x * scale + shift) + bias`:
- The shift takes out the input's mean, whose product goes into the bias exactly.
- The scale evens out channels, as AWQ does: a busy channel's weights are magnified before rounding.
- The rotation spreads outliers over their block, in the weights and in the activations alike.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from aurora_engine.arrays import Floats
from aurora_engine.hardware.machine import default_threads
from aurora_engine.models.quantise import BLOCK, Blocks, hadamard, quantise, unpack_nibbles
from aurora_engine.models.weights import WeightWriter

_CACHE_SIZED_VALUES = 1 << 17


@dataclass(frozen=True)
class Compressed:
    blocks: Blocks
    columns: int
    scale: Floats | None = None
    shift: Floats | None = None
    bias: Floats | None = None

    def write(self, writer: WeightWriter, name: str) -> None:
        writer.add_blocks(name, self.blocks, self.columns, rotated=True)
        for part, array in (("input_scale", self.scale), ("input_shift", self.shift), ("bias", self.bias)):
            if array is not None:
                writer.add(f"{name}.{part}", array)

    def apply(self, x: Floats) -> Floats:
        """The product of a calibrated 4-bit layer in FP32, to measure its error."""
        assert self.scale is not None and self.shift is not None and self.bias is not None
        weight = (unpack_nibbles(self.blocks.codes).astype(np.float32) - 8) * self.blocks.scales[..., None]
        rotated = (
            np.pad(x * self.scale + self.shift, ((0, 0), (0, -self.columns % BLOCK))).reshape(-1, BLOCK) @ hadamard()
        )
        result: Floats = rotated.reshape(len(x), -1) @ weight.reshape(len(weight), -1).T + self.bias
        return result


def compress(
    rows: Callable[[], Iterable[Floats]],
    bits: int,
    bias: Floats | None = None,
    inputs: tuple[Floats, Floats] | None = None,
) -> Compressed:
    """`rows()` gives the weight in pieces, and may be called twice. `inputs` is each channel's mean and spread."""
    gain = None
    if inputs is not None:
        mean, spread = inputs
        sizes = np.sqrt(sum(np.einsum("ij,ij->j", piece, piece) for piece in rows()))
        # Rounding error grows with |weight * gain| * |input / gain|, which this gain makes least.
        gain = np.sqrt(_floored(spread) / _floored(sizes))
        gain /= np.median(gain)
    parts: list[Blocks] = []
    offsets = []
    with ThreadPoolExecutor(default_threads()) as pool:
        for piece in rows():
            if gain is not None:
                offsets.append(piece @ mean)
                piece = piece * gain
            small = np.array_split(piece, min(len(piece), 1 + piece.size // _CACHE_SIZED_VALUES))
            parts += pool.map(lambda some: quantise(some, bits, rotate=True), small)
    blocks, columns = Blocks.stack(parts), piece.shape[1]
    if gain is None:
        return Compressed(blocks, columns, bias=bias)
    return Compressed(blocks, columns, 1 / gain, -mean / gain, np.concatenate(offsets) + (0 if bias is None else bias))


def _floored(values: Floats) -> Floats:
    """A channel that was quiet during calibration need not be quiet on other text."""
    floored: Floats = np.maximum(values, np.float32(0.3 * np.median(values) + 1e-12))
    return floored
