"""What a glossary does to errors in its terms, and to errors elsewhere."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from common import Results, arguments
from rapidfuzz.distance import Levenshtein
from speech_data import clips, joined, units, write_wav

from aurora_app import Assistant
from aurora_app.language.words import is_common_word

SCRIPT = Path(__file__).with_name("terms") / "meeting.txt"
_TERM = re.compile(r"\{([^|}]*)[^}]*\}")


def errors(marked: str, heard: str) -> tuple[int, set[int]]:
    """How many of the terms in braces are wrong, and which other words of the reference are."""
    reference: list[str] = []
    terms = []
    for index, part in enumerate(_TERM.split(marked)):
        terms += [range(len(reference), len(reference) + len(units(part)))] * (index % 2)
        reference += units(part)
    wrong = {step.src_pos for step in Levenshtein.editops(reference, units(heard)) if step.tag != "insert"}
    return sum(not wrong.isdisjoint(term) for term in terms), wrong - {index for term in terms for index in term}


def compare(
    assistant: Assistant, name: str, sound: Path, marked: str, glossary: Path, results: Results, show: bool
) -> None:
    plain, helped = assistant.transcribe(sound), assistant.transcribe(sound, glossary=glossary)
    (before, others_before), (after, others) = (
        errors(marked, " ".join(s.text for s in t.segments)) for t in (plain, helped)
    )
    results[f"{name}_term_errors"] = f"{before} without, {after} with, of {len(_TERM.findall(marked))}"
    results[f"{name}_other_errors"] = (
        f"{len(others_before)} without, {len(others)} with, {len(others - others_before)} new"
    )
    if show:
        for transcript in (plain, helped):
            print(
                *(f"{s.text}{''.join(f' [{c.before}]' for c in s.corrections)}" for s in transcript.segments),
                flush=True,
            )


def glossary_of(marked: str, path: Path) -> Path:
    terms: Sequence[str] = list(dict.fromkeys(_TERM.findall(marked)))
    path.write_text("\n".join(terms), encoding="utf-8")
    return path


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--data", type=Path, help="the evaluation data's folder")
    parser.add_argument("--show", action="store_true", help="print the transcripts")
    options, results = parser.parse_args(), Results()
    with tempfile.TemporaryDirectory() as folder, Assistant(home=folder) as assistant:
        marked = " ".join(line.partition(": ")[2] for line in SCRIPT.read_text(encoding="utf-8").splitlines())
        compare(
            assistant,
            "synthetic",
            SCRIPT.with_suffix(".opus"),
            marked,
            SCRIPT.with_name("glossary.csv"),
            results,
            options.show,
        )
        for name in ("speech-en", "speech-zh") if options.data else ():
            spoken = clips(options.data / name)
            if name == "speech-en":  # its terms are the long words that the dictionary lacks
                texts = [
                    re.sub(r"[a-z]{6,}", lambda w: w[0] if is_common_word(w[0]) else f"{{{w[0]}}}", c.text)
                    for c in spoken
                ]
            else:  # and here every second run of four characters
                texts = [re.sub(r"(\w{4})(\w{0,4})", r"{\1}\2", clip.text) for clip in spoken]
            chosen = [(clip, text) for clip, text in zip(spoken, texts, strict=True) if "{" in text]
            sound = write_wav(Path(folder, f"{name}.wav"), [joined([clip for clip, _ in chosen])[0]])
            marked = " ".join(text for _, text in chosen)
            compare(
                assistant, name, sound, marked, glossary_of(marked, Path(folder, "terms.csv")), results, options.show
            )
    results.finish(options.json)


if __name__ == "__main__":
    main()
