"""What one spoken sentence does: give a task, hand it over, move it, drop it, or settle something."""

import re
from dataclasses import dataclass
from enum import Enum, auto


class Act(Enum):
    PROMISE = auto()  # the speaker will do it
    ASSIGN = auto()  # somebody named will
    REQUEST = auto()  # the listener is asked to
    NEED = auto()  # it has to be done, by nobody yet


@dataclass(frozen=True)
class Cue:
    act: Act
    task: str
    """Empty where the sentence points back to a task: "I'll take that"."""
    name: str | None = None
    lead: str = ""
    """The words of the sentence before the cue."""


DECISION = re.compile(
    r"\b(?:(?:we|they|the \w+)(?:['’]ve| have| has| had)?(?: all| now| just| already| also)? "
    r"(?:decided|agreed(?! with)|settled on|approved|chosen|chose)|we (?:all )?agree (?:to|that|on)"
    r"|(?:it['’]s|that['’]s|it is|that is|it was|is|are) (?:decided|agreed|settled|approved)"
    r"|(?:the|our|final) decision is|(?:let['’]s|we['’]ll|we will|we['’]re|we are)(?: going to| gonna| just)? "
    r"(?:(?:go|going|stick|sticking|stay|staying) (?:with|for|ahead with)))\b"
    r"|^(?:decision|agreed|decided)[:,] ?\w"
    r"|(?:^|[，我们咱就终致会上经已那家])(?:决定|敲定|确定(?=[采使用选])|同意(?=[把将采使用]))(?![性权了]?[的于])"
    r"|就这么定|就定|定下来了|结论是|^(?:决定|结论)[:：]|达成一致|(?:那|我们|咱们)就(?:用|选|采用|按)",
    re.I,
)
# A decision that is denied, still to come, or only referred to.
UNDECIDED = re.compile(
    r"(?:\bnot|\bnever|n['’]t)(?: \w+)? (?:decid|agree|settl|approv)"
    r"|\b(?:what|whatever|once|when|until|before|after|unless) (?:we|it|that|they)\S* (?:\w+ )?(?:decid|agree|cho)"
    r"|(?:没有?|未|不能|再)(?:决定|确定|定)",
    re.I,
)
CHANGE = re.compile(
    r"\b(?:make (?:that|it)|(?:move|push|change|postpone|bring)(?: \w+){1,4} (?:to|until|forward)|instead|actually)\b"
    r"|^no\b|改到|改成|改为|推迟|推到|延到|延期|提前到|换成|^不[，行]",
    re.I,
)
DROP = re.compile(
    r"\b(?:scratch that|never mind|forget (?:that|it|about)|cancel (?:that|it)|no need (?:to|for)|don['’]t bother"
    r"|(?:don['’]t|no longer) need)\b|不用(?:做|写|发|再|了)|算了|取消|先不做",
    re.I,
)
ACCEPT = re.compile(
    r"^(?:sure|yes|yeah|yep|ok(?:ay)?|will do|of course|no problem|on it|can do|got it)\b|^(?:好|行|可以|没问题|收到)",
    re.I,
)
DECLINE = re.compile(
    r"^(?:no[,.]|sorry|I(?:['’]m afraid I)? (?:can['’]t|cannot|won['’]t))|^(?:不行|抱歉|我(?:没空|做不了))",
    re.I,
)
