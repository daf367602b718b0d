"""One request on its way through the engine."""

import time

from aurora_engine.arrays import Floats
from aurora_engine.backends.protocol import Variant, Work
from aurora_engine.control import Control
from aurora_engine.errors import InputError, PromptTooLongError
from aurora_engine.text.drafts import LONGEST_DRAFT, Draft, Drafter
from aurora_engine.text.grammar import Grammar
from aurora_engine.text.model import LanguageModel
from aurora_engine.text.output import OutputText
from aurora_engine.text.pool import Slot
from aurora_engine.text.request import Finish, Request, Usage
from aurora_engine.text.sampling import Sampler
from aurora_engine.text.stream import Stream

_SKIPPING_PROMPT_TOKENS = 512


class Sequence:
    def __init__(self, model: LanguageModel, request: Request, control: Control) -> None:
        submitted_at = time.monotonic()
        self.model = model
        self.priority = request.priority
        self.tokens = model.tokenizer.encode_prompt(request.prompt)
        self.prompt_length = len(self.tokens)
        self.max_length = self.prompt_length + request.max_tokens
        if not self.tokens or request.max_tokens < 0:
            raise InputError("A request needs a prompt, and a max_tokens that is not negative.")
        if self.max_length > model.context:
            raise PromptTooLongError(
                f"The text is too long: {self.prompt_length} tokens and {request.max_tokens} for the reply, "
                f"in a context of {model.context}. Shorten it, or raise engine.context in config.yaml."
            )
        is_short = self.prompt_length < _SKIPPING_PROMPT_TOKENS
        self.variant = Variant(request.adapter, request.skipped_layers if is_short else frozenset())
        self.slot: Slot | None = None
        self.last_step = 0
        self.stream = Stream(Usage(submitted_at, self.prompt_length, skipped_layers=len(self.variant.skipped)), control)
        self._grammar = Grammar.of(request, model.tokenizer)
        self._sampler = Sampler(request.sampling)
        self._output = OutputText(model.tokenizer.inner, self.tokens, request.stop)
        self._drafter = Drafter(model.tokenizer.encode(request.source)) if request.drafts else None
        self._draft = Draft()

    @property
    def position(self) -> int:
        """How many of the tokens the KV cache holds."""
        return len(self.slot.tokens) if self.slot else 0

    @property
    def unread(self) -> int:
        return len(self.tokens) - self.position

    @property
    def is_replying(self) -> bool:
        return len(self.tokens) > self.prompt_length

    def draft(self) -> Draft:
        if self._drafter:
            forced = self._grammar.forced() if self._grammar else []
            guess = self._drafter.guess(self.tokens, len(self.tokens) - self.prompt_length)
            draft = Draft(forced, "grammar") if forced else guess
            room = min(LONGEST_DRAFT, self.max_length - len(self.tokens) - 1)
            self._draft = Draft(draft.tokens[:room], draft.kind)
        return self._draft

    def work(self, count: int, drafted: int = 0) -> Work:
        assert self.slot
        tokens = [*self.tokens[self.position : self.position + count], *self._draft.tokens[:drafted]]
        answers = count == self.unread and self.max_length > self.prompt_length
        return Work(self.slot.extent, tokens, self.position, 1 + drafted if answers else 0)

    def advance(self, work: Work, logits: Floats) -> Finish | None:
        """Take a step's result, as far as its draft was right. Returns why the reply ended, if it did."""
        assert self.slot
        draft, self._draft = self._draft, Draft()
        drafted = max(0, work.logits - 1)
        self.slot.tokens += work.tokens[: len(work.tokens) - drafted]
        if not work.logits:
            return None if self.unread else Finish.STOP  # it only read ahead
        for index, row in enumerate(logits):
            if finish := self._choose(row):
                self.stream.put(self._output.flush())
                return finish
            if index < len(draft.tokens):
                # A guess that was not run is judged too, so a kind that fell out of use can come back.
                was_right = draft.tokens[index] == self.tokens[-1]
                self.model.drafts.note_guess(draft.kind, was_right)
                if not was_right or index == drafted:
                    break
                self.slot.tokens.append(self.tokens[-1])
                self.stream.usage.drafted_tokens += 1
        return None

    def _choose(self, logits: Floats) -> Finish | None:
        if self._grammar:
            self._grammar.restrict(logits)
        token = self._sampler.sample(logits, self.tokens[self.prompt_length :])
        usage = self.stream.usage
        usage.last_token_at = time.monotonic()
        usage.first_token_at = usage.first_token_at or usage.last_token_at
        usage.new_tokens += 1
        if token in self.model.tokenizer.stop_tokens:
            return Finish.STOP
        self.tokens.append(token)
        if self._grammar:
            self._grammar.accept(token)
        self.stream.put(self._output.push(token))
        if self._output.stopped or (self._grammar and self._grammar.complete):
            return Finish.STOP
        return Finish.LENGTH if len(self.tokens) >= self.max_length else None
