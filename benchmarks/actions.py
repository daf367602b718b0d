"""Actions: in the scripted meetings beside this file, and in real ones beside blind picks. No model is needed."""

import json
import random
from collections import Counter
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from common import Results, arguments
from ruamel.yaml import YAML

from aurora_app.language.words import content_terms
from aurora_app.meetings.outcomes.actions import find_actions
from aurora_app.meetings.outcomes.decisions import find_decisions, find_open_questions
from aurora_app.meetings.result import Action, Point, Segment
from aurora_app.meetings.statements import statements

SCRIPTED = Path(__file__).with_name("meetings")
_NEAR_S = 10
_DRAWS = 200
# Words of the reference that say who acts, and not what is to be done.
_DOERS = set(content_terms("team group members project manager industrial designer marketing expert"))


def scripted(folder: Path, show: bool) -> dict[str, str]:
    counts: Counter[str] = Counter()
    for path in sorted(folder.glob("*.yaml")):
        script = YAML(typ="safe").load(path)
        turns = (line.partition(": ") for line in script["transcript"].splitlines())
        spoken = statements([Segment(n, n + 0.9, name, text) for n, (name, _, text) in enumerate(turns, 1)])
        found: dict[str, list[Any]] = {
            "actions": list(find_actions(spoken, script["date"])),
            "decisions": list(find_decisions(spoken)),
            "questions": list(find_open_questions(spoken)),
        }
        for kind, lines in found.items():
            counts.update({f"{kind} listed": len(lines), f"{kind} wanted": len(script[kind])})
            for wanted in script[kind]:
                line = next((line for line in lines if _is(line, wanted)), None)
                is_right = isinstance(line, Action) and (line.owner, line.due) == (wanted["owner"], wanted["due"])
                counts.update({f"{kind} found": line is not None, "right": is_right})
                if line:
                    lines.remove(line)
                if show and (not line or (kind == "actions" and not is_right)):
                    print(path.stem, kind, dict(wanted), "got", line)
            for line in lines if show else ():
                print(path.stem, kind, "not wanted:", line)
    results = {
        kind: "found {} of {}, in {} listed".format(*(counts[f"{kind} {n}"] for n in ("found", "wanted", "listed")))
        for kind in found
    }
    return {**results, "owner_and_date": f"right in {counts['right']} of {counts['actions found']}"}


def _is(line: Action | Point, wanted: dict[str, Any]) -> bool:
    return str(wanted["keyword"]).lower() in line.text.lower() and any(
        e.start in wanted["turns"] for e in line.evidence
    )


def _states(text: str, times: Sequence[tuple[float, float]], action: str, linked: Sequence[dict[str, Any]]) -> bool:
    """Near a linked turn, and with a third of the words that say what is to be done."""
    wanted = set(content_terms(action)) - _DOERS
    is_near = any(
        start - _NEAR_S <= turn["end"] and turn["start"] <= end + _NEAR_S for start, end in times for turn in linked
    )
    return is_near and len(wanted & set(content_terms(text))) >= len(wanted) / 3


def real(folder: Path, show: bool) -> dict[str, Any]:
    wanted = found = 0
    blind, sizes, draws = 0.0, [], random.Random(0)
    for path in sorted(folder.glob("*.json")):
        meeting = json.loads(path.read_bytes())
        turns = meeting["turns"]
        spoken = statements([Segment(t["start"], t["end"], t["speaker"], t["text"]) for t in turns])
        ours = [(f"{a.owner or ''}: {a.text}", a.evidence) for a in find_actions(spoken, date.today())]
        late = [(s.text, s.evidence) for s in spoken if (s.evidence[0].start or 0) > turns[-1]["end"] - 600]
        sizes.append(len(ours))
        if show:
            print(path.stem, *(f"\n  {evidence[0].start:.0f} {text}" for text, evidence in ours))
        for action, links in zip(meeting["actions"], meeting["action_links"], strict=True):
            linked = [turns[index] for index in links]
            hits = [
                any(
                    _states(text, [(e.start or 0, e.end or 0) for e in evidence], action, linked)
                    for text, evidence in items
                )
                for items in (ours, *(draws.sample(late, 10) for _ in range(_DRAWS)))
            ]
            wanted, found, blind = wanted + bool(links), found + hits[0], blind + sum(hits[1:]) / _DRAWS
            if show:
                print("  found:" if hits[0] else "  missed:", action)
    return {
        "found": f"{found} of {wanted}",
        "blind_picks_found": blind,
        "most_items": max(sizes),
        "mean_items": sum(sizes) / len(sizes),
    }


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--data", type=Path, help="the evaluation data's folder")
    parser.add_argument("--sets", nargs="*", default=sorted(p.name for p in SCRIPTED.iterdir() if p.is_dir()))
    parser.add_argument("--show", action="store_true", help="print the mistakes, and the real meetings' items")
    options, results = parser.parse_args(), Results()
    for name in options.sets:
        for key, value in scripted(SCRIPTED / name, options.show).items():
            results[f"{name}_{key}"] = value
    for key, value in (real(options.data / "meeting-text-en", options.show) if options.data else {}).items():
        results[f"real_{key}"] = value
    results.finish(options.json)


if __name__ == "__main__":
    main()
