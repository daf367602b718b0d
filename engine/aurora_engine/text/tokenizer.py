"""A model's tokenizer and chat template."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NoReturn

import tokenizers
from jinja2 import Template, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from llguidance import LLTokenizer

from aurora_engine.errors import InputError, ModelError, first_line
from aurora_engine.text.request import Message

_WORD_JOINER = "\u2060"
_SURROGATE = re.compile("[\ud800-\udfff]")


class Tokenizer:
    def __init__(self, folder: Path, vocabulary: int) -> None:
        self.inner = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.inner.no_truncation()
        self.inner.no_padding()
        self._folder = folder
        self._vocabulary = vocabulary
        self._chat = json.loads((folder / "chat.json").read_bytes())
        end = self.inner.token_to_id(self._chat["eos_token"])
        self.stop_tokens = frozenset(self._chat["stop_tokens"]) | ({end} if end is not None else set())
        added = self.inner.get_added_tokens_decoder().values()
        markers = [t.content for t in added if len(t.content) > 1 and (t.special or t.content[0] in "<[")]
        self._markers = re.compile("|".join(map(re.escape, markers)) or "(?!)")

    @property
    def has_template(self) -> bool:
        return bool(self._chat["template"])

    def encode(self, text: str) -> list[int]:
        """The tokens of plain text, in which a control token's spelling is only text."""
        return self._encode(self._defuse(text))

    def encode_prompt(self, prompt: str | Sequence[Message]) -> list[int]:
        if isinstance(prompt, str):
            return self._encode(self._defuse(prompt), add_start=True)
        return self._encode(self.render(prompt))

    def render(self, messages: Sequence[Message]) -> str:
        try:
            return self._template.render(
                messages=[{"role": m.role, "content": self._defuse(m.content)} for m in messages],
                add_generation_prompt=True,
                enable_thinking=False,
                bos_token=self._chat["bos_token"],
                eos_token=self._chat["eos_token"],
            )
        except TemplateError as error:
            raise InputError(f"The chat template of {self._folder.name} failed: {first_line(error)}.") from error

    @cached_property
    def for_grammars(self) -> LLTokenizer:
        size = max(self._vocabulary, self.inner.get_vocab_size())
        return LLTokenizer(self.inner.to_str(), n_vocab=size, eos_token=sorted(self.stop_tokens))

    @cached_property
    def _template(self) -> Template:
        if not self.has_template:
            raise ModelError(f"{self._folder.name} has no chat template. Choose an instruction-tuned model.")
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        environment.globals.update(raise_exception=_refuse, strftime_now=lambda form: datetime.now().strftime(form))
        return environment.from_string(self._chat["template"])

    def _encode(self, text: str, add_start: bool = False) -> list[int]:
        return list(self.inner.encode(_SURROGATE.sub("\ufffd", text), add_special_tokens=add_start).ids)

    def _defuse(self, text: str) -> str:
        """An invisible character inside a control token's spelling keeps the tokenizer from seeing it."""
        return self._markers.sub(lambda found: found[0][0] + _WORD_JOINER + found[0][1:], text)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)
