"""What a meeting settled, and what it left open."""

import re
from collections.abc import Sequence

from aurora_app.language.words import content_terms, overlap
from aurora_app.meetings.outcomes.cues import NO_OWNER
from aurora_app.meetings.result import Point
from aurora_app.meetings.statements import HEDGE, Statement, as_line, evidence_of, without_opening

_DECISION = re.compile(
    r"\b(?:(?:we|they|the \w+)(?:['’]ve| have| has| had)?(?: all| now| just| already| also)? "
    r"(?:decided|agreed(?! with)|settled on|approved|chosen|chose)|we (?:all )?agree (?:to|that|on)"
    r"|(?:it['’]s|that['’]s|it is|that is|it was|is|are) (?:decided|agreed|settled|approved|final)"
    r"|(?:the|our|final|my) (?:decision|call) is"
    r"|(?<!that )(?:let['’]s|we['’]ll|we will|we['’]re|we are)(?: going to| gonna| just)? "
    r"(?:(?:go|going|stick|sticking|stay|staying) (?:with|for|ahead with)))\b"
    r"|\bwe['’]re (?:all )?agreed"
    r"|\b(?:let['’]s|we['’]ll) (?:agree (?:that|to|on)|lock|settle on|standardi[sz]e on|adopt)"
    r"|\b(?:locked in|that settles it|that['’]s (?:the|our|my) (?:decision|call)|final answer|that['’]s final)\b"
    r"|^(?:decision(?: made)?|agreed|decided|settled)[:,] ?(?!\w+ing\b)(?=\w)"
    r"|(?:^|[，我们咱就终致会上经已那家])(?:决定|敲定|确定(?=[采使用选只就先不])|同意(?=[把将采使用]))(?![性权了]?[的于])"
    r"|就这么定|就这样定|就定|定下来了|我们定了|拍板|结论就?是|不再讨论|商量好了|就按这个(?=[来办走做定]|[。，]|$)|(?:，|^)通过(?=了?[。！]?$)|就选|就采用|决定(?=[放用把先不做采推上])|定为|^(?:决定|结论)[:：]|达成一致|(?:那|我们|咱们)就(?:用|选|采用|按)",
    re.I,
)
# A decision that is denied, still to come, or only referred to.
_UNDECIDED = re.compile(
    r"(?:\bnot|\bnever|n['’]t)(?: \w+)? (?:decid|agree|settl|approv)"
    r"|\b(?:what|whatever|once|when|until|before|after|unless|points|things|elements) (?:we|it|that|they)\S* "
    r"(?:\w+ )?(?:decid|agree|cho)|(?:没有?|未|不能|再)(?:决定|确定|定|拍板)",
    re.I,
)
_DECISION_LEAD = re.compile(
    r"^(?:(?:\w+ ){0,2}\w+, )?(?:then |so )?"
    r"(?:we(?:['’]ve| have)?(?: all)? (?:decided|agreed) (?:to|that)|let['’]s|the decision is(?: that| to)?"
    r"|(?:decision|decided|agreed)[:,]) |^(?:那|我们)?就?(?:这么)?定了?，|，这个(?:就这么定了?|我拍板了)",
    re.I,
)
_LEFT_OPEN = re.compile(
    r"\b(?:(?<!wide )open (?:question|issue|point|item)|unanswered|up in the air"
    r"|(?:(?:leav\w+|keep\w*|stays?|remains?) (?:\w+ ){0,2}|still )open|undecided|unresolved|TBD"
    r"|to be (?:decided|determined)|(?:park|table|parking|revisit) (?:it|that|this)"
    r"|(?:come|get) back to (?:it|that|this)"
    r"|(?:haven['’]t|not|can['’]t|won['’]t) (?:yet )?(?:decided?|settled?|answer)"
    r"|(?:no one|nobody) (?:knows|can (?:say|answer))"
    r"|(?:don['’]t|do not) know yet|no answer|(?:still|yet) (?:have |need )?to decide)\b"
    r"|待定|遗留问题|先不定|不表态|悬着|(?<!被)搁置|未知数|拍不了板|保持开放|先[挂放留搁]着|先放一放|[没未]有?(?:想好|定论|结论|确定|决定)|还没定|定不[了下]|不下结论|(?<!时间)说不[准好]|再议|(?:下次|以后|回头)再(?:讨论|定|说)",
    re.I,
)
_FORMALITY = re.compile(
    r"\bany\w* (?:\w+ )?(?:questions?|comments?|else)\b|\b(?:can|could) you\b|[你您]|谁[能来]|还有.*问题吗", re.I
)
_ANSWER_WITHIN = 4
_SAME = 0.8


def find_decisions(spoken: Sequence[Statement]) -> tuple[Point, ...]:
    decisions: list[Point] = []
    for index, statement in enumerate(spoken):
        cue = _DECISION.search(without_opening(statement.text))
        if (
            not cue
            or NO_OWNER.search(statement.text)
            or (statement.is_question and not re.search("[异意][议见]吧", statement.text))
            or _UNDECIDED.search(statement.text)
        ):
            continue
        if HEDGE.search(cue.string[: cue.end()]) or re.search(r"\bdo we\b", statement.text):
            continue
        sources = [statement]
        is_aside = bool(re.match("that|it|通过", cue[0].strip("，"), re.I))  # "That's settled on our side."
        if (
            len(content_terms(cue.string[: cue.start()] + " " + cue.string[cue.end() :])) <= is_aside
        ):  # "That's settled, then."
            proposal = next((s for s in reversed(spoken[max(0, index - 3) : index]) if s.is_informative), None)
            if proposal is None or proposal.is_question:
                continue
            sources.insert(0, proposal)
        text = as_line(_DECISION_LEAD.sub("", without_opening(sources[0].text)))
        if not any(overlap(text, earlier.text) > _SAME for earlier in decisions):
            decisions.append(Point(text, evidence_of(sources)))
    return tuple(decisions)


def find_open_questions(spoken: Sequence[Statement]) -> tuple[Point, ...]:
    """A question that somebody then leaves open in so many words, or a sentence that names what is open."""
    questions: list[Point] = []
    for index, statement in enumerate(spoken):
        if not _LEFT_OPEN.search(statement.text) or statement.is_question or NO_OWNER.search(statement.text):
            continue
        asked = [s for s in spoken[max(0, index - _ANSWER_WITHIN) : index] if s.is_question]
        asked = [s for s in asked if not _FORMALITY.search(s.text)]
        asked = [s for s in asked if s.speaker == asked[-1].speaker and len(content_terms(s.text)) >= 2][-2:]
        sources = [*asked, statement]
        if any(set(evidence_of(sources)) & set(earlier.evidence) for earlier in questions):
            continue
        if asked:
            lead = spoken[max(0, spoken.index(asked[0]) - 1)]
            leans = (
                re.search(r"\b(?:that|it)\b", asked[0].text) and lead.speaker == asked[0].speaker and lead not in asked
            )
            text = f"{as_line(lead.text)} {as_line(asked[0].text)}" if leans else as_line(asked[0].text)
            questions.append(Point(text, evidence_of([lead, *sources] if leans else sources)))
        elif len(content_terms(_LEFT_OPEN.sub("", statement.text))) >= 2 and not statement.is_broken:
            is_known = any(overlap(statement.text, earlier.text) >= 0.3 for earlier in questions)
            questions += [] if is_known else [Point(as_line(statement.text), statement.evidence)]
    return tuple(questions)
