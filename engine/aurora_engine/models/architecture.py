"""One description of a decoder-only transformer, from which each backend builds its graph."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aurora_engine.arrays import Array, Floats
from aurora_engine.errors import ModelError

FAMILIES = ("llama", "qwen2", "qwen3")


@dataclass(frozen=True)
class Architecture:
    family: str
    layers: int
    hidden: int
    intermediate: int
    heads: int
    kv_heads: int
    head_size: int
    vocabulary: int
    norm_epsilon: float
    max_context: int
    tied_head: bool
    rope: dict[str, Any]
    """The publisher's RoPE parameters, under the names that `transformers` 5 uses."""

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> "Architecture":
        if config.get("hidden_act", "silu") != "silu":
            raise ModelError(f"The activation {config['hidden_act']} is not supported, only silu.")
        if config.get("use_sliding_window"):
            raise ModelError("Sliding-window attention is not supported.")
        rope = dict(config.get("rope_parameters") or config.get("rope_scaling") or {})
        rope.setdefault("rope_theta", config.get("rope_theta", 10_000.0))
        rope.setdefault("rope_type", rope.pop("type", "default"))
        max_context = config["max_position_embeddings"]
        if rope["rope_type"] == "yarn":
            trained = rope.setdefault("original_max_position_embeddings", max_context)
            max_context = max(max_context, int(trained * rope["factor"]))
        heads = config["num_attention_heads"]
        architecture = cls(
            family=config["model_type"],
            layers=config["num_hidden_layers"],
            hidden=config["hidden_size"],
            intermediate=config["intermediate_size"],
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_size=config.get("head_dim") or config["hidden_size"] // heads,
            vocabulary=config["vocab_size"],
            norm_epsilon=config.get("rms_norm_eps", 1e-6),
            max_context=max_context,
            tied_head=config.get("tie_word_embeddings", False),
            rope=rope,
        )
        architecture.rotary()  # refuses an unknown scaling before any weight is converted
        return architecture

    @property
    def kv_values_per_token(self) -> int:
        return 2 * self.layers * self.kv_heads * self.head_size

    def cos_sin(self, positions: Array) -> tuple[Floats, Floats]:
        """Each [positions, head_size / 2]."""
        frequencies, gain = self.rotary()
        angles = positions[:, None] * frequencies
        return (gain * np.cos(angles)).astype(np.float32), (gain * np.sin(angles)).astype(np.float32)

    def rotary(self) -> tuple[NDArray[np.float64], float]:
        """Radians per position for each pair of channels, and the factor on cosine and sine."""
        rope, kind = self.rope, self.rope["rope_type"]
        plain = float(rope["rope_theta"]) ** (-np.arange(0, self.head_size, 2) / self.head_size)
        # Dynamic scaling begins only past the trained length, which is our largest context.
        if kind in ("default", "dynamic"):
            return plain, 1.0
        if kind == "linear":
            return plain / rope["factor"], 1.0
        if kind == "llama3":
            turns = rope["original_max_position_embeddings"] * plain / (2 * math.pi)
            low, high = rope["low_freq_factor"], rope["high_freq_factor"]
            kept = np.clip((turns - low) / (high - low), 0, 1)
            return plain * (kept + (1 - kept) / rope["factor"]), 1.0
        if kind == "yarn":
            first = max(math.floor(self._pair_turning(rope.get("beta_fast") or 32)), 0)
            last = min(math.ceil(self._pair_turning(rope.get("beta_slow") or 1)), self.head_size - 1)
            kept = 1 - np.clip((np.arange(len(plain)) - first) / max(last - first, 1e-3), 0, 1)
            gain = rope.get("attention_factor") or 1 + 0.1 * math.log(max(rope["factor"], 1))
            return plain * (kept + (1 - kept) / rope["factor"]), gain
        raise ModelError(f"RoPE scaling of type {kind} is not supported (linear, llama3 and yarn are).")

    def _pair_turning(self, turns: float) -> float:
        """The channel pair that makes `turns` full turns over the trained context."""
        wavelength = self.rope["original_max_position_embeddings"] / turns
        return self.head_size * math.log(wavelength / (2 * math.pi), self.rope["rope_theta"]) / 2
