"""Minutes of real meetings against the summaries that people wrote, beside extractive baselines of equal length."""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from common import Results, arguments

from aurora_app import Assistant
from aurora_app.language.words import WORD, content_terms, stem
from aurora_app.meetings.export.documents import markdown
from aurora_app.meetings.export.outline import outline
from aurora_app.meetings.export.transcripts import TranscriptFormat, export_transcript
from aurora_app.meetings.result import Segment, Transcript
from aurora_app.meetings.statements import statements


def rouge(reference: str, text: str, n: int) -> float:
    """F1 on stemmed words."""

    def grams(source: str) -> Counter[tuple[str, ...]]:
        words = [stem(word) for word in WORD.findall(source)]
        return Counter(zip(*(words[index:] for index in range(n)), strict=False))

    wanted, given = grams(reference), grams(text)
    return 2 * (wanted & given).total() / (wanted.total() + given.total())


def text_rank(sentences: Sequence[str]) -> list[int]:
    """Mihalcea and Tarau's: PageRank on the words that sentences share."""
    terms = [set(content_terms(sentence)) for sentence in sentences]
    links = np.array([[len(a & b) / np.log(len(a) * len(b) + 2) * (a is not b) for b in terms] for a in terms])
    links /= np.maximum(links.sum(axis=0), 1e-9)
    rank = np.ones(len(terms))
    for _ in range(50):
        rank = 0.15 + 0.85 * links @ rank
    return list(np.argsort(-rank))


def first_words(sentences: Sequence[str], order: Sequence[int], count: int) -> str:
    return " ".join(WORD.findall(" ".join(sentences[index] for index in order))[:count])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the evaluation data's folder")
    parser.add_argument("--only", default="*", help="a pattern for the meetings' names")
    parser.add_argument("--show", action="store_true", help="print the minutes")
    options, results = parser.parse_args(), Results()
    scores: dict[str, list[list[float]]] = {}
    lines = strays = 0
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as home, Assistant(home=home) as assistant:
        for path in sorted((options.data / "meeting-text-en").glob(f"{options.only}.json")):
            meeting = json.loads(path.read_bytes())
            segments = tuple(Segment(t["start"], t["end"], t["speaker"], t["text"]) for t in meeting["turns"])
            subtitles = Path(home) / f"{path.stem}.vtt"
            subtitles.write_text(export_transcript(Transcript("en", None, segments), TranscriptFormat.VTT), "utf-8")
            minutes = assistant.minutes(subtitles)
            if options.show:
                print(markdown(minutes).partition("## Evidence")[0], flush=True)
            for line in (line for block in outline(minutes) for _, line in block.lines):
                lines += 1
                strays += not line.evidence or not all(any(map(e.is_in, minutes.transcript)) for e in line.evidence)
            summary = " ".join(p.text for p in (*minutes.overview, *(p for t in minutes.topics for p in t.points)))
            sentences, length = [statement.text for statement in statements(segments)], len(WORD.findall(summary))
            longest = sorted(range(len(sentences)), key=lambda index: -len(sentences[index]))
            texts = {
                "aurora": summary,
                "text_rank": first_words(sentences, text_rank(sentences), length),
                "longest": first_words(sentences, longest, length),
            }
            for name, text in texts.items():
                scores.setdefault(name, []).append([rouge(meeting["summary"], text, n) for n in (1, 2)])
    for name, rows in scores.items():
        results[f"{name}_rouge_1"], results[f"{name}_rouge_2"] = np.mean(rows, axis=0).tolist()
    results["lines"], results["lines_with_a_stray_quote"] = lines, strays
    results["seconds_a_meeting"] = (time.monotonic() - began) / len(scores["aurora"])
    results.finish(options.json)


if __name__ == "__main__":
    main()
