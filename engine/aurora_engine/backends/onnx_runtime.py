"""The ONNX Runtime backend: one session for each group of layers, over one KV pool."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from aurora_engine.arrays import Array, Floats
from aurora_engine.backends.decoder_graph import DecoderGraph, cache_names
from aurora_engine.backends.protocol import Extent, Work
from aurora_engine.models.architecture import Architecture
from aurora_engine.models.weights import Weights

LANES = 4
LAYERS_PER_GROUP = 4


class _Group:
    def __init__(self, layers: range, session: Any) -> None:
        self.layers = layers
        self.session = session
        self.binding = session.io_binding()
        self.bound: dict[int, Extent | None] = {}


class OnnxBackend:
    device = "CPU"

    def __init__(
        self,
        weights: Weights,
        shape: Architecture,
        pool_tokens: int,
        threads: int,
        kv_dtype: Any = np.float16,
        report: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self.lanes = LANES
        self._weights = weights
        self._shape = shape
        self._frequencies, self._rotary_gain = shape.rotary()
        # [layer, keys or values, token, values of a token]: an extent's slice of it is contiguous.
        self._pool = np.zeros((shape.layers, 2, pool_tokens, shape.kv_heads * shape.head_size), kv_dtype)
        self._idle_cache = np.zeros((1, shape.kv_heads, 1, shape.head_size), kv_dtype)
        self._groups = []
        for first in range(0, shape.layers, LAYERS_PER_GROUP):
            report(first, shape.layers)
            layers = range(first, min(first + LAYERS_PER_GROUP, shape.layers))
            graph = DecoderGraph(weights, shape, layers, self.lanes, kv_dtype)
            self._groups.append(_Group(layers, graph.open_session(threads)))

    def forward(
        self, work: Sequence[Work], abandon: Callable[[], bool] = lambda: False
    ) -> list[Floats] | None:
        for item in work:
            # The runtime writes where it is told to, so a wrong position would corrupt another sequence.
            if item.position + len(item.tokens) > item.extent.length:
                raise ValueError("tokens past the end of their extent")
        tokens = np.concatenate([item.tokens for item in work])
        inputs = self._step_inputs(work)
        ends = np.cumsum([len(item.tokens) for item in work])
        wanted = np.concatenate([np.arange(end - w.logits, end) for w, end in zip(work, ends, strict=True)])
        x = self._weights.lookup("embedding", tokens)[None]
        for group in self._groups:
            if abandon():
                return None
            if group is self._groups[-1]:
                inputs["wanted"] = wanted.astype(np.int64)
                result = np.empty((1, len(wanted), self._shape.vocabulary), np.float32)
            else:
                result = np.empty_like(x)
            self._bind_lanes(group, work)
            for name, array in {"hidden": x, **inputs}.items():
                group.binding.bind_cpu_input(name, array)
            group.binding.bind_output("result", *_buffer(result))
            group.session.run_with_iobinding(group.binding)
            x = result
        return np.split(x[0], np.cumsum([item.logits for item in work])[:-1])

    def copy_prefix(self, source: Extent, target: Extent, tokens: int) -> None:
        for layer in range(self._shape.layers):
            for old, new in zip(self._cache(layer, source), self._cache(layer, target), strict=True):
                new[:, :, :tokens] = old[:, :, :tokens]

    def _step_inputs(self, work: Sequence[Work]) -> dict[str, Array]:
        idle = [0] * (self.lanes - len(work))
        positions = np.concatenate([item.position + np.arange(len(item.tokens)) for item in work])
        angles = positions[:, None] * self._frequencies
        return {
            "cos": (np.cos(angles) * self._rotary_gain).astype(np.float32),
            "sin": (np.sin(angles) * self._rotary_gain).astype(np.float32),
            "order": np.arange(len(positions), dtype=np.int64)[None],
            "lane_tokens": np.array([len(item.tokens) for item in work] + idle, np.int64),
            "lane_lengths": np.array([item.position + len(item.tokens) for item in work] + idle, np.int32),
        }

    def _cache(self, layer: int, extent: Extent | None) -> list[Array]:
        """Views of the keys and the values, each [1, kv_heads, extent, head_size]."""
        if extent is None:
            return [self._idle_cache] * 2
        shape = (1, self._shape.kv_heads, extent.length, self._shape.head_size)
        return [part[extent.start : extent.end].reshape(shape) for part in self._pool[layer]]

    def _bind_lanes(self, group: _Group, work: Sequence[Work]) -> None:
        for lane in range(self.lanes):
            extent = work[lane].extent if lane < len(work) else None
            if lane in group.bound and group.bound[lane] == extent:
                continue
            for layer in group.layers:
                for (past, present), view in zip(
                    cache_names(layer, lane), self._cache(layer, extent), strict=True
                ):
                    group.binding.bind_input(past, *_buffer(view))
                    group.binding.bind_output(present, *_buffer(view))
            group.bound[lane] = extent


def _buffer(array: Array) -> tuple[str, int, Any, tuple[int, ...], int]:
    return "cpu", 0, array.dtype.type, array.shape, array.ctypes.data
