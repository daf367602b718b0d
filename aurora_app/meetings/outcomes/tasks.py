"""The tasks that a meeting has raised so far, and which of them some words refer to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from aurora_app.meetings.outcomes import cues
from aurora_app.meetings.outcomes.cues import Act
from aurora_app.meetings.outcomes.phrasing import Phrasing
from aurora_app.meetings.statements import Statement
from aurora_app.meetings.wording import is_unnamed

REACH = 6  # how many statements back "that" can point
_OPEN_AFTER_A_NO = 2


@dataclass(eq=False)
class Task:
    text: str
    act: Act
    owner: str | None
    due: date | None
    firm: bool
    """A need, an offer or a request becomes an action once somebody takes it, or it gets a date."""
    sources: list[Statement]
    asked_by: str | None = None
    last: int = 0
    was_declined: bool = False
    implied: bool = False
    """It would be no action, but for being said as the meeting closes."""


class Board:
    def __init__(self, spoken: Sequence[Statement], phrasing: Phrasing, least_shared: int) -> None:
        """A text names a task if they have `least_shared` terms in common."""
        self.spoken, self._subject, self._least_shared = spoken, phrasing.subject, least_shared
        self.tasks: list[Task] = []
        self.index = 0

    @property
    def said(self) -> Statement:
        return self.spoken[self.index]

    def before(self, count: int) -> Sequence[Statement]:
        return self.spoken[max(0, self.index - count) : self.index]

    def age(self, task: Task) -> int:
        return self.index - task.last

    def holds(self, said: Statement) -> bool:
        return any(said in task.sources for task in self.tasks if self.age(task) <= REACH)

    def add(self, task: Task) -> Task:
        task.asked_by, task.last = self.said.speaker, self.index
        self.tasks.append(task)
        return task

    def update(self, task: Task, owner: str | None = None, due: date | None = None, firm: bool = False) -> None:
        if is_unnamed(owner) and not is_unnamed(task.owner) and not cues.HANDOVER.search(self.said.text):
            owner = None  # after being asked by name, "I will" is the one who was asked
        task.owner, task.due, task.firm, task.last = owner or task.owner, due or task.due, task.firm or firm, self.index
        task.was_declined = task.was_declined and not task.firm
        if self.said not in task.sources:
            task.sources.append(self.said)

    def named_in(self, text: str) -> Task | None:
        terms = self._subject(text)
        near = [task for task in self.tasks if task.firm or self.age(task) <= REACH]
        best = max(near, key=lambda task: (len(terms & self._subject(task.text)), task.firm, task.last), default=None)
        return best if best and len(terms & self._subject(best.text)) >= self._least_shared else None

    def named_in_turn(self) -> Task | None:
        """The task that this speaker has named in this sentence, or in the one or two before it."""
        for said in (self.said, *reversed(self.before(2))):
            if said.speaker != self.said.speaker:
                break
            if task := next((t for t in reversed(self.tasks) if said in t.sources), None) or self.named_in(said.text):
                return task
        return None

    def recent(self) -> Task | None:
        """The last to be spoken of, unless another matter has been raised since."""
        task = max(reversed(self.tasks), key=lambda task: task.last, default=None)
        if task is None or self.age(task) > (_OPEN_AFTER_A_NO if task.was_declined else REACH):
            return None
        was_answered = task.sources[-1].speaker != task.asked_by
        for said in self.spoken[task.last + 1 : self.index]:
            subject = self._subject(said.text)
            is_other = len(subject) >= 3 and not subject & self._subject(task.text)
            if is_other and (said.is_question or (was_answered and said.speaker == task.asked_by)):
                return None
        return task

    def turns_since(self, task: Task) -> int:
        since = self.spoken[task.last : self.index + 1]
        return sum(a.speaker != b.speaker or a.speaker is None for a, b in pairwise(since))
