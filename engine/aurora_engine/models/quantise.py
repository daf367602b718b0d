"""Matrices in the block layout of ONNX Runtime's MatMulNBits."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aurora_engine.arrays import Array, Floats

# AWQ keeps eight columns in an int32; column i is in this nibble.
_AWQ_NIBBLES = np.array([0, 4, 1, 5, 2, 6, 3, 7], dtype=np.uint32)


@dataclass(frozen=True)
class Blocks:
    """weight[row, column] = (code - zero) * scale, with a scale and a zero for each block of columns."""

    bits: int
    codes: Array  # uint8 [rows, blocks, block * bits / 8], low nibble first
    scales: Floats  # [rows, blocks]
    zeros: Array | None = None  # uint8, packed like the codes; None is the middle of the range

    @classmethod
    def stack(cls, parts: Sequence["Blocks"]) -> "Blocks":
        zeros = [part.zeros for part in parts if part.zeros is not None]
        return cls(
            parts[0].bits,
            np.concatenate([part.codes for part in parts]),
            np.concatenate([part.scales for part in parts]),
            np.concatenate(zeros) if zeros else None,
        )


def quantise_8bit(weight: Floats, block: int) -> Blocks:
    rows, columns = weight.shape
    blocks = np.pad(weight, ((0, 0), (0, -columns % block))).reshape(rows, -1, block)
    scales = np.abs(blocks).max(axis=2) / np.float32(127)
    blocks /= np.where(scales > 0, scales, np.float32(1))[..., None]
    return Blocks(8, (np.rint(blocks) + 128).astype(np.uint8), scales)


def dequantise_8bit(codes: Array, scales: Floats, columns: int) -> Floats:
    weight: Floats = (codes.astype(np.float32) - 128) * scales[..., None]
    return np.ascontiguousarray(weight.reshape(len(codes), -1)[:, :columns])


def repack_awq(qweight: Array, qzeros: Array, scales: Floats) -> Blocks:
    """An AWQ "gemm" matrix, without loss. Its arrays are [inputs, outputs / 8] and [groups, ...]."""
    groups, rows = scales.shape
    codes = _pack_nibbles(_awq_columns(qweight)).reshape(rows, groups, -1)
    return Blocks(4, codes, np.ascontiguousarray(scales.T), _pack_nibbles(_awq_columns(qzeros)))


def _awq_columns(packed: Array) -> Array:
    nibbles = (packed.view(np.uint32)[..., None] >> (4 * _AWQ_NIBBLES)).astype(np.uint8) & 15
    return np.ascontiguousarray(nibbles.reshape(len(packed), -1).T)


def _pack_nibbles(values: Array) -> Array:
    values = np.pad(values, ((0, 0), (0, values.shape[1] % 2)))
    packed: Array = values[:, 0::2] | (values[:, 1::2] << 4)
    return packed
