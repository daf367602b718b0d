"""What the engine asks of a runtime."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from aurora_engine.arrays import Floats


@dataclass(frozen=True)
class Extent:
    """A sequence's place in the KV pool, counted in tokens."""

    start: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length


@dataclass(frozen=True)
class Work:
    """Write `tokens` into `extent` at `position`, and give logits for the last `logits` of them.

    Whatever the extent holds from `position` on is forgotten, so going back costs nothing.
    """

    extent: Extent
    tokens: Sequence[int]
    position: int
    logits: int


class Backend(Protocol):
    device: str
    lanes: int
    """How many sequences one step can hold."""

    def forward(self, work: Sequence[Work], abandon: Callable[[], bool] = ...) -> list[Floats] | None:
        """One step: a [logits, vocabulary] array for each item, or None once `abandon()` is true."""

    def copy_prefix(self, source: Extent, target: Extent, tokens: int) -> None:
        """Copy the keys and values of the first `tokens` positions. The extents may overlap."""
