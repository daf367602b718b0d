"""When each token was spoken, by warping the decoder's attention onto the sound."""

import numpy as np

from aurora_engine.arrays import Array, Floats


def token_frames(scores: Floats) -> Array:
    """`scores` is [head, token, frame], before the softmax. Returns the frame at which each token begins."""
    weights = np.exp(scores - scores.max(axis=2, keepdims=True))
    weights /= weights.sum(axis=2, keepdims=True)
    weights = (weights - weights.mean(axis=1, keepdims=True)) / (weights.std(axis=1, keepdims=True) + 1e-9)
    padded = np.pad(weights.mean(axis=0), ((0, 0), (2, 2)), "edge")
    costs = -np.median(np.lib.stride_tricks.sliding_window_view(padded, 5, axis=1), axis=2)
    # totals[t, f] is the cheapest path on which token t has lasted to frame f; entries[t, f] is where it began.
    sums = np.cumsum(costs, axis=1)
    frames = np.arange(costs.shape[1])
    totals, entries = sums[0], np.zeros(costs.shape, int)
    for token in range(1, len(costs)):
        entering = np.concatenate([[np.inf], totals[:-1]]) - (sums[token] - costs[token])
        cheapest = np.minimum.accumulate(entering)
        entries[token] = np.maximum.accumulate(np.where(entering <= cheapest, frames, 0))
        totals = cheapest + sums[token]
    starts, frame = np.zeros(len(costs), int), frames[-1]
    for token in reversed(range(1, len(costs))):
        starts[token] = entries[token, frame]
        frame = max(0, starts[token] - 1)
    return starts
