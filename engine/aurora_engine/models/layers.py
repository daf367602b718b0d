"""Where a checkpoint keeps what the engine calls `3.qkv` or `3.mlp_norm`."""

from collections.abc import Iterator

import numpy as np

from aurora_engine.arrays import Floats
from aurora_engine.models.architecture import Architecture
from aurora_engine.models.checkpoint import Checkpoint

# Matrices that read the same input are fused into one.
PROJECTIONS = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "out": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}
_NORMS = {"attention_norm": "input_layernorm", "mlp_norm": "post_attention_layernorm"}
_HEAD_NORMS = {"q_norm": "self_attn.q_norm", "k_norm": "self_attn.k_norm"}
EMBEDDING = "model.embed_tokens"


def projection_shapes(shape: Architecture) -> dict[str, list[tuple[int, int]]]:
    """(rows, columns) of each part of each fused matrix."""
    queries, keys = shape.heads * shape.head_size, shape.kv_heads * shape.head_size
    return {
        "qkv": [(rows, shape.hidden) for rows in (queries, keys, keys)],
        "out": [(shape.hidden, queries)],
        "gate_up": [(shape.intermediate, shape.hidden)] * 2,
        "down": [(shape.hidden, shape.intermediate)],
    }


def sources_of(layer: int, part: str) -> list[str]:
    return [f"model.layers.{layer}.{source}" for source in PROJECTIONS[part]]


def head_source(shape: Architecture) -> str:
    return EMBEDDING if shape.tied_head else "lm_head"


def norms_of(checkpoint: Checkpoint, shape: Architecture, layer: int) -> dict[str, Floats]:
    names = _NORMS | (_HEAD_NORMS if shape.family == "qwen3" else {})
    return {name: checkpoint.floats(f"model.layers.{layer}.{source}.weight") for name, source in names.items()}


def rows_of(checkpoint: Checkpoint, sources: list[str]) -> Iterator[Floats]:
    for source in sources:
        yield from checkpoint.rows(f"{source}.weight")


def bias_of(checkpoint: Checkpoint, sources: list[str]) -> Floats | None:
    if f"{sources[0]}.bias" not in checkpoint:
        return None
    return np.concatenate([checkpoint.floats(f"{source}.bias") for source in sources])
