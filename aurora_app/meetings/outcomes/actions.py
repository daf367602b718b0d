"""Following tasks through a meeting, as they are given, taken, handed on, moved and dropped."""

import re
from collections.abc import Sequence
from datetime import date

from aurora_app.language.chinese import language_of, length_in_words
from aurora_app.language.words import content_terms, overlap
from aurora_app.meetings.outcomes import chinese, cues, english
from aurora_app.meetings.outcomes.cues import Act, Clause, Cue
from aurora_app.meetings.outcomes.names import People
from aurora_app.meetings.outcomes.phrasing import VAGUE_OBJECT, Phrasing, is_errand, is_work
from aurora_app.meetings.outcomes.tasks import REACH, Board, Task
from aurora_app.meetings.result import Action
from aurora_app.meetings.statements import HEDGE, Statement, as_line, evidence_of, without_opening
from aurora_app.meetings.wording import is_unnamed

_LONG_MEETING_WORDS = 1500
_CLOSING_SHARE = 0.15
_MOST_WITH_IMPLIED = 10
_BINDING = (Act.PROMISE, Act.ASSIGN, Act.NOTED)
_PARTS = re.compile("[,，、;；]")


def find_actions(spoken: Sequence[Statement], day: date) -> tuple[Action, ...]:
    tasks = _Listener(spoken, day).listen()
    chosen = [task for task in tasks if task.firm]
    implied = [task for task in tasks if task.implied and not task.firm]
    implied.sort(key=lambda task: (task.owner is None, task.sources[0].is_broken, -task.last))
    chosen += implied[: max(0, _MOST_WITH_IMPLIED - len(chosen))]
    return tuple(Action(t.text, t.owner, t.due, evidence_of(t.sources)) for t in tasks if t in chosen)


class _Listener:
    def __init__(self, spoken: Sequence[Statement], day: date) -> None:
        self._day, self._people = day, People(spoken)
        self._words = Phrasing(day, self._people.names)
        self._subject = self._words.subject
        # Long talk is full of "I'll" and "we should" that bind nobody, so more is asked of its tasks.
        self._is_long = sum(length_in_words(said.text) for said in spoken) > _LONG_MEETING_WORDS
        self._board = Board(spoken, self._words, 2 if self._is_long else 1)
        # The close is the last part, or begins a little sooner where somebody speaks of the next meeting.
        late = range(round(len(spoken) * (1 - 2 * _CLOSING_SHARE)), round(len(spoken) * (1 - _CLOSING_SHARE)))
        self._closing = next((n for n in late if cues.NEXT_MEETING.search(spoken[n].text)), late.stop)
        self._dropped_at, self._in_recap = -REACH, False

    def listen(self) -> list[Task]:
        for index, said in enumerate(self._board.spoken):
            self._board.index = index
            self._hear(without_opening(said.text))
        return self._board.tasks

    @property
    def _said(self) -> Statement:
        return self._board.said

    @property
    def _is_closing(self) -> bool:
        return self._is_long and self._board.index >= self._closing

    def _hear(self, text: str) -> None:
        board = self._board
        goes_on = any(before.speaker == self._said.speaker is not None for before in board.before(1))
        listed = {board.named_in(part) for part in _PARTS.split(text) if self._day_in(part)} - {None}
        is_a_list = len(listed) >= 2 and len(_PARTS.split(text)) >= 3
        self._in_recap = bool(cues.RECAP.search(text)) or is_a_list or (self._in_recap and goes_on)
        read = chinese.chinese_clauses if language_of(text) == "zh" else english.english_clauses
        clauses = read(text, self._people.names)
        if any(clause.cue and clause.cue.task and not VAGUE_OBJECT.match(clause.cue.task) for clause in clauses[1:]):
            # In "That's on me, I'll add the masking", the task is the second half.
            clauses = [
                c for c in clauses if not (c.cue and c.cue.act is Act.PROMISE and not c.cue.task and c is clauses[0])
            ]
        for clause in clauses:
            if HEDGE.match(without_opening(clause.text)):  # a condition governs every clause after it
                return
            if not (clause.cue and HEDGE.search(f"{clause.cue.lead.rpartition('，')[2]} {clause.cue.task[:12]}")):
                self._hear_clause(clause)
        if not board.holds(self._said) and not self._in_recap and not HEDGE.search(text):
            self._hear_deadline(text)
        if not board.holds(self._said) and self._is_long:
            self._hear_more_of_it(text)
        if not board.holds(self._said) and self._is_closing:
            self._hear_share_of_work(text)

    def _hear_clause(self, clause: Clause) -> None:
        board, text, cue = self._board, clause.text, clause.cue
        day, named, recent = self._day_in(text), board.named_in(text), board.recent()
        if self._in_recap and (named or not (cue and cue.task and day)):
            return
        in_view = named or board.named_in_turn() or recent
        is_new = cue is not None and bool(cue.task) and cue.act in _BINDING
        is_bare = len(self._subject(cues.TAKES_IT.sub("", cues.CHANGE.sub("", text)))) <= 2
        # "I'll cancel the contract" is a task; "never mind, I'll skip the demo" drops one.
        is_drop = cues.DROP.search(
            cue.lead + cue.task[:12] * (named is not None and not day) if cue and is_new else text
        )
        if is_drop:
            self._drop(named or (board.named_in_turn() if is_bare else None), recent, text)
        elif in_view and in_view.firm and cues.SOMEBODY_ELSE.search(text):
            board.update(in_view)
        elif (
            in_view
            and (not is_new or (named and cues.HANDOVER.search(self._said.text)))
            and cues.TAKES_IT.search(text)
            and self._can_take(in_view, named)
        ):
            board.update(in_view, self._said.speaker, day, True)
        elif cue and (not cue.task or (VAGUE_OBJECT.match(self._words.written(cue.task)) and self._is_fresh(recent))):
            self._hear_pointer(cue, day, recent)
        elif in_view and cues.CHANGE.search(text) and self._words.due(text) and (named or (is_bare and not is_new)):
            board.update(in_view, self._owner(cue) if cue and cue.act is Act.ASSIGN else None)
            in_view.due = day  # moved to "next week", it has no day any more
        elif cue:
            self._hear_task(cue, day, named)
        elif in_view and in_view is recent and board.age(recent) <= 3:
            self._hear_reply(recent, text)
            self._hear_date(recent, day, text)
        elif day and in_view and board.named_in_turn() and not cues.AWAY.search(text):
            is_theirs = in_view.due is None or (in_view.owner == self._said.speaker and not self._said.is_question)
            if is_theirs and len(self._subject(text) - self._subject(in_view.text)) <= 2:
                board.update(in_view, due=day)

    def _is_fresh(self, task: Task | None) -> bool:
        """Still open to "I'll fix it": not yet somebody's, or only just made this speaker's."""
        if task is None or self._board.age(task) > 3:
            return False
        is_taken = task.firm and task.owner is not None and not is_unnamed(self._said.speaker)
        return not is_taken or (task.owner == self._said.speaker and self._board.age(task) <= 2)

    def _hear_task(self, cue: Cue, day: date | None, named: Task | None) -> None:
        board, said, owner = self._board, self._said, self._owner(cue)
        text, sources = self._completed(cue, named)
        is_later = bool(cues.AFTERWARDS.search(said.text))
        if self._is_long and day == self._day and not (is_errand(text) or cues.STRICT_DEADLINE.search(cue.task)):
            day = None  # "today" is more often the meeting itself
        if cues.NOW.search(text) and not self._is_closing:
            return
        fewest_terms = 1 if cue.name or is_later or (is_errand(text) and not self._is_long) else 2
        is_vague = VAGUE_OBJECT.match(text) or len(content_terms(text)) < fewest_terms
        if (is_vague and not day) or (cue.act is Act.NOTED and (not self._subject(text) or cues.NO_OWNER.match(text))):
            return
        firm = {
            Act.NEED: bool(day and day > self._day) and not said.is_question,
            Act.REQUEST: bool(day),
            Act.OFFER: bool(day) and not said.is_question and not cues.AWAY.search(text),
        }.get(cue.act, True)
        if self._is_long and not day and cue.act is not Act.NOTED:
            is_binding = (
                (is_later and (text.isascii() or cue.act in _BINDING)) or is_errand(text) or "负责" in said.text
            )
            is_binding = is_binding or (text.isascii() and (cue.name is not None or self._is_closing))
            firm = firm and is_work(text) and is_binding and not said.is_broken
        if same := self._same(text, owner, day, named or board.named_in(text)):
            board.update(same, owner if firm or cue.act is not Act.OFFER else None, day, firm)
            return
        implied = self._is_long and text.isascii() and (is_later or self._is_closing) and not said.is_question
        board.add(Task(text, cue.act, owner, day, firm, sources, implied=implied and is_work(text)))

    def _completed(self, cue: Cue, named: Task | None) -> tuple[str, list[Statement]]:
        """A task whose own words do not say what it is about takes that from just before."""
        text, said = self._words.written(cue.task), self._said
        pronoun = VAGUE_OBJECT.match(text)
        is_thin = len(self._subject(text)) < (1 if text.isascii() else 2)
        if self._is_long or named or not (pronoun or is_thin) or (not self._day_in(said.text) and not is_errand(text)):
            return text, [said]
        lead = said.text.partition(cue.task[:4])[0] if cue.task[:4] in said.text else cue.lead
        if len(self._subject(lead) - {*content_terms(cue.name or "")}) >= (
            1 if text.isascii() else 3
        ) and not self._board.holds(said):
            # "the filters, which I'll finish"
            return self._words.written(without_opening(said.text)), [said]
        if not text.isascii():
            before = next((s for s in reversed(self._board.before(2)) if self._subject(s.text)), None)
            if before is None or self._board.holds(before):
                return text, [said]
            return without_opening(before.text).rstrip("。？") + "：" + text, [before, said]
        if (meant := self._words.antecedent(self._board.before(3))) is None:
            return text, [said]
        start, end = pronoun.span("it") if pronoun else (len(text) - 1, len(text) - 1)
        return text[:start] + (meant[0] if pronoun else f": {meant[0]}") + text[end:], [meant[1], said]

    def _same(self, text: str, owner: str | None, day: date | None, named: Task | None) -> Task | None:
        """The task that this one repeats, accepts or takes over."""
        for task in reversed(self._board.tasks):
            if overlap(text, task.text) >= 0.75 and (owner is None or task.owner in (None, owner)):
                return task
        if named is None or self._said in named.sources:
            return None
        if day and named.due == day and self._people.may_be(owner or "", named.owner):
            return named
        ours, theirs = self._subject(text), self._subject(named.text)
        shared = len(ours & theirs) / max(1, min(len(ours), len(theirs)))
        is_answer = self._board.age(named) <= 3 and (not named.firm or named.owner in (None, owner))
        if owner and named.owner not in (None, owner) and len(ours - theirs) > len(ours & theirs) + 1:
            return None  # it shares a word, and is about something else
        return named if shared >= (0.3 if is_answer or cues.HANDOVER.search(self._said.text) else 1) else None

    def _can_take(self, task: Task, named: Task | None) -> bool:
        """Whether "I'll take it" can mean this task."""
        said, age = self._said, self._board.age(task)
        ours, theirs = self._subject(said.text), self._subject(task.text)
        if named:
            return (
                len(ours & theirs) > 1
                or bool(cues.HANDOVER.search(said.text))
                or (age <= REACH and len(ours - theirs) < 3)
            )
        is_own = task.sources[-1].speaker == said.speaker and task.owner is None
        between = (s for s in self._board.before(age - 1) if not self._subject(s.text) & theirs)
        is_overtaken = any(len(self._subject(s.text)) >= 2 and s.speaker != task.owner for s in between)
        is_settled = task.firm and task.owner is not None
        is_near = age <= (3 if is_settled else REACH) and not (
            is_settled and is_overtaken and not cues.HANDOVER.search(said.text)
        )
        return is_near and not is_own and not self._names_something_new()

    def _names_something_new(self) -> bool:
        """In "The list is not set up yet, I'll do it", the rest of the sentence says what is meant."""
        rest = cues.TAKES_IT.sub(" ", self._said.text)
        return (
            len(self._subject(rest)) >= (2 if rest.isascii() else 4)
            and not self._board.named_in(rest)
            and not cues.HANDOVER.search(self._said.text)
        )

    def _hear_pointer(self, cue: Cue, day: date | None, recent: Task | None) -> None:
        board, is_new = self._board, self._names_something_new()
        if cues.AT_ONCE.search(self._said.text):
            return
        if recent and recent.firm and recent.owner and (board.age(recent) > 3 or (cue.act is Act.PROMISE and is_new)):
            recent = None  # it is settled, and the talk has moved on
        # What was raised between that task and now, and has no task of its own yet, is nearer.
        raised = [
            s
            for s in board.before(2)
            if len(self._subject(s.text)) >= 2 and not board.holds(s) and not board.named_in(s.text)
        ]
        if recent and raised and raised[-1].number > recent.sources[-1].number and cue.act is Act.PROMISE:
            is_spent = (recent.firm and recent.owner) or (recent.act is Act.NEED and len(recent.sources) > 1)
            recent = None if is_spent and not cues.HANDOVER.search(self._said.text) else recent
        if task := board.named_in(cue.lead) or recent or self._task_from_context(cue, is_new):
            board.update(task, self._owner(cue), day, cue.act is not Act.REQUEST)

    def _task_from_context(self, cue: Cue, is_in_this_sentence: bool) -> Task | None:
        """For "I'll fix that today" after words with no cue of their own, such as "The docs are out of date"."""
        board, said = self._board, self._said
        day = self._day_in(said.text)
        if not day and (self._is_long or cue.act is not Act.PROMISE):
            return None
        if is_in_this_sentence and len(self._subject(cues.TAKES_IT.split(said.text)[0])) >= 2:
            return board.add(Task(self._words.written(without_opening(said.text)), cue.act, None, day, False, [said]))
        before = next((s for s in reversed(board.before(2)) if len(self._subject(s.text)) >= 2), None)
        if before is None or board.holds(before) or cues.DECLINE.search(before.text):
            # With a name and a day it is an action, though nobody can tell from this what it is.
            own = self._words.written(without_opening(said.text)).replace("，完成", "")
            return board.add(Task(own, cue.act, None, day, False, [said])) if day and cue.name else None
        text = self._words.written(cues.WHO.sub("", without_opening(before.text)))
        return board.add(Task(text, cue.act, None, day or self._day_in(before.text), False, [before]))

    def _hear_reply(self, task: Task, text: str) -> None:
        board, said = self._board, self._said
        is_other = said.speaker is None or said.speaker not in (task.asked_by, task.sources[-1].speaker)
        if not is_other or said in task.sources:
            return
        is_asked = task.act in (Act.ASSIGN, Act.REQUEST) or task.owner not in (None, task.asked_by)
        is_theirs = task.owner is None or is_unnamed(said.speaker) or self._people.may_be(task.owner, said.speaker)
        is_yes = cues.ACCEPT.match(said.text) and not said.is_question and not cues.DECLINE.search(said.text)
        is_no = cues.DECLINE.search(text) or (
            task.sources[-1].is_question
            and task.owner
            and not cues.ACCEPT.match(said.text)
            and cues.NEGATION.search(text)
            and board.age(task) == 1
        )
        if is_asked and is_theirs and is_no:
            board.update(task)
            task.act, task.owner, task.was_declined = Act.NEED, None, True
            task.firm = task.implied = False
        elif is_asked and is_theirs and is_yes and board.turns_since(task) == 1:
            is_binding = not self._is_long or (task.sources[0].is_question and is_errand(task.text))
            board.update(task, said.speaker, self._day_in(said.text), is_binding)
        elif (
            task.act is Act.OFFER
            and is_yes
            and not self._is_long
            and (is_errand(task.text) or "please" in text.lower())
        ):
            board.update(task, firm=True)

    def _hear_date(self, task: Task, day: date | None, text: str) -> None:
        """A day said on its own just after a task, as in "You'll have it Monday"."""
        board, words = self._board, len(self._subject(text))
        if cues.NO_OWNER.search(text) and task.owner is None and task.sources[-1].speaker == self._said.speaker:
            board.update(task, firm=not self._is_long)
        is_same_breath = self._said in task.sources and task.due is None
        if (
            not day
            or cues.AWAY.search(text)
            or words > (6 if is_same_breath else 3 if cues.DEADLINE.search(text) else 1)
        ):
            return
        is_bargaining = words <= 1 and day != self._day and self._said.speaker in (task.owner, task.asked_by)
        is_bargaining = is_bargaining and (
            self._said.speaker == task.asked_by or board.age(task) <= 1 or task.sources[-1].speaker != task.owner
        )
        if task.due is None or (is_bargaining and not self._said.is_question):
            for each in [t for t in board.tasks if t.last == task.last] if cues.ALL_OF_THEM.search(text) else [task]:
                board.update(each, due=day, firm=each.owner is not None or self._said in each.sources)

    def _hear_deadline(self, text: str) -> None:
        """However it is worded, a sentence that sets a day for something is a task, if it has a doer or a deadline."""
        board, said, day = self._board, self._said, self._day_in(text)
        is_own = cues.FIRST_PERSON.search(text) and not said.is_question
        ruled_out = (cues.AWAY, cues.PAST, cues.DECLINE, cues.DROP)
        if not day or (day == self._day and not is_own) or not cues.DEADLINE.search(text) or board.named_in(text):
            return
        dated = next(part for part in (*_PARTS.split(text), text) if self._day_in(part)).rstrip("。.")
        if any(pattern.search(dated if pattern is cues.PAST else text) for pattern in ruled_out) or (
            self._is_long and day == self._day
        ):
            return
        sources = [said]
        if len(self._subject(text)) < 2 or re.match(r"(?:It|That|They|Those|These) (?!\w+ \w+s )", text):
            before = next(iter(board.before(1)), None)
            if before is None or len(self._subject(before.text)) < 2 or board.holds(before):
                return
            text, sources = without_opening(before.text), [before, said]
        named, is_ownerless = self._people.named_in(said.text), cues.NO_OWNER.search(said.text)
        owner = named or (said.speaker if is_own or sources[0].speaker != said.speaker else None)
        act = Act.ASSIGN if named else Act.PROMISE if owner else Act.REQUEST if said.is_question else Act.NEED
        firm = not said.is_question and bool(owner or is_ownerless or cues.STRICT_DEADLINE.search(said.text))
        board.add(Task(self._words.written(text), act, None if is_ownerless else owner, day, firm, sources))

    def _hear_more_of_it(self, text: str) -> None:
        """People go on after a breath: "…decide on the functions," "how the interface might work,"."""
        task, said = self._board.recent(), self._said
        if task is None or self._board.age(task) > 2 or [s.speaker for s in task.sources] != [said.speaker]:
            return
        if cues.GOES_ON.match(text) and len(self._subject(text)) >= 2 and not task.sources[0].text.endswith("."):
            task.text = f"{task.text[:-1]}, {text.rstrip(',.')}."
            self._board.update(task)

    def _hear_share_of_work(self, text: str) -> None:
        """At the close, "For the designer, the prototype" gives a task without a verb."""
        role = re.search(english.ROLE, text, re.I)
        if role and not self._said.is_question and len(content_terms(text.replace(role[0], ""))) >= 2:
            owner = self._people.meant_by(role[0])
            self._board.add(Task(as_line(text), Act.ASSIGN, owner, None, False, [self._said], implied=True))

    def _drop(self, named: Task | None, recent: Task | None, text: str) -> None:
        board = self._board
        is_retort = recent is not None and board.turns_since(recent) == 1 and cues.DROP.match(text) is not None
        is_bare = is_retort or len(self._subject(cues.DROP.sub("", text))) <= 1
        own = [
            task for task in board.tasks if task.owner == self._said.speaker is not None and board.age(task) <= REACH
        ]
        recent = recent or next(reversed(own), None)
        if named and board.age(named) > REACH:  # "We don't need the old server" leaves "Order a new server" alone
            rest = self._subject(cues.DROP.sub(" ", text))
            is_theirs = named.owner == self._said.speaker and cues.FIRST_PERSON.search(text)
            named = named if is_theirs or 2 * len(rest & self._subject(named.text)) > len(rest) else None
        # "Scratch the video. No need." drops one task and not two.
        if dropped := named or (recent if is_bare and board.index - self._dropped_at > REACH // 2 else None):
            board.tasks.remove(dropped)
            self._dropped_at = board.index

    def _day_in(self, text: str) -> date | None:
        due = self._words.due(text)
        return due.day if due else None

    def _owner(self, cue: Cue) -> str | None:
        if cue.act in (Act.PROMISE, Act.OFFER):
            return self._said.speaker
        return self._people.meant_by(cue.name) if cue.name else None
