"""Proposes longer bodies: tabulates a body's bindings on a sample, scans, and looks ahead."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth import scan, shortlist
from iggp.learners.sleuth.bits import Instances, Ints, count
from iggp.learners.sleuth.clauses import ANY, EQUALS, Body, Lit, next_variable, normal
from iggp.learners.sleuth.cost import LITERAL_BITS, VARIABLE_BITS, Costs
from iggp.learners.sleuth.effort import Effort
from iggp.learners.sleuth.knowledge import MAX_ARITY
from iggp.learners.sleuth.library import Link
from iggp.learners.sleuth.prover import CALL_STEPS, Prover, Solutions

MAX_NEIGHBOURS = 16
MAX_VARIABLES = 18


class Proposal(NamedTuple):
    body: Body
    score: float
    positives: float  # estimated
    negatives: float
    narrows: bool


class Refiner:
    def __init__(
        self,
        prover: Prover,
        costs: Costs,
        links: list[Link],
        effort: Effort,
        rng: np.random.Generator,
    ) -> None:
        self.prover, self.costs, self.effort, self.rng = prover, costs, effort, rng
        self.knowledge, self.arity = prover.knowledge, len(costs.head)
        self.relations: list[int] = []
        self._visible = np.zeros(0, np.int32)
        self._links = links if effort.neighbours else []
        self._noise = rng.integers(0, 2**64, (3, 8 * effort.rows), np.uint64)

    def offer(self, relations: list[int]) -> None:
        """Let bodies use these too. Those of the state go first, to raise the scan's bounds."""
        known = self.knowledge.relations
        self.relations = sorted(self.relations + relations, key=lambda n: known[n].bits is None)

    def reshuffle(self) -> None:
        """Draw the relations for a search, so that one that misleads is sometimes absent."""
        known = [self.knowledge.relations[number] for number in self.relations]
        needed = np.array([r.kind == "given" and r.bits is not None for r in known], np.bool_)
        drawn = self.rng.random(len(known)) >= self.effort.dropout
        self._visible = np.array(self.relations, np.int32)[needed | drawn]

    def propose(self, body: Body, positives: Instances, negatives: Instances) -> list[Proposal]:
        """Refinements of a body that covers just these instances."""
        effort = self.effort
        samples = [(of.sample(2 * effort.rows, self.rng), of.size) for of in (positives, negatives)]
        base = math.log2(positives.size / (positives.size + negatives.size))
        bits, wanted = self.costs.bits(body), 6 + effort.beam
        gainers: list[Proposal] = []
        narrowers: list[Proposal] = []
        seen, scouts = set(), []
        pending = [(body, 0, 0)]
        for extended, depth, first_fresh in pending:
            width = next_variable(extended, self.arity)
            if width > MAX_VARIABLES or (table := self._table(extended, width, samples)) is None:
                continue
            table, variables, neighbours = self._with_neighbours(
                table, extended, first_fresh, depth
            )
            openers = effort.openers[depth] if depth < len(effort.openers) else 0
            lengths = [wanted, 2 * openers, 2 if effort.neighbours and depth < 2 else 0]
            floor = gainers[-1].score if len(gainers) == wanted else 0.0
            lists = shortlist.Lists(
                np.zeros((3, max(lengths))),
                np.zeros((3, max(lengths), shortlist.ARGUMENTS + MAX_ARITY), np.int32),
                np.array([floor, 0.0, narrowers[-1].score if len(narrowers) == 2 else 0.0]),
                np.array(lengths, np.int32),
                effort.recall,
            )
            self.prover.steps += 8 * CALL_STEPS + scan.scan(
                *(self.knowledge.index, self._visible, self.knowledge.join_bits, table),
                *(variables, lists, base, self.costs.bits(extended) - bits),
                effort.patterns * (len(table.masks) + 50) // (2 if depth else 1),
            )
            for which, score, entry in _entries(lists):
                longer = extended + self._literals(entry, width, neighbours)
                if (key := normal(longer, self.arity)) in seen or key == body:
                    continue
                if which == shortlist.OPENERS:
                    if not openers or self._idle(extended, longer[-1], width, entry):
                        continue
                    openers -= 1
                seen.add(key)
                p = entry[shortlist.POSITIVES] * table.positive_weight
                n = entry[shortlist.NEGATIVES] * table.negative_weight
                if which == shortlist.OPENERS:
                    pending.append((longer, depth + 1, width))
                    scouts += [key] * (p > 0.9 * positives.size)
                elif which == shortlist.GAINERS:
                    gainers.append(Proposal(key, score, p, n, False))
                else:
                    narrowers.append(Proposal(key, score, p, negatives.size, True))
            gainers = sorted(gainers, key=lambda proposal: -proposal.score)[:wanted]
            narrowers = sorted(narrowers, key=lambda proposal: -proposal.score)[:2]
            if not depth and any(
                proposal.positives > 0.97 * positives.size
                and proposal.negatives < 0.4 * negatives.size
                for proposal in gainers
            ):
                break  # look-ahead can wait until no step is so plainly good
        for _ in range((effort.beam > 2) + (effort.recall > 0) if scouts else 0):
            # Now and then a rule needs more openers than look-ahead reaches: try some at random.
            scout = scouts[int(len(scouts) * self.rng.random() ** 2)]
            narrowers.append(Proposal(scout, 0.03 * self.rng.random(), positives.size, 0, True))
        return gainers + narrowers

    def _idle(self, body: Body, opener: Lit, width: int, entry: list[int]) -> bool:
        """Whether an opener's variables can only be a constant or repeat what the body knows."""
        widths = self.knowledge.relations[opener.relation].widths
        if all(arg < width or size == 1 for arg, size in zip(opener.args, widths, strict=True)):
            return True
        return not entry[shortlist.BRANCHES] and any(
            lit[:2] == opener[:2]
            and all(
                new >= width or new == old for new, old in zip(opener.args, lit.args, strict=True)
            )
            for lit in body
        )

    def _table(
        self, body: Body, width: int, samples: list[tuple[Instances, int]]
    ) -> shortlist.Table | None:
        (pos, pos_words, pos_weight), (neg, neg_words, neg_weight) = (
            self._bindings(body, width, sample, total) for sample, total in samples
        )
        if not (len(pos.masks) and pos_weight and neg_weight):
            return None
        source = np.concatenate([pos.source, neg.source + pos.done])
        changes = np.ones(len(source) + 1, np.bool_)
        changes[1:-1] = source[1:] != source[:-1]
        return shortlist.Table(
            np.concatenate([pos.values, neg.values]).T.copy(),
            np.concatenate([pos_words, neg_words]),
            np.concatenate([pos.masks, neg.masks]),
            changes[:-1].cumsum(dtype=np.int32) - np.int32(1),
            changes.nonzero()[0].astype(np.int32),
            len(pos.masks),
            pos_weight,
            neg_weight,
        )

    def _bindings(
        self, body: Body, width: int, sample: Instances, total: int
    ) -> tuple[Solutions, Ints, float]:
        """As many as fit, with their words and weight.

        Where a few groups fill the table, groups are thinned so that more of them are seen.
        """
        rows = self.effort.rows
        found = self.prover.solve(body, sample, rows, width)
        for noise in self._noise:
            size = len(sample.masks)
            if found.done >= min(size, rows // 5):
                break
            # Thinning helps only if a group's examples have bindings of their own.
            if size > 3 * found.done and sample.size > 4 * size and _sparse(found):
                sample = sample.only(sample.masks & noise[:size] & noise[-size:])
            found = self.prover.solve(body, sample, 4 * rows, width)
            if found.done >= 8:
                break
        tried = count(sample.masks[: found.done])
        return found, sample.words[found.source], total / tried if tried else 0.0

    def _with_neighbours(
        self, table: shortlist.Table, body: Body, first_fresh: int, depth: int
    ) -> tuple[shortlist.Table, scan.Variables, list[tuple[Link, int]]]:
        """Adds a column for each variable that is one step from a known one."""
        by_variable, width = self.costs.types(body), len(table.values)
        types = [by_variable[variable] for variable in range(width)]
        neighbours: list[tuple[Link, int]] = []
        for link in self._links:
            of = self.knowledge.relations[link.relation].types
            taken = {lit.args[link.source] for lit in body if lit[:2] == (link.relation, True)}
            for variable in reversed(range(width)):
                fits = self.knowledge.join_bits[types[variable], of[link.source]] == 0
                if fits and variable not in taken and len(neighbours) < MAX_NEIGHBOURS:
                    neighbours.append((link, variable))
                    same = of[0] == of[1]
                    types.append(types[variable] if same else of[1 - link.source])
        if neighbours:
            images = [link.image[table.values[variable]] for link, variable in neighbours]
            table = table._replace(values=np.concatenate([table.values, images]))
        origins = np.array([*range(width), *(variable for _, variable in neighbours)], np.int32)
        bits = np.full(len(types), VARIABLE_BITS)
        bits[width:] += LITERAL_BITS + VARIABLE_BITS
        fresh = (origins >= first_fresh) & (depth > 0)
        return (
            table,
            scan.Variables(
                np.array(types, np.int32), bits, fresh, origins, width, self.effort.lifted
            ),
            neighbours,
        )

    def _literals(self, entry: list[int], width: int, neighbours: list[tuple[Link, int]]) -> Body:
        """The literal that an entry stands for, after those that bind its neighbours."""
        relation, positive = entry[shortlist.RELATION], bool(entry[shortlist.SIGN])
        arity = 2 if relation == EQUALS else len(self.knowledge.relations[relation].types)
        args = entry[shortlist.ARGUMENTS : shortlist.ARGUMENTS + arity]
        names = {arg: new for new, arg in enumerate(sorted({a for a in args if a >= width}), width)}
        literals = []
        for arg, new in names.items():
            link, variable = neighbours[arg - width]
            literals.append(
                Lit(link.relation, True, (new, variable) if link.source else (variable, new))
            )
        fresh = iter(range(width + len(names), width + len(names) + arity))
        args = [next(fresh) if arg == ANY and positive else names.get(arg, arg) for arg in args]
        return (*literals, Lit(relation, positive, tuple(args)))


def _entries(lists: shortlist.Lists) -> Iterator[tuple[int, float, list[int]]]:
    for which, scores in enumerate(lists.scores.tolist()):
        for place in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            if scores[place] > 0:
                yield which, scores[place], lists.entries[which, place].tolist()


def _sparse(found: Solutions) -> bool:
    return count(found.masks) <= 4 * len(found.masks)
