"""A rewrite as word-level changes to its source, each with a reason."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import accumulate

from aurora_app.language.facts import LITERAL
from aurora_app.language.words import WORD, is_common_word, is_function_word, stem
from aurora_app.writing.result import Change, Style

_TOKEN = re.compile(rf"{LITERAL.pattern}|{WORD.pattern}|\s+|.", re.X | re.S)
_TYPOGRAPHY = str.maketrans("‘’“”", "''\"\"")
_STYLE_REASONS = {
    Style.PROOFREAD: "Wording",
    Style.TECHNICAL: "More precise wording",
    Style.CONCISE: "Shorter wording",
    Style.EXPLANATORY: "Clearer wording",
}


def _key(token: str) -> str:
    """Tokens with one key are the same, so the source keeps its own line breaks and quotation marks."""
    return " " if token.isspace() else token.translate(_TYPOGRAPHY)


def find_changes(source: str, rewrite: str, offset: int, style: Style) -> list[Change]:
    old, new = ([found[0] for found in _TOKEN.finditer(text)] for text in (source, rewrite))
    ranges: list[list[int]] = []
    matcher = SequenceMatcher(None, list(map(_key, old)), list(map(_key, new)), autojunk=False)
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if tag == "equal":
            continue
        if ranges and old[ranges[-1][1] : old_start] == [" "]:  # neighbouring words read better as one change
            ranges[-1][1], ranges[-1][3] = old_end, new_end
        else:
            ranges.append([old_start, old_end, new_start, new_end])
    starts = [offset, *(offset + length for length in accumulate(map(len, old)))]
    changes = []
    for old_start, old_end, new_start, new_end in ranges:
        before, after = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        changes.append(Change(starts[old_start], starts[old_end], before, after, _reason(before, after, style)))
    return changes


def apply_changes(source: str, changes: Iterable[Change]) -> str:
    pieces, position = [], 0
    for change in changes:
        pieces += [source[position : change.start], change.after]
        position = change.end
    return "".join([*pieces, source[position:]])


def _reason(before: str, after: str, style: Style) -> str:
    if re.sub(r"\W", "", before) == re.sub(r"\W", "", after):
        return "Spacing" if "".join(before.split()) == "".join(after.split()) else "Punctuation"
    if re.sub(r"\W", "", before).lower() == re.sub(r"\W", "", after).lower():
        return "Capitalisation"
    old, new = WORD.findall(before), WORD.findall(after)
    if len(old) == len(new) and any(word.islower() and not is_common_word(word) for word in old):
        return "Spelling"
    old_stems, new_stems = ({stem(word) for word in words if not is_function_word(word)} for words in (old, new))
    if style is Style.PROOFREAD and (old or new) and old_stems == new_stems:
        return "Grammar"
    return _STYLE_REASONS[style]
