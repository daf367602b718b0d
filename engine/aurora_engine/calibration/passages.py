"""The texts of calibration and of the quality gate."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from aurora_engine.text.request import Message
from aurora_engine.text.tokenizer import Tokenizer

TEXTS = Path(__file__).with_name("texts")


@dataclass(frozen=True)
class Passage:
    request: list[int]
    reply: list[int]

    @classmethod
    def of(cls, tokenizer: Tokenizer, request: str, reply: str) -> "Passage":
        prompt = [Message("user", request)] if tokenizer.has_template else f"{request}\n\n"
        return cls(tokenizer.encode_prompt(prompt), tokenizer.encode(reply))

    @property
    def tokens(self) -> list[int]:
        return self.request + self.reply


def passages(purpose: str, languages: Sequence[str], tokenizer: Tokenizer) -> list[Passage]:
    found = []
    for language in languages:
        text = (TEXTS / f"{purpose}-{language}.txt").read_text(encoding="utf-8")
        found += [Passage.of(tokenizer, *part.strip().split("\n-----\n")) for part in text.split("\n=====\n")]
    return found
