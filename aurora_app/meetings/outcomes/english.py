"""How tasks are given and taken in English."""

import re
from collections.abc import Collection

from aurora_app.language.words import is_common_word, is_function_word, is_known_name, stem
from aurora_app.meetings.outcomes.cues import Act, Clause, Cue

# Work that is done between meetings. Where the wording leaves it open whether a task is meant, the verb decides.
VERBS = """
    add adjust analyse analyze announce approve archive arrange ask assess audit backfill benchmark book brief build
    bump buy calculate call cancel chase check circulate clean clear close collect compare compile complete configure
    confirm contact coordinate correct create debug define delete deliver deploy design dig disable distribute
    document draft edit email enable escalate estimate evaluate export file fill finalise finalize finish fix flag
    follow forward gather generate get hire implement install interview investigate invite issue launch log mail
    measure merge message migrate mock monitor negotiate notify order organise organize patch pay phone ping plan post
    prepare print profile proofread prototype publish pull push put raise reach rebuild record redo refactor refresh
    refund register release remind remove renew replace reply report reproduce request reschedule research reserve
    reset restore retest review revise revoke rewrite roll rotate run scan schedule scope send set share ship sign
    sketch sort submit summarise summarize survey sync test tidy track translate triage update upgrade upload validate
    verify wire work write
    """.split()  # noqa: SIM905
_VERB = f"(?:{'|'.join(VERBS)})"
_GERUND = re.compile(r"^\w+ing\b")
_BASE_FORMS = {stem(verb): verb for verb in (*VERBS, "do", "take", "make")}
_NAME = r"(?P<name>(?-i:[A-Z][a-zA-Z-]+(?: [A-Z][a-z-]+)?(?: and [A-Z][a-z-]+)?))"
_ONE_ROLE = r"(?:[\w-]+ ){0,3}?(?:team|designers?|manager|engineers?|expert|lead|department)"
ROLE = (
    rf"(?P<name>(?:the|our) {_ONE_ROLE}(?: and (?:the )?{_ONE_ROLE})?"
    r"|(?-i:(?:[A-Z]\w+ ){1,2}(?:Designer|Expert|Manager)))"
)
_ALSO = r"(?: (?:also|still|really|all|each|both|just|then))*"
_WILL = rf"(?:['’]ll|{_ALSO} (?:will|shall)|(?:['’](?:m|s|re)| am| is| are){_ALSO} (?:going to|gonna)| gonna)"
_OUGHT = (
    rf"(?:{_WILL}|{_ALSO} (?:needs? to|ha(?:s|ve) to|should|must|is to"
    rf"|(?:has )?(?:agreed|promised|offered|volunteered) to)|(?:['’]s| is){_ALSO} down to)"
)
_ASK = (
    r"(?:please|(?:are|would) you (?:be )?able to|(?:can|could|would|will) you(?: mind)?"
    r"|any chance you (?:could|can)|do you mind|can I (?:ask|get) you to|(?:how|what) about you|why don['’]t you"
    r"|I(?:['’]d like|(?:['’]ll)? need| want) you to|do you (?:want to|think you (?:can|could))"
    rf"|you{_OUGHT}|make sure (?:you|to)|(?:don['’]t forget|remember) to)"
)
_TASK = r" (?P<task>\w.*)"
_OWNS = r"(?:takes|owns|handles|is taking|(?:is|will be) (?:responsible for|in charge of))"
_ASIDE = r"(?: [^,?]{3,40},)?"
_MARK = r"(?:action(?: item| point)?|to-?do|follow-up item)"
_FORMS = [
    (act, re.compile(pattern, re.I))
    for act, pattern in (
        (Act.ASSIGN, rf"\b{_MARK}(?: (?:for|on) {_NAME}[:,]|[:,] ?(?P<other>[A-Z]\w+) (?:to|will)){_TASK}"),
        (Act.ASSIGN, rf"\b{_NAME},?{_ASIDE} {_ASK}{_TASK}"),
        (Act.ASSIGN, rf"\b{_ASK}{_TASK}, {_NAME}[?.]?$"),
        (
            Act.ASSIGN,
            rf"\b{_NAME},? (?:is (?:that|this) something you|(?:will|would|can|could) you\?|(?:it|that)['’]s yours)",
        ),
        (Act.ASSIGN, rf"\b(?:let['’]s have|I['’]d like|I want|I need|can|could|I['’]ve asked) {_NAME}(?: to)?{_TASK}"),
        (Act.ASSIGN, rf"\b{_NAME}(?:,? (?:you )?(?:{_OWNS}|take|own)) (?P<task>(?:it|that|this|over)\b(?! away).*)"),
        (Act.ASSIGN, rf"\b(?:give|hand|pass|reassign)(?P<object> [^,.]+?)(?: over)? to {_NAME}(?: instead|[,.]|$)"),
        (Act.ASSIGN, rf"\b(?:goes|moves|over) to {_NAME}(?: instead| then|[,.]|$)"),
        (Act.ASSIGN, rf"\b{_NAME}(?: {_OWNS}|, you(?: own|['’]re on))(?P<owned>){_TASK}"),
        (Act.ASSIGN, rf"\b{ROLE}(?:,? you)?{_OUGHT}{_TASK}"),
        (Act.ASSIGN, rf"\b{_NAME}(?:, who [^,]+| (?:from|in) \w+)?,?{_OUGHT}{_TASK}"),
        (
            Act.ASSIGN,
            rf"^{_NAME}(?: to|,{_ASIDE}(?: you| so)?) (?P<task>(?:{_VERB}|give|make|take|look|find|talk|tell) .*)",
        ),
        (Act.ASSIGN, rf"^(?P<task>(?:{_VERB}|give|make|look|find) .*), {_NAME}(?:, please)?[.?]$"),
        (Act.ASSIGN, rf"\b{_NAME}, (?P<task>the [^,]+) (?:is|are) (?:yours|on you)"),
        (Act.ASSIGN, rf"\b{_NAME}, (?:that|this|it)(?: one)?(?:['’]s| is)(?: all)? (?:for you|yours|on you)"),
        (Act.ASSIGN, rf"\b(?P<pronoun>s?he)(?:{_WILL}|(?:['’]s| has)? (?:agreed|promised) to| said s?he['’]d){_TASK}"),
        (Act.PROMISE, rf"\bI(?:{_WILL}| (?:plan|promise|intend) to){_TASK}"),
        (Act.PROMISE, r"\b(?:I can|let me) (?P<task>(?:do|take|handle|own|grab|pick|cover)\b.*)"),
        (Act.PROMISE, r"\b(?:leave|give|hand|put)(?P<object> [^,.]+?) (?:to|with|on) me\b|\bput me down\b"),
        (
            Act.PROMISE,
            r"\b(?:that|it|this)(?: one)?(?:['’]s| is) (?:mine|on me|me\.)|^I (?:will|can)\.|\bI['’]m on it\b",
        ),
        (Act.PROMISE, r"^(?P<task>(?:the|those) .*) (?:is|are) (?:mine|on me)\b"),
        (Act.PROMISE, r"\b(?:you['’]ll (?:get|have)|expect) (?P<wanted>(?:the|an?|my) [^,]+ from me.*)"),
        (Act.ASSIGN, rf"\b{_NAME}, (?:can|could) (?:I|we) (?:get|have) (?P<wanted>(?:the|an?|your) .*)"),
        (Act.REQUEST, rf"\b{_ASK}{_TASK}"),
        (Act.NOTED, rf"\b{_MARK}\b(?:[^:.]{{0,40}}:|[^:,.]{{0,30}},){_TASK}"),
        (
            Act.OFFER,
            rf"\b(?:I(?: can|(?: still| also)? (?:need|have) to|['’]d better)|let me|(?:want me|happy) to"
            rf"|shall I){_TASK}",
        ),
        (
            Act.OFFER,
            r"\bI(?:['’]m| am) (?P<task>(?:send|writ|finish|ship|do|work|fix|updat|draft|deploy|tak|review|present"
            r"|test|prepar|publish|run+)ing .*)"
            r"|\bI (?:still )?(?P<other_task>owe .*)",
        ),
        (
            Act.NEED,
            rf"\b(?:(?:we|someone|somebody|everyone|everybody)(?:{_OUGHT}| can all)|let['’]s"
            rf"|we need (?:someone|somebody) to"
            rf"|who(?: can| will| wants to|['’]s going to|['’]s(?= \w+ing ))"
            rf"|(?:can|could) (?:someone|somebody|anyone)(?: else)?){_TASK}",
        ),
        (
            Act.NEED,
            r"(?P<task>(?:^an?|\b(?:the|our|all)) [^,:]+ (?:(?:needs?|ha(?:s|ve)(?: got)?) to|must|should) (?:be"
            r"|get|go) \w+.*)",
        ),
        (Act.NEED, r"(?P<task>\b(?:the|our) [^,:]+ needs? \w+ing\b.*)"),
        (
            Act.NEED,
            r"\b(?:we|I)(?:['’]ll|['’]re (?:gonna|going to)| still| also)? need (?P<wanted>(?:the|an?|your) .*)",
        ),
        (Act.NEED, rf"^(?P<task>{_VERB} (?:the|an?|our|your|out|up) .*)"),
    )
]
_NEXT_CLAUSE = re.compile(
    r"(?:,? (?:and|but|so|then|plus|while)(?: then| also)?|[,;]) "
    r"(?=(?:I|s?he|[A-Z][a-z]+)(?:['’]ll| will|(?:['’][ms]| is)(?: also)? going to"
    r"|, (?:please|can you|could you|you)|(?<=[a-z]{3}) to ))"
    r"|; |,? and (?=(?:can|could) you |please )"
)
_SECOND_TASK = re.compile(
    rf"(?:, and| and then|, then|,? and also|(?<=day) and"
    rf"|(?<=row) and) (?=(?:then |also )?(?:{_VERB}|draw) (?:(?:up|out) )?(?!it\b|them\b|that\b|you\b|me\b)\w+ )"
)
_SOFTENERS = re.compile(
    r"(?:(?:please|just|also|then|now|quickly|definitely|personally|first|all|still|go ahead and|go off and"
    r"|try (?:to|and)"
    r"|have to|need to(?= )|be able to|make sure (?:to|I|you)|sort of|kind of),? )+",
    re.I,
)
# What people do during a meeting, or merely are and feel, is no task.
_NO_TASK = re.compile(
    r"(?:be(?! (?!going|gonna)\w+ing\b)|not|never|say|see|hear|know|think|like|want|need|love|agree|admit|guess|bet"
    r"|mean|remember|wait|start (?:with|by|off|at)|begin|skip|repeat|explain|mention|tell (?:you|us|me)"
    r"|show (?:you|us|me)"
    r"|move on|go (?:on|first|next|back|ahead|with|for|through|over|into|off|and|to|a?round)|come (?:back|to)"
    r"|get (?:back )?to|get your|work (?:fast|through)|hand over|pass|let (?!\w+(?: \w+)? know)"
    r"|(?:keep|make) (?:it|this) (?:short|brief|simple|quick)"
    r"|(?:share|stop sharing) (?:my|your|the) screen|(?:pull|bring|put) (?:it |that )?up"
    r"|(?:turn|switch) (?:\w+ )?(?:my|the|your) (?:camera|video|mic)|walk (?:you|us)"
    r"|give (?:you|us) an? (?:quick|minute)"
    r"|take (?:it away|a (?:seat|break|second|minute|moment)|you|us|notes|the minutes|your word"
    r"|the (?:credit|blame))|talk (?:about|you)"
    r"|speak|introduce"
    r"|mute|notice|find (?:that|it)|(?:close|shut|open|get) the (?:door|window|lights?)|kick (?:us |things )?off"
    r"|recap|sum"
    r"|have(?! (?:a (?:look|word)|(?:it|that|them)\b|.* (?:ready|done|finished|\w+ed|by|over|out|to you|for you)\b))"
    r"|stop|leave|miss|join|cover(?! (?:it|that))|live with|give (?:you|everyone|everybody) .*back|meet you|wrap)\b",
    re.I,
)
_DURING_THE_MEETING = re.compile(
    r"\b(?:here|white ?board|slides?(?= |$)(?! (?:to|by|for|deck))|while we['’]re|at the end(?! of)"
    r"|in (?:\w+ ){1,4}minutes?"
    r"|(?:for a|one) (?:second|sec|moment|minute)|in(?:to)? the chat|on(?: the)? screen|as we go)\b",
    re.I,
)
_OPEN_QUESTION = re.compile(r"(?:what|how|why|where|which|when)\b(?! about you| don).*\?$", re.I)
_POINTS_BACK = re.compile(
    r"(?:do|take(?: care of| over)?|handle|own|pick|grab|cover|get(?: on)?|look (?:into|after)|have|sort)? ?"
    r"(?:it|that|this|so|over|them|those)(?: one| up| over| on| in| out| all| done| ready| finished| to you| myself)*"
    r"(?=[,.?!]|$| (?:by|on|before|today|tonight|tomorrow|this|next|instead|then|from|for|at|off|right|as|\w+day)\b)",
    re.I,
)
_CHATTER = re.compile(
    r"(?:[,;] (?=(?:and |but |so )?(?:I|we|you|it|they|that|those|these|there|he|she|half|should|would|will you|due"
    r"|if|in case|same|happy)\b)"
    r"|,? (?:because|['’]cause|since) ).*",
    re.I,
)
_NOT_A_PERSON = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|july|\w+ber|tomorrow", re.I)
# Departments, and common Chinese names that the dictionary knows only as words.
_ALSO_WORDS = {
    *("marketing", "sales", "legal", "finance", "design", "engineering", "support"),
    *("wen", "ping", "fang", "tang", "song", "sun", "hang", "bin", "yin", "gang", "min", "fan"),
}


def english_clauses(sentence: str, people: Collection[str]) -> list[Clause]:
    """`people` are names known to be persons', in lower case."""
    clauses: list[Clause] = []
    for text in _NEXT_CLAUSE.split(sentence):
        cue = _cue(text, people, sentence[: sentence.index(text)])
        first, *others = _SECOND_TASK.split(text) if cue and cue.task else [text]
        if cue and others and (own := _cue(first, people, "")):
            clauses += [Clause(first, own), *(Clause(o, Cue(own.act, _trimmed(o), own.name, own.lead)) for o in others)]
        else:
            clauses.append(Clause(text, cue))
    return clauses


def _cue(clause: str, people: Collection[str], before: str) -> Cue | None:
    if _OPEN_QUESTION.match(clause):
        return None
    for act, pattern in _FORMS:
        position = 0
        while found := pattern.search(clause, position):
            position = found.start() + 1
            parts, lead = found.groupdict(), clause[: found.start()]
            name = parts.get("name") or parts.get("other")
            if parts.get("pronoun"):
                name = next(
                    (w for w in reversed(re.findall(r"\b[A-Z][a-z]+", before + lead)) if _is_person(w, people)), "I"
                )
            if name and not _is_person(name, people):
                continue
            task = (
                parts.get("task")
                or parts.get("other_task")
                or (
                    parts.get("wanted")
                    and f"{'get' if act is Act.NEED else 'deliver'} {parts['wanted'].replace(' from me', '')}"
                )
                or ""
            )
            task = task[softeners.end() :] if (softeners := _SOFTENERS.match(task)) else task
            task = _GERUND.sub(lambda word: _BASE_FORMS.get(stem(word[0]), word[0]), task)
            if not task or _POINTS_BACK.match(task):
                if act in (Act.NEED, Act.NOTED):
                    continue
                return Cue(act, "", name, lead + (parts.get("object") or ""))
            if parts.get("owned") is not None:
                if " " not in _trimmed(task).rstrip(",."):  # "Wen handles invoicing" is a job, and no task
                    continue
                return Cue(act, f"take charge of {_trimmed(task)}", name, lead)
            verb, task = task.split()[0].lower(), _trimmed(task)
            if (
                name
                and verb not in VERBS
                and not (name.split()[0].lower() in people or is_known_name(name) or " " in name)
            ):
                continue  # "Postgres will keep the log"
            if _DURING_THE_MEETING.search(task):
                return None
            is_a_clause = verb in ("the", "our", "all", "a", "an") and (
                act in (Act.NEED, Act.NOTED) or found.end("task") < found.end()
            )
            if not _NO_TASK.match(task) and (
                not is_function_word(verb) or is_a_clause or verb in ("do", "get", "be", "have", "let")
            ):
                return Cue(act, re.sub(r"^be (work|look|do)ing\b", r"\1", task), name, lead)
    return None


def _trimmed(task: str) -> str:
    return _CHATTER.sub("", task)


def _is_person(name: str, people: Collection[str]) -> bool:
    first = name.split()[0]
    if first.lower() in people or re.fullmatch(ROLE, name, re.I):
        return True
    if is_function_word(first) or _NOT_A_PERSON.fullmatch(first):
        return False
    return is_known_name(first) or not is_common_word(first) or first.lower() in _ALSO_WORDS
