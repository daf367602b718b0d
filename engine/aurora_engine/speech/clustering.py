"""Which voiceprints are in one voice."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aurora_engine.arrays import Array, Floats
from aurora_engine.speech.voiceprints import Voiceprint

_MOST_ESTIMATED = 20
_RUN = 40  # prints in a row; a long meeting is judged from such runs, so memory does not grow with its square
_MOST_RUNS = 50
_APART_S = 1.3  # nearer prints share sound, and would make any group look like one voice
_FEWEST_PRINTS = 5
_SMALLEST_SHARE = 0.01
_SMALL_SHARE, _SMALL_GROUP_BONUS = 0.04, 0.07
_AFTER_A_PAUSE = 0.4


@dataclass(frozen=True)
class Likeness:
    """A model's scale, in cosines."""

    own: float
    """The most that a voice is taken to resemble itself."""
    same: float
    """Two groups are one voice if they resemble each other by this share of what each resembles itself."""
    change: float
    """What a change of speaker must gain."""
    known: float
    """Between the centre of a voice and a remembered one."""


# CAM++'s figures are estimates from its publisher's threshold for one speaker, and have not been measured.
LIKENESS = {"ge2e": Likeness(0.8, 0.9, 0.2, 0.88), "campplus": Likeness(0.7, 0.65, 0.4, 0.6)}


def cluster(prints: Sequence[Voiceprint], likeness: Likeness, count: int | None = None) -> Array:
    """A number for each print's voice, counted in the order of first speaking. The prints are in time order."""
    if len(prints) < 2:
        return np.zeros(len(prints), int)
    runs = [prints[first : first + _RUN] for first in range(0, len(prints), _RUN)]
    chosen = np.unique(np.linspace(0, len(runs) - 1, _MOST_RUNS).round().astype(int))
    sample = [item for index in chosen for item in runs[index]]
    labels = _voices(sample, likeness, count)
    if len(sample) < len(prints):
        labels = _follow(prints, centres(_vectors(sample), labels), likeness)
    _, firsts, numbers = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(firsts))[numbers]


def centres(vectors: Floats, labels: Array) -> Floats:
    sums = np.array([vectors[labels == label].sum(axis=0) for label in np.unique(labels)])
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), np.float32)


def _voices(prints: Sequence[Voiceprint], likeness: Likeness, count: int | None) -> Array:
    """From too many groups, join the two likeliest until the rest are different voices."""
    vectors = _vectors(prints)
    times = np.array([item.start + item.end for item in prints], np.float32) / 2
    apart = (np.abs(times[:, None] - times) > _APART_S).astype(np.float32)
    alike = (vectors @ vectors.T) * apart
    groups = min(len(prints), max(count or 2, min(_MOST_ESTIMATED + 4, len(prints) // 10)))
    labels = _first_groups(vectors, groups)
    while True:
        for _ in range(2):
            followed = _follow(prints, centres(vectors, labels), likeness)
            labels = followed if len(set(followed)) >= (count or 1) else labels
        labels = np.unique(labels, return_inverse=True)[1]
        members = np.eye(labels.max() + 1, dtype=np.float32)[labels]
        sizes, pairs = members.sum(axis=0), members.T @ apart @ members
        if len(sizes) <= (count or 1):
            return labels
        means = (members.T @ alike @ members) / np.maximum(pairs, 1)
        own = np.where(np.diag(pairs) > 0, np.clip(np.diag(means), 0.05, likeness.own), likeness.own)
        shares = np.where(pairs > 0, means / np.sqrt(own[:, None] * own), 1)
        # A person's laughs, or one-word answers, resemble each other more than the rest of that person's speech.
        shares += _SMALL_GROUP_BONUS * (np.minimum(sizes[:, None], sizes) < _SMALL_SHARE * len(prints))
        np.fill_diagonal(shares, -np.inf)
        joined, kept = np.unravel_index(shares.argmax(), shares.shape)
        if shares.max() <= likeness.same:
            if sizes.min() < max(_FEWEST_PRINTS, _SMALLEST_SHARE * len(prints)):
                joined, kept = sizes.argmin(), shares[sizes.argmin()].argmax()
            elif count is None and len(sizes) <= _MOST_ESTIMATED:
                return labels
        labels[labels == joined] = kept


def _first_groups(vectors: Floats, groups: int) -> Array:
    from scipy.cluster.hierarchy import fcluster, linkage

    return np.asarray(fcluster(linkage(vectors, "ward"), groups, "maxclust"))


def _follow(prints: Sequence[Voiceprint], voices: Floats, likeness: Likeness) -> Array:
    """The likeliest run of speakers, where each change has a price (Viterbi)."""
    scores = _vectors(prints) @ voices.T
    totals, stay, came_from = scores[0], np.arange(len(voices)), []
    for before, item, row in zip(prints, prints[1:], scores[1:], strict=False):
        best = int(totals.argmax())
        changed = totals[best] - likeness.change * (1 if item.start - before.end < 0.05 else _AFTER_A_PAUSE)
        came_from.append(np.where(changed > totals, best, stay).astype(np.int8))
        totals = np.maximum(totals, changed) + row
    labels = [int(totals.argmax())]
    for step in reversed(came_from):
        labels.append(int(step[labels[-1]]))
    return np.array(labels[::-1])


def _vectors(prints: Sequence[Voiceprint]) -> Floats:
    return np.array([item.vector for item in prints], np.float32)
