"""A streaming clean-up of free text: lists to Markdown, `key: value` runs to YAML, a language on code fences."""

import json
import re
from collections.abc import Iterable, Iterator

_BULLET = re.compile(r"^(\s*)[•·●▪◦‣]\s*")
_NUMBER = re.compile(r"^(\s*)[(（]?(\d{1,3})(?:[)）] ?|、)(?=\S)")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})\s*([^`\s]*)\s*$")
_PAIR = re.compile(r"([^\W\d_][\w-]{0,20}(?: [\w-]{1,20}){0,2})(?:: |：)(\S.{0,100})$")
_UNDECIDED = re.compile(
    r"\s*(?:[(（]?\d{0,3}[)）、]? ?|[•·●▪◦‣]\s*|[`~].*)$|[^\W\d_][\w-]{0,20}(?: [\w-]{0,20}){0,2}[:：]? ?$"
)
_PLAIN_SCALAR = re.compile(r"(?!(?:y|n|yes|no|on|off|null)$)[^\W\d_][\w ./@()-]*$|-?(?:0|[1-9]\d*)(?:\.\d+)?$", re.I)
_SHORTEST_RUN = 3
_LINES_TO_GUESS_FROM = 3
_LANGUAGES = {
    "c": r"^#include|\bint main\(",
    "python": r"^\s*(?:def \w+\(|class \w+.*:$|import \w+[\w., ]*$|from [\w.]+ import|print\(|for \w+ in .*:$)",
    "go": r"^package \w+$|^func ",
    "rust": r"\bfn \w+\(|^use \w+::",
    "java": r"\bpublic (?:static|class)\b",
    "javascript": r"\b(?:const|let|var) \w+ =|\bfunction\b|=>|console\.",
    "sql": r"(?i)^\s*(?:select\b|insert into|create table|update \w+ set|delete from)",
    "html": r"^\s*<[!a-z]",
    "json": r'^\s*[\[{]\s*(?:"|\{|$)',
    "bash": r"^(?:#!/|\$ |(?:sudo|cd|ls|git|pip|npm|apt|curl|docker|echo|export) )",
    "yaml": r"^[\w-]+:(?: \S|$)",
}


def tidied(pieces: Iterable[str]) -> Iterator[str]:
    """Only the start of a line, a run of pairs and the first lines of unlabelled code are ever held back."""
    tidy = _Tidy()
    for piece in pieces:
        if ready := "".join(tidy.push(part) for part in re.findall(r"[^\n]*\n|[^\n]+", piece)):
            yield ready
    if rest := tidy.finish():
        yield rest


class _Tidy:
    def __init__(self) -> None:
        self._line = ""
        self._passing = False  # the line's start has gone out, so its rest follows at once
        self._fence = ""
        self._unlabelled: list[str] = []
        self._pairs: list[str] = []

    def push(self, text: str) -> str:
        if self._passing:
            self._passing = not text.endswith("\n")
            return text
        self._line += text
        is_whole = self._line.endswith("\n")
        could_be_pair = not self._fence and _PAIR.match(self._line)
        if not is_whole and (self._unlabelled or could_be_pair or _UNDECIDED.match(self._line)):
            return ""
        line, self._line, self._passing = self._line, "", not is_whole
        return self._take(line)

    def finish(self) -> str:
        last = self._take(self._line) if self._line else ""
        return last + self._release_pairs() + self._release_code()

    def _take(self, line: str) -> str:
        fence = _FENCE.match(line)
        if self._fence:
            if closes := bool(fence and fence[1].startswith(self._fence) and not fence[2]):
                self._fence = ""
            if not self._unlabelled:
                return line
            self._unlabelled.append(line)
            return self._release_code() if closes or len(self._unlabelled) > _LINES_TO_GUESS_FROM else ""
        if _PAIR.match(line):
            self._pairs.append(line)
            return ""
        before = self._release_pairs()
        if fence:
            self._fence = fence[1]
            if not fence[2]:
                self._unlabelled = [line]
                return before
        return before + _NUMBER.sub(r"\1\2. ", _BULLET.sub(r"\1- ", line))

    def _release_code(self) -> str:
        if not self._unlabelled:
            return ""
        (opening, *lines), self._unlabelled = self._unlabelled, []
        code = "".join(lines)
        language = next((name for name, sign in _LANGUAGES.items() if re.search(sign, code, re.M)), "text")
        return f"{opening.rstrip()}{language}\n{code}"

    def _release_pairs(self) -> str:
        lines, self._pairs = self._pairs, []
        pairs = {found[1]: found[2] for line in lines if (found := _PAIR.match(line))}
        if len(lines) < _SHORTEST_RUN or len(pairs) < len(lines):  # keys that repeat are a dialogue
            return "".join(lines)
        return "```yaml\n" + "".join(f"{_scalar(key)}: {_scalar(text)}\n" for key, text in pairs.items()) + "```\n"


def _scalar(text: str) -> str:
    text = text.strip()
    return text if _PLAIN_SCALAR.match(text) else json.dumps(text, ensure_ascii=not text.isprintable())
