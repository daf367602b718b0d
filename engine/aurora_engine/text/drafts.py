"""Guessing the next few tokens, so that one step can verify several. A wrong guess changes no result."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

LONGEST_DRAFT = 9
_LONGEST_MATCH = 4
_WORTH_IT = 1.05  # a draft must promise this much more speed, since its estimate is noisy
_MEMORY = 0.98


@dataclass(frozen=True)
class Draft:
    tokens: Sequence[int] = ()
    kind: str = ""
    """Where it came from. Each kind has its own record of being right."""


class Drafter:
    """One sequence's guesses: from the text that it edits or quotes, else from its own earlier n-grams."""

    def __init__(self, source: Sequence[int]) -> None:
        self._source = source
        self._cursor = 0  # where in the source the reply seems to be
        self._followed = 0
        self._ngrams: dict[tuple[int, ...], int] = {}
        self._indexed = 0

    def guess(self, tokens: Sequence[int], reply_length: int) -> Draft:
        if self._source:
            matched = 0
            for length in range(self._followed + 1, reply_length + 1):
                matched = self._follow(tokens[: len(tokens) - reply_length + length][-min(length, _LONGEST_MATCH) :])
            self._followed = reply_length
            if ahead := self._source[self._cursor : self._cursor + LONGEST_DRAFT]:
                return Draft(ahead, f"source {min(matched, 2)}")
        for end in range(self._indexed, len(tokens)):
            for size in range(2, min(_LONGEST_MATCH, end) + 1):
                self._ngrams[tuple(tokens[end - size : end])] = end
        self._indexed = len(tokens)
        for size in range(_LONGEST_MATCH, 1, -1):
            if after := self._ngrams.get(tuple(tokens[-size:])):
                return Draft(tokens[after : after + LONGEST_DRAFT], f"ngram {size}")
        return Draft()

    def _follow(self, recent: Sequence[int]) -> int:
        """Move the cursor past the longest, then nearest, match of the reply's end. Returns its length."""
        source = self._source

        def match(end: int) -> int:
            pairs = zip(reversed(recent), reversed(source[max(0, end - len(recent)) : end]), strict=False)
            return next((n for n, (a, b) in enumerate(pairs) if a != b), min(end, len(recent)))

        ends = [index + 1 for index, token in enumerate(source) if token == recent[-1]]
        ends = [end for end in ends if match(end) > 1 or abs(end - 1 - self._cursor) <= 3]
        if not ends:
            self._cursor += 1  # most edits put one token in the place of another
            return 0
        self._cursor = max(ends, key=lambda end: (match(end), -abs(end - 1 - self._cursor)))
        return match(self._cursor)


class DraftPolicy:
    """Chooses how much of each draft to run, from what steps have cost and how often guesses were right."""

    def __init__(self) -> None:
        self._step_s: dict[int, float] = {}
        self._right: dict[str, float] = defaultdict(lambda: 1.0)
        self._tried: dict[str, float] = defaultdict(lambda: 2.0)

    def note_step(self, tokens: int, seconds: float) -> None:
        known = self._step_s.get(tokens, seconds)
        # Quick to believe a cheaper step and slow to believe a dearer one, which is usually noise.
        self._step_s[tokens] = known + (0.5 if seconds < known else 0.1) * (min(seconds, 2 * known) - known)

    def note_guess(self, kind: str, was_right: bool) -> None:
        self._right[kind] = _MEMORY * self._right[kind] + was_right
        self._tried[kind] = _MEMORY * self._tried[kind] + 1

    def lengths(self, drafts: Sequence[Draft]) -> list[int]:
        """For each sequence of a step, the length that gives the most expected tokens a second in all."""
        chosen = [0] * len(drafts)
        base = len(drafts)
        if base not in self._step_s:
            return chosen
        chances = [
            ((self._right[draft.kind] / self._tried[draft.kind]) ** depth, -depth, index)
            for index, draft in enumerate(drafts)
            for depth in range(1, len(draft.tokens) + 1)
        ]
        chances.sort(reverse=True)
        expected, best, count = float(base), _WORTH_IT * base / self._step_s[base], 0
        for extra, (chance, _, _) in enumerate(chances, 1):
            expected += chance
            if (speed := expected / self._cost(base + extra, base)) > best:
                best, count = speed, extra
        for _, _, index in chances[:count]:
            chosen[index] += 1
        return chosen

    def _cost(self, tokens: int, base: int) -> float:
        """A size not yet tried is taken to be only a little dearer than the last below it, so it gets tried."""
        below = max(size for size in self._step_s if size <= tokens)
        return max(self._step_s[below], self._step_s[base]) + 0.08 * self._step_s[base] * (tokens - below)
