"""Decisions and actions, found by rules and kept in the speakers' own words.

Small models invent owners and dates, so none comes from a model.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches

from aurora_app.language.chinese import language_of
from aurora_app.language.dates import Due, find_due
from aurora_app.language.words import content_terms, is_known_name
from aurora_app.meetings import cues
from aurora_app.meetings.cues import Act, Cue
from aurora_app.meetings.cues_chinese import chinese_cue
from aurora_app.meetings.cues_english import english_cue
from aurora_app.meetings.result import Action, Point
from aurora_app.meetings.statements import HEDGE, Statement, as_line, evidence_of, without_opening

_REACH = 6  # how many statements back "that" can point
_SAME_NAME = 0.8
_UNKNOWN_SPEAKER = "?"  # somebody took the task, in a transcript without names
_NEXT_CLAUSE = re.compile(
    r"(?:,? (?:and|but)|[,;]) (?=(?:I|[A-Z][a-z]+)(?:['’]ll| will|, (?:please|can you|could you)))|[；;]"
    r"|，(?=[\u3400-\u9fff]{2,3}(?:负责|你来)[^，。吧]{2})"
)
_VAGUE_OBJECT = re.compile(r"\w+ (?:it|that|those|them|this) (?:back|in|on|up|down|out|off|again)\b")
_BEFORE_DUE = re.compile(r"(?:,? ?\b(?:by|on|before|until|for|due|no later than)(?: the end of)? |在|最晚|最迟)$", re.I)
_AFTER_DUE = re.compile(
    r"(?: (?:morning|afternoon|evening|at the latest))?(?:上午|下午|中午|晚上)?(?:下班)?(?:[之以]?前|之?内)?"
)
_DECISION_LEAD = re.compile(
    r"^(?:(?:\w+ ){0,2}\w+, )?(?:then |so )?"
    r"(?:we(?:['’]ve| have)?(?: all)? (?:decided|agreed) (?:to|that)|let['’]s|decision:) ",
    re.I,
)


@dataclass
class _Task:
    text: str
    owner: str | None
    due: date | None
    firm: bool
    """A mere need becomes an action once somebody takes it, or it gets a date."""
    asked_by: str | None
    last: int
    sources: list[Statement] = field(default_factory=list)


def find_decisions(spoken: Sequence[Statement]) -> tuple[Point, ...]:
    decisions: list[Point] = []
    for index, statement in enumerate(spoken):
        cue = cues.DECISION.search(without_opening(statement.text))
        if not cue or statement.is_question or cues.UNDECIDED.search(statement.text):
            continue
        if HEDGE.search(cue.string[: cue.end()]):
            continue
        sources = [statement]
        if not content_terms(cue.string[: cue.start()] + " " + cue.string[cue.end() :]):  # "That's settled, then."
            proposal = next((s for s in reversed(spoken[max(0, index - 3) : index]) if s.is_informative), None)
            if proposal is None or proposal.is_question:
                continue
            sources.insert(0, proposal)
        text = as_line(_DECISION_LEAD.sub("", without_opening(sources[0].text)))
        if not any(_overlap(text, earlier.text) > 0.8 for earlier in decisions):
            decisions.append(Point(text, evidence_of(sources)))
    return tuple(decisions)


def find_actions(spoken: Sequence[Statement], day: date) -> tuple[Action, ...]:
    tracker = _Tracker(spoken, day)
    for index, statement in enumerate(spoken):
        # A condition governs every clause after it.
        conditional = HEDGE.match(without_opening(statement.text))
        for clause in [statement.text] if conditional else _NEXT_CLAUSE.split(statement.text):
            tracker.hear(without_opening(clause), statement, index)
    return tuple(
        Action(
            task.text,
            None if task.owner == _UNKNOWN_SPEAKER else task.owner,
            task.due,
            evidence_of(task.sources),
        )
        for task in tracker.tasks
        if task.firm
    )


class _Tracker:
    """Follows the tasks through the meeting, as they are taken, handed on, moved and dropped."""

    def __init__(self, spoken: Sequence[Statement], day: date) -> None:
        self.tasks: list[_Task] = []
        self._spoken = spoken
        self._day = day
        self._speakers = list(dict.fromkeys(s.speaker for s in spoken if s.speaker))
        self._people = {part.lower() for name in self._speakers for part in (name, name.split()[0])}

    def hear(self, clause: str, statement: Statement, index: int) -> None:
        read = chinese_cue if language_of(clause) == "zh" else english_cue
        cue, due = read(clause, self._people), self._due(clause)
        if cue and HEDGE.search(f"{cue.lead} {cue.task[:12]}"):
            return
        recent = self.tasks[-1] if self.tasks and index - self.tasks[-1].last <= _REACH else None
        is_new = cue is not None and bool(cue.task) and cue.act is not Act.NEED
        if cues.DROP.search(clause) and not is_new:
            if dropped := self._mentioned(clause) or (recent if len(content_terms(clause)) <= 3 else None):
                self.tasks.remove(dropped)
        elif cue and not cue.task:
            if task := self._mentioned(cue.lead) or recent or (self._task_from_context(index) if due else None):
                self._update(task, self._owner(cue, statement), due, statement, index)
        elif due and not is_new and cues.CHANGE.search(clause) and (task := self._mentioned(clause) or recent):
            if not statement.is_question or task is recent:
                self._update(task, None, due, statement, index)
        elif cue:
            self._add(cue, due, statement, index)
        elif recent and index - recent.last <= 1 and statement.speaker != recent.asked_by:
            self._hear_reply(recent, due, statement, index)

    def _due(self, clause: str) -> Due | None:
        """In "move it from Friday to Tuesday" and "not Friday, Tuesday", the second."""
        due = find_due(clause, self._day)
        if due and re.search(r"(?:\bfrom |\bnot |instead of |从)$", clause[: due.start], re.I):
            return find_due(" " * due.end + clause[due.end :], self._day)
        return due

    def _add(self, cue: Cue, due: Due | None, statement: Statement, index: int) -> None:
        text, owner = self._wording(cue.task), self._owner(cue, statement)
        if due is None and _VAGUE_OBJECT.match(text):
            return
        if len(content_terms(text)) < 2 and not (due and content_terms(text)):
            return
        same = next((task for task in reversed(self.tasks) if _overlap(text, task.text) >= 0.75), None)
        if same and (same.owner in (None, owner) or owner is None or cues.CHANGE.search(statement.text)):
            self._update(same, owner, due, statement, index)
            return
        if cue.act is Act.NEED:
            has_deadline = bool(due and due.day and due.day > self._day)
            firm = has_deadline and not (statement.is_question or cues.DECISION.search(statement.text))
        else:
            firm = due is not None or cue.act is not Act.REQUEST
        self.tasks.append(_Task(text, owner, due.day if due else None, firm, statement.speaker, index, [statement]))

    def _update(self, task: _Task, owner: str | None, due: Due | None, statement: Statement, index: int) -> None:
        if owner == _UNKNOWN_SPEAKER and index - task.last <= 2 and not cues.CHANGE.search(statement.text):
            owner = task.owner  # straight after being asked, "I will" is the one who was asked
        task.owner = owner or task.owner
        task.due = due.day if due else task.due
        task.firm = task.firm or bool(owner or due)
        task.last = index
        task.sources.append(statement)
        self.tasks.sort(key=lambda other: other.last)

    def _hear_reply(self, task: _Task, due: Due | None, statement: Statement, index: int) -> None:
        if cues.DECLINE.match(statement.text) and task.owner in (None, statement.speaker):
            task.owner, task.firm = None, False
        elif cues.ACCEPT.match(statement.text) and task.owner is None and not statement.is_question:
            asked = re.search(r"\b(?:you|please)\b|[你请]|麻烦", task.sources[-1].text, re.I)
            if asked and len(content_terms(statement.text)) <= 3:
                self._update(task, statement.speaker, due, statement, index)

    def _task_from_context(self, index: int) -> _Task | None:
        """For "I'll fix that today" after a sentence with no cue of its own, such as "The docs are out of date"."""
        before = self._spoken[index - 1] if index else None
        if before is None or not before.is_informative or before.is_question:
            return None
        self.tasks.append(_Task(as_line(before.text), None, None, False, before.speaker, index, [before]))
        return self.tasks[-1]

    def _mentioned(self, text: str) -> _Task | None:
        """The task whose subject the text names."""
        terms = set(content_terms(text))
        shared = [(len(terms & set(content_terms(task.text))), task) for task in reversed(self.tasks)]
        count, task = max(shared, key=lambda pair: pair[0], default=(0, None))
        return task if count >= 2 else None

    def _owner(self, cue: Cue, statement: Statement) -> str | None:
        if cue.act is Act.PROMISE:
            return statement.speaker or _UNKNOWN_SPEAKER
        if cue.name is None:
            return None
        if not self._speakers:
            return self._usual_spelling(cue.name)
        matches = [name for name in self._speakers if cue.name.lower() in (name.lower(), name.split()[0].lower())]
        return matches[0] if len(matches) == 1 else _capitalised(cue.name)

    def _usual_spelling(self, name: str) -> str:
        """Recognition spells a name in several ways. One that was heard once gives way to a commoner twin."""
        heard = Counter(re.findall(r"\b[A-Z][a-z]+", " ".join(statement.text for statement in self._spoken)))
        usual = [word for word, count in heard.items() if count > 1]
        twins = get_close_matches(name, usual, 1, _SAME_NAME) if heard[name] == 1 and not is_known_name(name) else []
        return twins[0] if twins else _capitalised(name)

    def _wording(self, task: str) -> str:
        """The date has its own field, and would be wrong in the text once it is moved."""
        due = find_due(task, self._day)
        if due and due.day:
            after = _AFTER_DUE.match(task, due.end)
            task = _BEFORE_DUE.sub("", task[: due.start]).rstrip() + task[after.end() if after else due.end :]
        task = re.sub(
            r"(?:,? (?:please|then|okay|right|instead))?[?？.。]*$|(?:，?(?:可以|好|行)吗|吧)[?？。]*$",
            "",
            task,
        )
        return as_line(re.sub("，完成$", "", task.lstrip("，, ")))


def _capitalised(name: str) -> str:
    name = re.sub(r"^(?:the|our) ", "", name, flags=re.I)
    return name[0].upper() + name[1:]


def _overlap(first: str, second: str) -> float:
    a, b = set(content_terms(first)), set(content_terms(second))
    return len(a & b) / max(len(a), len(b), 1)
