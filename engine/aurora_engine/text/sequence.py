"""One request on its way through the engine."""

import time

from aurora_engine.arrays import Floats
from aurora_engine.control import Control
from aurora_engine.errors import InputError, PromptTooLongError
from aurora_engine.text.grammar import Grammar
from aurora_engine.text.model import LanguageModel
from aurora_engine.text.output import OutputText
from aurora_engine.text.pool import Slot
from aurora_engine.text.request import Finish, Request, Usage
from aurora_engine.text.sampling import Sampler
from aurora_engine.text.stream import Stream


class Sequence:
    def __init__(self, model: LanguageModel, request: Request, control: Control) -> None:
        submitted_at = time.monotonic()
        self.model = model
        self.priority = request.priority
        self.tokens = model.tokenizer.encode_prompt(request.prompt)
        self.prompt_length = len(self.tokens)
        self.max_length = self.prompt_length + request.max_tokens
        if not self.tokens or request.max_tokens < 1:
            raise InputError("A request needs a prompt, and room for at least one token.")
        if self.max_length > model.context:
            raise PromptTooLongError(
                f"The text is too long: {self.prompt_length} tokens and {request.max_tokens} for the reply, in a "
                f"context of {model.context}. Shorten it, or raise engine.context in config.yaml."
            )
        self.slot: Slot | None = None
        self.stream = Stream(Usage(submitted_at, self.prompt_length), control)
        self._grammar = Grammar.of(request, model.tokenizer)
        self._sampler = Sampler(request.sampling)
        self._output = OutputText(model.tokenizer.inner, self.tokens, request.stop)

    @property
    def position(self) -> int:
        """How many of the tokens the KV cache holds."""
        return len(self.slot.tokens) if self.slot else 0

    def advance(self, logits: Floats) -> Finish | None:
        """Choose the next token and stream its text. Returns why the reply ended, if it did."""
        if self._grammar:
            self._grammar.restrict(logits)
        token = self._sampler.sample(logits, self.tokens[self.prompt_length :])
        usage = self.stream.usage
        usage.last_token_at = time.monotonic()
        usage.first_token_at = usage.first_token_at or usage.last_token_at
        usage.new_tokens += 1
        finish = Finish.STOP if token in self.model.tokenizer.stop_tokens else self._append(token)
        if finish:
            self.stream.put(self._output.flush())
        return finish

    def _append(self, token: int) -> Finish | None:
        self.tokens.append(token)
        if self._grammar:
            self._grammar.accept(token)
        self.stream.put(self._output.push(token))
        if self._output.stopped or (self._grammar and self._grammar.complete):
            return Finish.STOP
        return Finish.LENGTH if len(self.tokens) >= self.max_length else None
