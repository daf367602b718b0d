"""A short trial of the chat model on this machine, for `aurora bench` and `aurora profile`."""

import secrets
from dataclasses import dataclass
from typing import TYPE_CHECKING

from aurora_engine.control import Control
from aurora_engine.text.request import Request, Usage

if TYPE_CHECKING:
    from aurora_engine.text.generator import Generator

_FILLER = "The team reviewed the schedule, the budget and the open risks, and agreed to meet again next week. "
_REPLY_TOKENS = 32


@dataclass(frozen=True)
class Trial:
    prompt_tokens: int
    cached_tokens: int
    first_token_s: float | None
    prefill_tokens_per_s: float | None
    decode_tokens_per_s: float | None

    @classmethod
    def of(cls, usage: Usage) -> "Trial":
        wait = usage.first_token_s
        prefill = (usage.prompt_tokens - usage.cached_tokens) / wait if wait else None
        return cls(usage.prompt_tokens, usage.cached_tokens, wait, prefill, usage.tokens_per_s)


def run_trials(generator: "Generator", control: Control) -> tuple[Trial, Trial]:
    """A prompt that the cache has never seen, then one that shares all but its end."""
    opening = f"{secrets.token_hex(2)} {_FILLER * 12}"
    # The pattern keeps the model from stopping early, and without drafts the speed is the same for any text.
    requests = (
        Request(opening + ending, _REPLY_TOKENS, regex="[a-z ,.]{999}", drafts=False)
        for ending in ("First,", "Second,")
    )
    cold, cached = (Trial.of(generator.submit(request, control).result().usage) for request in requests)
    return cold, cached
