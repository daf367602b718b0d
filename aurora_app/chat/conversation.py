"""A conversation, and the request for its next reply."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from aurora_app.language.chinese import language_of
from aurora_app.prompts import Prompts
from aurora_engine.control import Control
from aurora_engine.errors import InputError, ModelError
from aurora_engine.models.store import InstalledModel
from aurora_engine.text.request import Message, Request, Sampling

if TYPE_CHECKING:
    from aurora_engine.text.generator import Generator

MAX_CHARACTERS = 200_000
_REPLY_TOKENS = 1024
_SHORTEST_REPLY_TOKENS = 256
_TITLE_CHARACTERS = 60


@dataclass(frozen=True)
class Conversation:
    messages: tuple[Message, ...] = ()

    @property
    def title(self) -> str:
        return " ".join(self.messages[0].content.split())[:_TITLE_CHARACTERS]

    def add(self, message: Message) -> "Conversation":
        return Conversation((*self.messages, message))


def check_question(question: str, model: InstalledModel) -> None:
    if len(question) > MAX_CHARACTERS:
        raise InputError(f"The message has over {MAX_CHARACTERS:,} characters. Shorten it.")
    if language_of(question) == "zh" and "zh" not in model.languages:
        raise ModelError(
            f"{model.id} has no Chinese. Chinese chat needs qwen3-4b-awq or qwen3-1.7b: "
            "run `aurora model pull qwen3-1.7b`."
        )


def next_request(conversation: Conversation, generator: "Generator", prompts: Prompts, control: Control) -> Request:
    """The oldest turns are left out, with a notice, when they no longer fit."""
    turns = list(conversation.messages)
    prompt = prompts.get("chat", language_of(turns[-1].content))
    opening = prompt.messages("")[:-1]
    while (room := generator.room_after([*opening, *turns])) < _SHORTEST_REPLY_TOKENS and len(turns) > 2:
        del turns[:2]
    if left_out := len(conversation.messages) - len(turns):
        control.notice(f"The model no longer sees the first {left_out} messages: they do not fit its context.")
    sampling = Sampling(prompt.temperature, top_p=0.9, top_k=40, repetition_penalty=1.05)
    return Request([*opening, *turns], max(_SHORTEST_REPLY_TOKENS, min(room, _REPLY_TOKENS)), sampling)
