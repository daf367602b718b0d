"""How tasks are given and taken in English."""

import re
from collections.abc import Collection

from aurora_app.language.words import is_common_word, is_function_word, is_known_name
from aurora_app.meetings.cues import Act, Cue

_NAME = r"(?P<name>(?-i:[A-Z][a-zA-Z-]+(?: [A-Z][a-z-]+)?(?: and [A-Z][a-z-]+)?))"
_ROLE = r"(?P<name>(?:the|our) (?:[\w-]+ ){1,3}?(?:team|designer|manager|engineer|expert|lead|department))"
_WILL = r"(?:['’]ll| will| shall|(?:['’](?:m|s|re)| am| is| are) (?:going to|gonna))"
_OUGHT = rf"(?:{_WILL}| needs? to| ha(?:s|ve) to| should| must| is to| agreed to| promised to)"
_ASK = (
    r"(?:please|(?:can|could|would|will) you|I(?:['’]d like| need| want) you to"
    rf"|you{_OUGHT}|make sure (?:you|to)|(?:don['’]t forget|remember) to)"
)
_TASK = r" (?P<task>\w.*)"
_OWNS = r"(?:takes|owns|handles|is taking|(?:is|will be) (?:responsible for|in charge of))"
_FORMS = [
    (act, re.compile(pattern, re.I))
    for act, pattern in (
        (
            Act.ASSIGN,
            rf"\b(?:action(?: item)?|to-?do)(?: for {_NAME}[:,]|[:,] ?(?:(?P<other>[A-Z]\w+) (?:to|will))?){_TASK}",
        ),
        (Act.ASSIGN, rf"\b{_NAME},?(?: \w+ \w+,)? {_ASK}{_TASK}"),
        (Act.ASSIGN, rf"\b{_ASK}{_TASK}, {_NAME}[?.]?$"),
        (Act.ASSIGN, rf"\b(?:let['’]s have|I['’]d like|I want|I need|can|could) {_NAME}(?: to)?{_TASK}"),
        (Act.ASSIGN, rf"\b{_NAME}(?:,? (?:you )?(?:{_OWNS}|take|own)) (?P<task>(?:it|that|this|over)\b.*)"),
        (Act.ASSIGN, rf"\b{_NAME} {_OWNS}(?P<owned>){_TASK}"),
        (Act.ASSIGN, rf"\b{_NAME}{_OUGHT}{_TASK}"),
        (Act.ASSIGN, rf"\b{_ROLE}{_OUGHT}{_TASK}"),
        (Act.PROMISE, rf"\bI{_WILL}{_TASK}"),
        (
            Act.PROMISE,
            r"\b(?:I can|let me) (?P<task>(?:do|take|handle|own)\b.*)|\bleave (?:it|that) (?:to|with) me\b",
        ),
        (Act.REQUEST, rf"\b{_ASK}{_TASK}"),
        (
            Act.NEED,
            rf"\b(?:(?:we|someone|somebody|everyone)(?: still| also| really)?{_OUGHT}"
            r"|let['’]s|I (?:can|need to|have to)"
            rf"|let me|who (?:can|will|wants to)|(?:can|could) (?:someone|somebody)){_TASK}",
        ),
        (Act.NEED, rf"^{_NAME},{_TASK}"),
    )
]
_SOFTENERS = re.compile(
    r"(?:(?:please|just|also|then|now|quickly|definitely|personally|first|go ahead and|try (?:to|and)|have to|need to"
    r"|make sure (?:to|I|you)|sort of|kind of),? )+",
    re.I,
)
# What people do during a meeting, or merely are and feel, is no task.
_NO_TASK = re.compile(
    r"(?:be(?! (?!going|gonna)\w+ing\b)|not|never|say|see|hear|know|think|like|want|need|love|agree|admit|guess|bet"
    r"|mean|remember|wait|start (?:with|by|off)|begin|skip|repeat|explain|mention|tell (?:you|us|me)|show (?:you|us|me)"
    r"|move on|go (?:on|first|next|back|ahead|with|for|through|over|into|off|and|to)|come (?:back|to)|get (?:back )?to"
    r"|hand over|pass|let|keep (?:it|this) (?:short|brief|simple)|share (?:my|your) screen"
    r"|walk (?:you|us)|give (?:you|us) an?"
    r"|take (?:a (?:seat|break|second|minute|moment)|you|us|notes|the minutes)|talk (?:about|you)|speak|introduce|mute"
    r"|notice|find (?:that|it)|have(?! (?:a look|\w+(?: \w+){0,3} (?:ready|done|finished)))"
    r"|stop|leave|miss|join|cover)\b",
    re.I,
)
_DURING_THE_MEETING = re.compile(
    r"\b(?:here|whiteboard|(?:this|that|next|last) slide|(?<!right )now|at the end(?! of)|in (?:\w+ ){1,4}minutes?"
    r"|for a (?:second|moment|minute))\b",
    re.I,
)
_OPEN_QUESTION = re.compile(r"(?:what|how|why|where|which)\b.*\?$", re.I)
_POINTS_BACK = re.compile(
    r"(?:do|take(?: care of| over)?|handle|own|pick|get(?: on)?|look (?:into|after)|have|send|fix)? ?"
    r"(?:it|that|this|so|over)(?: one| up| over| on| done| ready)?"
    r"(?=[,.?!]|$| (?:by|on|before|today|tomorrow|this|next|instead|then|from|right|as)\b)",
    re.I,
)
_NOT_A_PERSON = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|july|\w+ber|tomorrow", re.I)


def english_cue(sentence: str, people: Collection[str]) -> Cue | None:
    """`people` are names known to be persons', in lower case."""
    if _OPEN_QUESTION.match(sentence):
        return None
    for act, pattern in _FORMS:
        position = 0
        while found := pattern.search(sentence, position):
            position = found.start() + 1
            parts = found.groupdict()
            name = parts.get("name") or parts.get("other")
            if name and not _is_person(name, people):
                continue
            task = parts.get("task") or ""
            task = task[softeners.end() :] if (softeners := _SOFTENERS.match(task)) else task
            lead = sentence[: found.start()]
            if not task or _POINTS_BACK.match(task):
                return Cue(act, "", name, lead)
            if parts.get("owned") is not None:
                return Cue(act, f"take charge of {task}", name, lead)
            verb = task.split()[0].lower()
            if _DURING_THE_MEETING.search(task):
                return None
            if not _NO_TASK.match(task) and (not is_function_word(verb) or verb in ("do", "get", "be", "have")):
                return Cue(act, re.sub(r"^be working\b", "work", task), name, lead)
    return None


def _is_person(name: str, people: Collection[str]) -> bool:
    first = name.split()[0]
    if first.lower() in people or re.fullmatch(_ROLE, name, re.I):
        return True
    if is_function_word(first) or _NOT_A_PERSON.fullmatch(first):
        return False
    return is_known_name(first) or not is_common_word(first) or first.lower() in _ALSO_WORDS


# Departments, and common Chinese names that the dictionary knows only as words.
_ALSO_WORDS = {
    *("marketing", "sales", "legal", "finance", "design", "engineering", "support"),
    *("wen", "ping", "fang", "tang", "song", "sun", "hang", "bin", "yin", "gang", "min", "fan"),
}
