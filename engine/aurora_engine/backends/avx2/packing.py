"""A stored matrix in the order in which the matmul kernel reads it."""

from collections.abc import Callable

import numpy as np

from aurora_engine.arrays import Array, Floats
from aurora_engine.backends.avx2.activations import PREPARE
from aurora_engine.backends.avx2.matmul import CODE_BYTES, FACTOR_BYTES, MATMUL, TILE
from aurora_engine.backends.avx2.program import Argument, Program, aligned_bytes
from aurora_engine.models.quantise import BLOCK, Blocks, quantise, unpack_nibbles
from aurora_engine.models.weights import Matrix, Weights

_PIECE_ROWS = 32 * TILE
_TASKS_PER_THREAD = 16


class PackedMatrix:
    def __init__(
        self,
        matrix: Matrix,
        read: Callable[[slice], Blocks],
        bias: Floats | None = None,
        scale: Floats | None = None,
        shift: Floats | None = None,
    ) -> None:
        """`read(rows)` is called for a few rows at a time, so the matrix is never in memory twice."""
        self.columns = matrix.columns
        self.tiles = -(-matrix.rows // TILE)
        blocks, planes = -(-matrix.columns // BLOCK), matrix.bits // 4
        has_offsets = planes == 2 or read(slice(0, 1)).zeros is not None
        record_bytes = CODE_BYTES + FACTOR_BYTES * (2 if has_offsets else 1)
        data = aligned_bytes(self.tiles * blocks * planes * record_bytes)
        records = data.reshape(self.tiles, blocks, planes, record_bytes)
        for first in range(0, matrix.rows, _PIECE_ROWS):
            for plane, parts in enumerate(_planes(read(slice(first, first + _PIECE_ROWS)))):
                _fill(records[first // TILE : (first + _PIECE_ROWS) // TILE, :, plane], *parts)
        bias = None if bias is None else np.pad(bias, (0, -len(bias) % TILE))
        self._input_arguments: dict[str, Argument] = {"scale": scale, "shift": shift, "rotated": matrix.rotated}
        self._product_arguments: dict[str, Argument] = {
            "weights": data,
            "blocks": blocks,
            "record_bytes": record_bytes,
            "two_planes": planes - 1,
            "tiles": self.tiles,
            "bias": bias,
        }

    def multiply(
        self, program: Program, x: Floats, y: Floats, quantised: Array, accumulate: bool, **preparation: Argument
    ) -> None:
        """Add the calls that put the product of x into y. `preparation` is for the kernel in activations.py."""
        source: dict[str, Argument] = {"source": x, "stride": x.strides[0], "width": self.columns}
        program.add(PREPARE, len(x), **source, **self._input_arguments, **preparation, target=quantised)
        tiles_per_task = max(1, self.tiles // (_TASKS_PER_THREAD * program.threads))
        program.add(
            MATMUL,
            -(-self.tiles // tiles_per_task),
            **self._product_arguments,
            tiles_per_task=tiles_per_task,
            source=quantised,
            tokens=len(x),
            accumulate=accumulate,
            target=y,
            stride=y.strides[0],
        )

    @classmethod
    def stored(cls, weights: Weights, name: str) -> "PackedMatrix":
        matrix = weights.matrices[name]

        def read(rows: slice) -> Blocks:
            zeros = weights.optional(f"{name}.zeros", rows)
            return Blocks(matrix.bits, weights.read(name, rows), weights.read(f"{name}.scales", rows), zeros)

        return cls(
            matrix,
            read,
            *(weights.optional(f"{name}.{part}") for part in ("bias", "input_scale", "input_shift")),
        )

    @classmethod
    def of_floats(cls, weight: Floats) -> "PackedMatrix":
        """At 8 bits, and widened with zeros to whole tiles, as the rows of a product before it are."""
        weight = np.pad(weight, ((0, 0), (0, -weight.shape[1] % TILE)))
        rows, columns = weight.shape
        return cls(Matrix(rows, columns, 8, BLOCK, True), lambda some: quantise(weight[some], 8, rotate=True))


def _planes(blocks: Blocks) -> list[tuple[Array, Floats, Floats | None]]:
    """Parts that add up to the weights, each as (nibble - 8) * scale + offset."""
    codes, scales = blocks.codes, blocks.scales
    if blocks.bits == 8:
        pairs = codes.view(np.uint16)
        low = ((pairs & 0x0F) | ((pairs >> 4) & 0xF0)).astype(np.uint8)
        high = (((pairs >> 4) & 0x0F) | ((pairs >> 8) & 0xF0)).astype(np.uint8)
        return [(low, scales, 8 * scales), (high, 16 * scales, None)]
    if blocks.zeros is None:
        return [(codes, scales, None)]
    zeros = unpack_nibbles(blocks.zeros)[:, : scales.shape[1]]
    return [(codes, scales, (8 - zeros.astype(np.float32)) * scales)]


def _fill(records: Array, codes: Array, scales: Floats, offsets: Floats | None) -> None:
    """`records` is [tile, block, bytes]. Everything moves as 32-bit words, with the tile's rows innermost."""
    tiles, blocks, _ = records.shape
    factors = [part[..., None] for part in (scales, offsets) if part is not None]
    words = np.concatenate([part.view(np.uint32) for part in (codes, *factors)], axis=2)
    words = np.pad(words, ((0, tiles * TILE - len(words)), (0, 0), (0, 0))).reshape(tiles, TILE, blocks, -1)
    target = records.view(np.uint32).reshape(tiles, blocks, -1, TILE)
    target[:, :, : words.shape[3]] = words.transpose(0, 2, 3, 1)
