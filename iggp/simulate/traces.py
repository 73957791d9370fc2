"""Many traces as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from iggp.simulate.engine import View
from iggp.simulate.jit import Ids, Longs
from iggp.simulate.rows import Rows


@dataclass(frozen=True)
class Traces:
    """A row a step, trace after trace. Numbers are those of the engine's vocabulary."""

    lengths: Longs  # of each trace
    states: Rows
    view: View  # its `legal` is empty unless it was asked for, as it can dwarf the rest
    does: Ids  # a column a role; -1 in a trace's last step
    moved: Rows  # the rules that fired for the step's move

    @staticmethod
    def stack(parts: Sequence["Traces"]) -> "Traces":
        if len(parts) == 1:
            return parts[0]
        return Traces(
            np.concatenate([part.lengths for part in parts]),
            Rows.stack([part.states for part in parts]),
            View.stack([part.view for part in parts]),
            np.concatenate([part.does for part in parts]),
            Rows.stack([part.moved for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.lengths)

    @property
    def starts(self) -> Longs:
        """The row of each trace's first step."""
        return np.cumsum(self.lengths) - self.lengths

    @property
    def owners(self) -> Longs:
        """The trace of each row."""
        return np.repeat(np.arange(len(self), dtype=np.int64), self.lengths)

    @property
    def depths(self) -> Longs:
        """How many moves led to each row."""
        return np.arange(len(self.states)) - np.repeat(self.starts, self.lengths)

    def of_rows(self, rows: Longs, lengths: Longs) -> "Traces":
        states, view, moved = self.states.take(rows), self.view.take(rows), self.moved.take(rows)
        return Traces(lengths, states, view, self.does[rows], moved)

    def take(self, traces: ArrayLike) -> "Traces":
        chosen = np.asarray(traces, np.int64)
        return self.of_rows(ranges(self.starts[chosen], self.lengths[chosen]), self.lengths[chosen])


def ranges(starts: Longs, lengths: Longs) -> Longs:
    """`start, start + 1, ...` for each start and length, one after the other."""
    shift: Longs = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
    return shift + np.arange(len(shift), dtype=np.int64)
