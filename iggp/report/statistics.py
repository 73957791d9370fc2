"""Intervals and tests. The game is the unit, because its tasks are not independent."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 10_000
EXACT_GAMES = 16
FLIPS = 100_000

Floats = NDArray[np.float64]


def bootstrap(sums: Floats, counts: NDArray[np.integer[Any]]) -> Floats:
    """The 95% percentile interval of a mean over tasks, when whole games are resampled.

    `sums` has a row a game and a column a figure; `counts` is each game's number of tasks.
    Returns a row of lower and a row of upper ends. One game gives no interval.
    """
    games = len(counts)
    if games < 2:
        return np.full((2, sums.shape[1]), np.nan)
    picks = np.random.default_rng(0).integers(games, size=(RESAMPLES, games))
    picks += games * np.arange(RESAMPLES)[:, None]
    weights = np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape).astype(float)
    means = weights @ sums / (weights @ counts)[:, None]
    return np.asarray(np.quantile(means, [0.025, 0.975], axis=0))


def sign_flip_test(differences: Floats) -> float:
    """The two-sided p-value of a paired permutation test, given a difference for each game."""
    differences = differences[np.abs(differences) > 1e-9]
    games, observed = len(differences), abs(differences.sum()) - 1e-9
    if games <= EXACT_GAMES:
        signs = (np.arange(2**games)[:, None] >> np.arange(games) & 1) * 2 - 1
        return float(np.mean(np.abs(signs @ differences) >= observed))
    drawn = np.random.default_rng(0).integers(2, size=(FLIPS, games), dtype=np.int8) * 2 - 1
    # The observed signs count as one draw, so that the estimate is never 0.
    return float((np.sum(np.abs(drawn @ differences) >= observed) + 1) / (FLIPS + 1))
