"""Which of a meeting's people a spoken name means."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from aurora_app.language.chinese import TITLED_NAME, has_chinese
from aurora_app.language.words import is_known_name
from aurora_app.meetings.statements import Statement
from aurora_app.meetings.wording import is_unnamed

_SAME_NAME = 0.8


class People:
    def __init__(self, spoken: Sequence[Statement]) -> None:
        self._speakers = list(dict.fromkeys(s.speaker for s in spoken if s.speaker and not is_unnamed(s.speaker)))
        self._heard = Counter(re.findall(r"\b[A-Z][a-z]+", " ".join(statement.text for statement in spoken)))
        self.names = {form for name in self._speakers for form in _forms(name)}

    def meant_by(self, name: str) -> str:
        if not self._speakers:
            return self._usual_spelling(name)
        matches = [speaker for speaker in self._speakers if name.lower() in _forms(speaker)]
        return matches[0] if len(matches) == 1 else _capitalised(name)

    def named_in(self, text: str) -> str | None:
        forms = "|".join(re.escape(name) for name in sorted(self.names, key=len, reverse=True) if len(name) > 1)
        found = re.search(rf"(?<![A-Za-z给跟和])(?<!to )(?<!with )(?:{forms or TITLED_NAME})(?![A-Za-z'’])", text, re.I)
        return self.meant_by(found[0]) if found else None

    def may_be(self, name: str, speaker: str | None) -> bool:
        """小马 may be 马超. Only an answer from 马超 shows that he is."""
        is_titled = re.fullmatch(TITLED_NAME, name) is not None
        return speaker is not None and (name == speaker or (is_titled and speaker[0] in name[:2]))

    def _usual_spelling(self, name: str) -> str:
        """Recognition spells a name in several ways. One that was heard once gives way to a commoner twin."""
        usual = [word for word, count in self._heard.items() if count > 1]
        is_rare = self._heard[name] == 1 and not is_known_name(name)
        return next(iter(get_close_matches(name, usual, 1, _SAME_NAME) if is_rare else []), _capitalised(name))


def _forms(name: str) -> set[str]:
    """The whole name, and the given name, as in `Bo Chen`, `Chen, Bo (Sales)` and 黄建国."""
    name = re.sub(r"\s*[(（].*", "", name).lower() or name
    given = name[1:] if has_chinese(name) and len(name) == 3 else name.rpartition(", ")[2].split()[0]
    return {name, given}


def _capitalised(name: str) -> str:
    name = re.sub(r"^(?:the|our) ", "", name, flags=re.I)
    return name[0].upper() + name[1:]
