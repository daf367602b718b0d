"""Judging what the model wrote for one sentence."""

import re
from collections import Counter
from difflib import SequenceMatcher, get_close_matches

from aurora_app.language.chinese import language_of
from aurora_app.language.facts import changed_fact
from aurora_app.language.words import content_terms
from aurora_app.writing.result import Style

_PREAMBLE = re.compile(
    r"(?:(?:sure|certainly|of course|okay)\b[,.!]?\s*)?(?:here(?:['’]s| is| are)\b[^:\n]{0,80}"
    r"|(?:the )?(?:correct(?:ed|ion)|revised|rewritten|edited|proofread|concise)\b[^:\n]{0,30}"
    r"|(?:好的[，,]?)?(?:以下是|修改后|润色后|改写后)[^:：\n]{0,20})[:：]\s*",
    re.I,
)
_MARKUP = re.compile(r"[*_\[\]|~#]")
_PROOFREAD_LIKENESS = 0.6
# The least share of the source's terms that stay, and of the rewrite's terms that come from the source.
_OVERLAP = {
    Style.PROOFREAD: (0.6, 0.6),
    Style.TECHNICAL: (0.4, 0.35),
    Style.CONCISE: (0.35, 0.6),
    Style.EXPLANATORY: (0.5, 0.3),
}


def bare_rewrite(source: str, reply: str) -> str:
    """The reply without an introduction, quotation marks around it, or remarks after it."""
    text = reply.strip()
    if not _PREAMBLE.match(source) and (preamble := _PREAMBLE.match(text)) and not re.search("[:：]", source):
        text = text[preamble.end() :]
    text = text.partition("\n")[0].strip()
    if len(text) > 2 and text[0] in '"“' and text[-1] in '"”' and source[0] not in '"“':
        text = text[1:-1]
    return text


def fault(source: str, rewrite: str, style: Style) -> str | None:
    """Why the rewrite must be withheld, or None."""
    if rewrite == source:
        return None
    if not _is_rewrite(source, rewrite, style):
        return "The model wrote something else than a rewrite of this sentence."
    if Counter(_MARKUP.findall(source)) != Counter(_MARKUP.findall(rewrite)):
        return "The rewrite was withheld: it changes the formatting."
    changed = changed_fact(source, rewrite)
    return f"The rewrite was withheld: {changed}." if changed else None


def _is_rewrite(source: str, rewrite: str, style: Style) -> bool:
    if not rewrite or language_of(rewrite) != language_of(source) or rewrite.count("\ufffd") > source.count("\ufffd"):
        return False
    if source.endswith(("?", "？")) and not re.search("[?？]", rewrite):  # an answer
        return False
    likeness = SequenceMatcher(None, source.lower(), rewrite.lower(), autojunk=False).ratio()
    if style is Style.PROOFREAD and likeness < _PROOFREAD_LIKENESS:
        return False
    old, new = set(content_terms(source)), set(content_terms(rewrite))
    kept, grounded = _OVERLAP[style]
    if likeness > (0.85 if style in (Style.PROOFREAD, Style.CONCISE) else 0.5):  # the other two change words freely
        return True
    return _share(old, new) >= kept and _share(new, old) >= grounded and bool(old or likeness > 0.5)


def _share(terms: set[str], among: set[str]) -> float:
    """Misspelt words count as their corrections."""
    found = sum(term in among or bool(get_close_matches(term, among, 1, 0.7)) for term in terms)
    return found / len(terms) if terms else 1.0
