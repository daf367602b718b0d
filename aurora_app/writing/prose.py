"""Finding the sentences of a text, apart from its Markdown structure and its code."""

import re
from collections.abc import Iterator

from aurora_app.language.facts import LITERAL
from aurora_app.language.sentences import sentence_spans

LONGEST_SENTENCE = 500
_FRONT_MATTER = re.compile(r"---\r?\n(?:[\w-]+:.*\n)(?:.*\n){0,100}?---[ \t]*\r?(?:\n|$)")
_FENCE = re.compile(r"[\s>]*(`{3,}(?!.*`)|~{3,}|\$\$\s*$)")
_MARKER = re.compile(r"\s*(?:>\s*)*(?P<own>#{1,6}\s+|(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?|\d+、)?")
_NO_PROSE = re.compile(r"[\W_]*$|\[[^\]]+\]:\s|</?\w[^>]*>\s*$")
_WRAPPED_WIDTH = 50  # a shorter line ended because its writer ended it


def prose_spans(text: str) -> list[tuple[int, int]]:
    spans = []
    for start, end in _blocks(text):
        # A full stop inside code or an address ends nothing.
        masked = LITERAL.sub(lambda found: "#" * len(found[0]), text[start:end])
        for first, last in sentence_spans(masked, LONGEST_SENTENCE):
            if re.search(r"[^\W\d_]{2}", masked[first:last]):
                spans.append((start + first, start + last))
    return spans


def _blocks(text: str) -> Iterator[tuple[int, int]]:
    """Runs of prose: a paragraph, a heading, a list item or a table's cell."""
    front = _FRONT_MATTER.match(text)
    fence = ""
    block: tuple[int, int] | None = None
    continues = in_list = False
    for found in re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)").finditer(text, front.end() if front else 0):
        line, start = found[1], found.start()
        marker = _MARKER.match(line)
        assert marker
        body = line[marker.end() :]
        opening = _FENCE.match(line)
        indented_code = line.startswith(("    ", "\t")) and not in_list and not continues and not marker["own"]
        is_prose = not (fence or opening or indented_code or _NO_PROSE.match(body))
        if opening and (not fence or opening[1].startswith(fence)):
            fence = "" if fence else opening[1].strip()
        if block and is_prose and continues and not marker[0].strip() and not body.startswith("|"):
            block = (block[0], start + len(line))
        else:
            if block:
                yield block
            block = None
            if is_prose and body.startswith("|"):
                cells = re.finditer(r"(?:\\\||`[^`]*`|[^|])+", line)
                yield from ((start + cell.start(), start + cell.end()) for cell in cells)
            elif is_prose:
                block = (start + marker.end(), start + len(line))
        continues = bool(block) and len(line) >= _WRAPPED_WIDTH and "#" not in marker[0]
        if body.strip() and not line[:1].isspace():
            in_list = bool(marker["own"]) and "#" not in marker[0]
    if block:
        yield block
