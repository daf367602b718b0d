"""Who speaks when, and what each voice is called."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count as counting

import numpy as np

from aurora_app.meetings.result import Segment, Voice
from aurora_app.meetings.wording import is_unnamed, say
from aurora_engine.arrays import Floats
from aurora_engine.speech.clustering import LIKENESS, centres, cluster
from aurora_engine.speech.voiceprints import Voiceprint, Voiceprinter

MICROPHONE, SYSTEM = 0, 1


class TrackSpeakers:
    """With no voiceprints, a call's two tracks still tell the user from the others."""

    voices: tuple[Voice, ...] = ()

    def __init__(self, is_call: bool, language: str) -> None:
        self._names = (say("me", language), say("others", language)) if is_call else (None, None)

    def at(self, track: int, seconds: float) -> str | None:
        return self._names[track]


class VoiceSpeakers:
    def __init__(
        self,
        prints: Sequence[Voiceprint],
        model: Voiceprinter,
        count: int | None,
        remembered: Sequence[Voice],
        language: str,
    ) -> None:
        likeness = LIKENESS[model.family]
        self._tracks = {track: [p for p in prints if p.track == track] for track in sorted({p.track for p in prints})}
        self._starts = {track: [p.start for p in own] for track, own in self._tracks.items()}
        # Nobody is on both sides of a call, so each is judged alone. The far side takes what is left of a count.
        is_call = len(self._tracks) > 1
        labels = {}
        means: dict[tuple[int, int], Floats] = {}
        for track, own in self._tracks.items():
            wanted = count and max(1, count - len(means))
            labels[track] = cluster(own, likeness, None if is_call and track == MICROPHONE else wanted)
            if is_call and count and track == MICROPHONE and labels[track].max() + 1 >= count:
                labels[track] = cluster(own, likeness, max(1, count - 1))
            for label, mean in enumerate(centres(np.array([p.vector for p in own], np.float32), labels[track])):
                means[track, label] = mean
        known = [voice for voice in remembered if voice.model == model.model_id]
        pairs = [(float(mean @ np.array(v.vector)), key, v.name) for key, mean in means.items() for v in known]
        names: dict[tuple[int, int], str] = {}
        for score, key, name in sorted(pairs, reverse=True):
            if score >= likeness.known and key not in names and name not in names.values():
                names[key] = name
        if is_call and labels[MICROPHONE].max() == 0:
            names.setdefault((MICROPHONE, 0), say("me", language))
        numbered = (say("speaker", language).format(number) for number in counting(1))
        for track, label in sorted(
            means, key=lambda key: self._starts[key[0]][int((labels[key[0]] == key[1]).argmax())]
        ):
            if (track, label) not in names:
                names[track, label] = next(name for name in numbered if name not in names.values())
        self._names = {track: [names[track, label] for label in own] for track, own in labels.items()}
        self.voices = tuple(
            Voice(names[key], model.model_id, tuple(round(x, 4) for x in mean.tolist())) for key, mean in means.items()
        )

    def at(self, track: int, seconds: float) -> str | None:
        return self._names[track][max(0, bisect_right(self._starts[track], seconds) - 1)]

    def during(self, start: float, end: float) -> str | None:
        """The voice, on any track, whose speech fits that time best."""
        seconds: dict[str, float] = defaultdict(float)
        for track, own in self._tracks.items():
            starts = self._starts[track]
            for index in range(max(0, bisect_right(starts, start) - 1), bisect_right(starts, end)):
                seconds[self._names[track][index]] += max(0, min(end, own[index].end) - max(start, own[index].start))
        return max(seconds, key=seconds.__getitem__, default=None)


def numbered_in_order(
    segments: Sequence[Segment], voices: Sequence[Voice], language: str
) -> tuple[list[Segment], tuple[Voice, ...]]:
    """A voice that has no line of its own is left out, and leaves no hole in the numbers."""
    heard = dict.fromkeys(segment.speaker for segment in segments if segment.speaker)
    numbered = [name for name in heard if is_unnamed(name) and name[-1].isdigit()]
    names = {name: say("speaker", language).format(number) for number, name in enumerate(numbered, 1)}
    renamed = [replace(s, speaker=names[s.speaker]) if s.speaker in names else s for s in segments]
    return renamed, tuple(replace(v, name=names.get(v.name, v.name)) for v in voices if v.name in heard)
