"""BERT-family sentence-transformers checkpoints to the engine's weights."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aurora_engine.errors import ModelError
from aurora_engine.models.checkpoint import Checkpoint
from aurora_engine.models.quantise import Blocks, quantise
from aurora_engine.models.weights import write_weights

FAMILIES = ("bert", "roberta", "xlm-roberta")

_LINEARS = {
    "q": "attention.self.query",
    "k": "attention.self.key",
    "v": "attention.self.value",
    "out": "attention.output.dense",
    "up": "intermediate.dense",
    "down": "output.dense",
}
_NORMS = {"attention_norm": "attention.output.LayerNorm", "mlp_norm": "output.LayerNorm"}


def convert_embedding(checkpoint: Checkpoint, target: Path, report: Callable[[int, int], None]) -> dict[str, Any]:
    config = checkpoint.config
    if (config.get("hidden_act"), config.get("position_embedding_type", "absolute")) != ("gelu", "absolute"):
        raise ModelError("Only encoders with GELU and absolute positions are supported.")
    pooling = _pooling(checkpoint)
    shutil.copyfile(checkpoint.file("tokenizer.json"), target / "tokenizer.json")
    prefix = next((p for p in ("bert.", "roberta.") if f"{p}embeddings.LayerNorm.weight" in checkpoint), "")
    layers = config["num_hidden_layers"]
    # RoBERTa counts positions from after its padding token.
    first_position = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    with write_weights(target) as writer:

        def norm(name: str, source: str) -> None:
            writer.add(name, checkpoint.floats(f"{prefix}{source}.weight"))
            writer.add(f"{name}.bias", checkpoint.floats(f"{prefix}{source}.bias"))

        # The word table is most of a multilingual model, and loses nothing that matters at 8 bits.
        words = checkpoint.rows(f"{prefix}embeddings.word_embeddings.weight")
        table = Blocks.stack([quantise(piece, 8) for piece in words])
        writer.add_blocks("embedding", table, config["hidden_size"])
        positions = checkpoint.floats(f"{prefix}embeddings.position_embeddings.weight")[first_position:]
        first_segment = checkpoint.floats(f"{prefix}embeddings.token_type_embeddings.weight")[0]
        writer.add_dense("positions", [positions + first_segment])
        norm("norm", "embeddings.LayerNorm")
        for index in range(layers):
            report(index, layers)
            layer = f"encoder.layer.{index}"
            for name, source in _LINEARS.items():
                writer.add_dense(f"{index}.{name}", checkpoint.rows(f"{prefix}{layer}.{source}.weight"))
                writer.add(f"{index}.{name}.bias", checkpoint.floats(f"{prefix}{layer}.{source}.bias"))
            for name, source in _NORMS.items():
                norm(f"{index}.{name}", f"{layer}.{source}")
    trained_tokens = checkpoint.json("sentence_bert_config.json", {}).get("max_seq_length")
    return {
        "precision": "32-bit, 8-bit word table",
        "encoder": {
            "layers": layers,
            "hidden": config["hidden_size"],
            "heads": config["num_attention_heads"],
            "norm_epsilon": config["layer_norm_eps"],
            "max_tokens": min(trained_tokens or len(positions), len(positions)),
            "pooling": pooling,
        },
    }


def _pooling(checkpoint: Checkpoint) -> str:
    for module in checkpoint.json("modules.json", []):
        step = module["type"].rpartition(".")[2]
        if step not in ("Transformer", "Pooling", "Normalize"):
            raise ModelError(f"Its {step} module is not supported.")
    config = checkpoint.json("1_Pooling/config.json")
    modes = [key.split("_")[2] for key, on in config.items() if key.startswith("pooling_mode_") and on]
    mode = config.get("pooling_mode") or "+".join(modes)
    if mode not in ("mean", "cls"):
        raise ModelError(f"Pooling by {mode} is not supported, only by mean or cls.")
    return str(mode)
