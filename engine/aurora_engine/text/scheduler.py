"""Decides which tokens of which requests run in the next step. Never touches a tensor."""

from dataclasses import dataclass

from aurora_engine.backends.protocol import Work
from aurora_engine.text.model import LanguageModel
from aurora_engine.text.pool import Copy, shared_length
from aurora_engine.text.request import Finish, Priority
from aurora_engine.text.sequence import Sequence

CHUNK_TOKENS = 128
_WORTH_WAITING = 32  # shared tokens


@dataclass(frozen=True)
class Step:
    model: LanguageModel
    items: list[tuple[Sequence, Work]]


class Scheduler:
    def __init__(self, chunk_tokens: int = CHUNK_TOKENS) -> None:
        self._chunk_tokens = chunk_tokens
        self.sequences: list[Sequence] = []  # by priority, then by arrival

    def add(self, sequence: Sequence) -> None:
        self.sequences.append(sequence)
        self.sequences.sort(key=lambda waiting: waiting.priority)

    def finish(self, sequence: Sequence, reason: Finish | BaseException) -> None:
        self.sequences.remove(sequence)
        if sequence.slot:
            sequence.model.pool.release(sequence.slot)
        sequence.stream.end(reason)

    def admit(self) -> list[tuple[LanguageModel, Copy]]:
        """Drop cancelled requests and give lanes to waiting ones. The copies must be made in order."""
        for sequence in [s for s in self.sequences if s.stream.cancelled]:
            self.finish(sequence, Finish.CANCELLED)
        copies = []
        full: set[LanguageModel] = set()  # nothing overtakes a request that waits for room
        for sequence in self.sequences:
            model = sequence.model
            if sequence.slot or model in full or self._prefix_is_coming(sequence):
                continue
            limit = model.pool.capacity if sequence.priority is Priority.INTERACTIVE else model.context
            claim = self._has_lane(sequence) and model.pool.claim(sequence.tokens, sequence.max_length, limit)
            if not claim:
                full.add(model)
                continue
            sequence.slot, copy = claim
            sequence.stream.usage.cached_tokens = sequence.position
            if copy:
                copies.append((model, copy))
        return copies

    def schedule(self) -> Step | None:
        running = [sequence for sequence in self.sequences if sequence.slot]
        if not running:
            return None
        first = running[0]
        # Less urgent work stays out of the step altogether: every token in it delays the first's.
        batch = [s for s in running if s.model is first.model and s.priority is first.priority]
        items = []
        budget = self._chunk_tokens
        for sequence in batch:
            assert sequence.slot
            unread = len(sequence.tokens) - sequence.position
            count = 1 if unread == 1 else min(unread, budget)
            if count > 0:
                tokens = sequence.tokens[sequence.position : sequence.position + count]
                items.append(
                    (sequence, Work(sequence.slot.extent, tokens, sequence.position, int(count == unread)))
                )
                budget -= count
        return Step(first.model, items)

    def _prefix_is_coming(self, sequence: Sequence) -> bool:
        """Whether a running request is about to read the same opening, which can then be copied."""
        return any(
            other.slot
            and other.model is sequence.model
            and other.priority <= sequence.priority
            and other.position < other.prompt_length
            and shared_length(other.tokens, sequence.tokens[:-1]) >= other.position + _WORTH_WAITING
            for other in self.sequences
        )

    def _has_lane(self, sequence: Sequence) -> bool:
        lanes = sequence.model.backend.lanes
        running = [s for s in self.sequences if s.slot and s.model is sequence.model]
        background = sum(s.priority is Priority.BACKGROUND for s in running)
        # One lane is kept for interactive work.
        return len(running) < lanes and (
            sequence.priority is Priority.INTERACTIVE or background < max(1, lanes - 1)
        )
