"""Llama, Qwen2 and Qwen3 checkpoints, plain or 4-bit AWQ, to the engine's weights."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from aurora_engine.errors import ModelError
from aurora_engine.models.architecture import Architecture
from aurora_engine.models.checkpoint import Checkpoint
from aurora_engine.models.quantise import Blocks, quantise_8bit, repack_awq
from aurora_engine.models.weights import WeightWriter, write_weights

BLOCK = 64
_AWQ_GROUPS = (32, 64, 128, 256)


def convert_language(
    checkpoint: Checkpoint, target: Path, report: Callable[[int, int], None], bits: int = 8
) -> dict[str, Any]:
    """Write the weights and return the model's details. `bits=32` is for exact comparisons."""
    shape = Architecture.from_config(checkpoint.config)
    awq = _is_awq(checkpoint.config)
    shutil.copyfile(checkpoint.file("tokenizer.json"), target / "tokenizer.json")
    (target / "chat.json").write_text(json.dumps(_chat_settings(checkpoint)), encoding="utf-8")
    queries, keys = shape.heads * shape.head_size, shape.kv_heads * shape.head_size
    with write_weights(target) as writer:

        def linear(name: str, sources: Sequence[str], rows: int, columns: int) -> None:
            _add_linear(checkpoint, writer, name, sources, bits)
            matrix = writer.matrices[name]
            if (matrix.rows, matrix.columns) != (rows, columns):
                raise ModelError(f"The shape of {sources[0]} does not match config.json.")

        linear("embedding", ["model.embed_tokens"], shape.vocabulary, shape.hidden)
        if not shape.tied_head:
            linear("head", ["lm_head"], shape.vocabulary, shape.hidden)
        writer.add("norm", checkpoint.floats("model.norm.weight"))
        for index in range(shape.layers):
            report(index, shape.layers)
            layer = f"model.layers.{index}"
            attention, mlp = f"{layer}.self_attn", f"{layer}.mlp"
            writer.add(f"{index}.attention_norm", checkpoint.floats(f"{layer}.input_layernorm.weight"))
            writer.add(f"{index}.mlp_norm", checkpoint.floats(f"{layer}.post_attention_layernorm.weight"))
            if shape.family == "qwen3":
                writer.add(f"{index}.q_norm", checkpoint.floats(f"{attention}.q_norm.weight"))
                writer.add(f"{index}.k_norm", checkpoint.floats(f"{attention}.k_norm.weight"))
            qkv = [f"{attention}.{part}_proj" for part in "qkv"]
            linear(f"{index}.qkv", qkv, queries + 2 * keys, shape.hidden)
            linear(f"{index}.out", [f"{attention}.o_proj"], shape.hidden, queries)
            gate_up = [f"{mlp}.gate_proj", f"{mlp}.up_proj"]
            linear(f"{index}.gate_up", gate_up, 2 * shape.intermediate, shape.hidden)
            linear(f"{index}.down", [f"{mlp}.down_proj"], shape.hidden, shape.intermediate)
    return {"architecture": asdict(shape), "precision": "4-bit AWQ" if awq else f"{bits}-bit"}


def _add_linear(
    checkpoint: Checkpoint, writer: WeightWriter, name: str, sources: Sequence[str], bits: int
) -> None:
    """Fuse the matrices that read the same input into one."""
    if f"{sources[0]}.qweight" in checkpoint:
        parts = [
            repack_awq(
                checkpoint.raw(f"{source}.qweight"),
                checkpoint.raw(f"{source}.qzeros"),
                checkpoint.floats(f"{source}.scales"),
            )
            for source in sources
        ]
        writer.add_blocks(name, Blocks.stack(parts), checkpoint.shape(f"{sources[0]}.qweight")[0])
    else:
        pieces = (piece for source in sources for piece in checkpoint.rows(f"{source}.weight"))
        if bits == 32:
            writer.add_dense(name, pieces)
        else:
            blocks = Blocks.stack([quantise_8bit(piece, BLOCK) for piece in pieces])
            writer.add_blocks(name, blocks, checkpoint.shape(f"{sources[0]}.weight")[1])
    if f"{sources[0]}.bias" in checkpoint:
        biases = [checkpoint.floats(f"{source}.bias") for source in sources]
        writer.add(f"{name}.bias", np.concatenate(biases))


def _is_awq(config: dict[str, Any]) -> bool:
    settings = config.get("quantization_config")
    if not settings:
        return False
    found = (settings.get("quant_method"), settings.get("bits"), str(settings.get("version", "gemm")).lower())
    if found != ("awq", 4, "gemm") or settings.get("group_size") not in _AWQ_GROUPS:
        raise ModelError(
            f"Its quantisation ({found[0]}, {found[1]}-bit, groups of {settings.get('group_size')}) is not "
            "supported. Use the plain checkpoint, or 4-bit AWQ in the gemm layout."
        )
    return True


def _chat_settings(checkpoint: Checkpoint) -> dict[str, Any]:
    tokenizer = checkpoint.json("tokenizer_config.json", {})
    template = tokenizer.get("chat_template")
    if (checkpoint.folder / "chat_template.jinja").exists():
        template = checkpoint.file("chat_template.jinja").read_text(encoding="utf-8")
    elif isinstance(template, list):
        template = next((item["template"] for item in template if item["name"] == "default"), None)
    stop_tokens: set[int] = set()
    for config in (checkpoint.config, checkpoint.json("generation_config.json", {})):
        value = config.get("eos_token_id")
        if value is not None:
            stop_tokens.update(value if isinstance(value, list) else [value])

    def token_text(key: str) -> str:
        token = tokenizer.get(key) or ""
        return str(token["content"] if isinstance(token, dict) else token)

    return {
        "template": template,
        "bos_token": token_text("bos_token"),
        "eos_token": token_text("eos_token"),
        "stop_tokens": sorted(stop_tokens),
    }
