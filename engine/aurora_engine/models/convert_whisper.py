"""Whisper checkpoints to CTranslate2 int8, through its own model specification but without PyTorch."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from aurora_engine.models.checkpoint import Checkpoint

_SECONDS_PER_TIMESTAMP = 0.02


def convert_whisper(checkpoint: Checkpoint, target: Path, report: Callable[[int, int], None]) -> dict[str, Any]:
    config = checkpoint.config
    # Without its own tokenizer.json, faster-whisper would go to the hub for one.
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(checkpoint.file(name), target / name)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    fill = _Filler(checkpoint)
    done, total = 0, config["encoder_layers"] + config["decoder_layers"]
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = checkpoint.floats(f"model.{side}.embed_positions.weight")
        fill.norm(stack.layer_norm, f"model.{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            report(done, total)
            fill.layer(layer, f"model.{side}.layers.{index}")
            done += 1
    fill.linear(spec.encoder.conv1, "model.encoder.conv1")
    fill.linear(spec.encoder.conv2, "model.encoder.conv2")
    fill.linear(spec.decoder.embeddings, "model.decoder.embed_tokens")
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    generation = checkpoint.json("generation_config.json")
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.register_vocabulary(_vocabulary(target / "tokenizer.json", config["vocab_size"]))
    spec.validate()
    spec.optimize()  # stores the tied projection once
    spec.save(str(target))
    return {"precision": "8-bit"}


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    numbered = Tokenizer.from_file(str(tokenizer)).get_vocab()
    tokens = sorted(numbered, key=numbered.__getitem__)[:size]
    return tokens + [f"<|{step * _SECONDS_PER_TIMESTAMP:.2f}|>" for step in range(size - len(tokens))]


class _Filler:
    """Quantises each matrix as it is read, so that the whole model is never in memory as floats."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint

    def layer(self, spec: Any, name: str) -> None:
        own = f"{name}.self_attn"
        self.norm(spec.self_attention.layer_norm, f"{own}_layer_norm")
        self.linear(spec.self_attention.linear[0], f"{own}.q_proj", f"{own}.k_proj", f"{own}.v_proj")
        self.linear(spec.self_attention.linear[1], f"{own}.out_proj")
        cross = f"{name}.encoder_attn"
        if f"{cross}.q_proj.weight" in self._checkpoint:
            self.norm(spec.attention.layer_norm, f"{cross}_layer_norm")
            self.linear(spec.attention.linear[0], f"{cross}.q_proj")
            self.linear(spec.attention.linear[1], f"{cross}.k_proj", f"{cross}.v_proj")
            self.linear(spec.attention.linear[2], f"{cross}.out_proj")
        self.norm(spec.ffn.layer_norm, f"{name}.final_layer_norm")
        self.linear(spec.ffn.linear_0, f"{name}.fc1")
        self.linear(spec.ffn.linear_1, f"{name}.fc2")

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma = self._checkpoint.floats(f"{name}.weight")
        spec.beta = self._checkpoint.floats(f"{name}.bias")

    def linear(self, spec: Any, *names: str) -> None:
        checkpoint = self._checkpoint
        weight = np.concatenate([checkpoint.floats(f"{name}.weight") for name in names])
        rows = weight.reshape(len(weight), -1)
        largest = np.abs(rows).max(axis=1)
        spec.weight_scale = np.float32(127) / np.where(largest > 1e-30, largest, np.float32(127))
        rows *= spec.weight_scale[:, None]
        spec.weight = np.rint(rows, out=rows).astype(np.int8).reshape(weight.shape)
        if any(f"{name}.bias" in checkpoint for name in names):
            none = np.zeros(len(weight) // len(names), np.float32)  # keys have no bias
            spec.bias = np.concatenate(
                [checkpoint.floats(f"{n}.bias") if f"{n}.bias" in checkpoint else none for n in names]
            )
