"""Sentence embeddings from a BERT-family encoder, run through ONNX Runtime."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from aurora_engine.arrays import Floats
from aurora_engine.backends.onnx_graph import GraphBuilder, node
from aurora_engine.control import Control
from aurora_engine.models.store import InstalledModel
from aurora_engine.models.weights import Weights

_BATCH = 16


class Embedder:
    def __init__(self, model: InstalledModel, threads: int) -> None:
        self._shape = model.details["encoder"]
        self._weights = Weights(model.folder)
        self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self._shape["max_tokens"])
        self._session = self._graph().open_session(threads)

    def embed(self, texts: Sequence[str], control: Control | None = None) -> Floats:
        """A unit vector for each text. Only as many tokens as the model was trained on count."""
        encoded = [self._tokenizer.encode(text).ids for text in texts]
        vectors = np.zeros((len(texts), self._shape["hidden"]), np.float32)
        by_length = sorted(range(len(texts)), key=lambda index: len(encoded[index]))  # pads least
        for first in range(0, len(texts), _BATCH):
            if control:
                control.check()
            batch = by_length[first : first + _BATCH]
            vectors[batch] = self._embed_batch([encoded[index] for index in batch])
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return vectors

    def _embed_batch(self, batch: list[list[int]]) -> Floats:
        length = max(map(len, batch))
        tokens = np.array([ids + [0] * (length - len(ids)) for ids in batch])
        mask = (np.arange(length) < np.array([[len(ids)] for ids in batch])).astype(np.int32)
        words = self._weights.lookup("embedding", tokens.ravel()).reshape(len(batch), length, -1)
        inputs = {"hidden": words + self._weights.lookup("positions", np.arange(length)), "mask": mask}
        (states,) = self._session.run(None, inputs)
        pooled: Floats = states[:, 0] if self._shape["pooling"] == "cls" else (states * mask[..., None]).sum(axis=1)
        return pooled

    def _graph(self) -> GraphBuilder:
        graph, shape = GraphBuilder(self._weights), self._shape

        def norm(x: str, name: str) -> str:
            scale, bias = graph.weight(name), graph.weight(f"{name}.bias")
            return graph.op("LayerNormalization", x, scale, bias, epsilon=shape["norm_epsilon"])

        x = norm(graph.input("hidden", np.float32, ["B", "T", shape["hidden"]]), "norm")
        mask = graph.input("mask", np.int32, ["B", "T"])
        for layer in range(shape["layers"]):
            q, k, v = (graph.linear(x, f"{layer}.{part}") for part in "qkv")
            attended = graph.op("MultiHeadAttention", q, k, v, "", mask, num_heads=shape["heads"])
            x = norm(graph.op("Add", x, graph.linear(attended, f"{layer}.out")), f"{layer}.attention_norm")
            expanded = graph.op("Gelu", graph.linear(x, f"{layer}.up"))
            x = norm(graph.op("Add", x, graph.linear(expanded, f"{layer}.down")), f"{layer}.mlp_norm")
        graph.add(node("Identity", [x], [graph.output("states", np.float32)]))
        return graph
