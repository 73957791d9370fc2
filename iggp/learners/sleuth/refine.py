"""Proposes longer bodies: tabulates a body's bindings on a sample, scans, and looks ahead."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from iggp.learners.sleuth import scan
from iggp.learners.sleuth.bits import Instances, Ints, count
from iggp.learners.sleuth.clauses import ANY, EQUALS, Body, Lit, next_variable, normal
from iggp.learners.sleuth.cost import LITERAL_BITS, VARIABLE_BITS, Costs
from iggp.learners.sleuth.knowledge import MAX_ARITY
from iggp.learners.sleuth.prover import CALL_STEPS, Prover, Solutions

MAX_NEIGHBOURS = 16
MAX_VARIABLES = 18


@dataclass(frozen=True)
class Effort:
    """How hard one round looks."""

    beam: int
    rows: int  # in a table, for each class
    patterns: int  # roughly how many a scan may try for one relation
    openers: tuple[int, ...]  # how many to look past, at each depth of look-ahead
    neighbours: bool  # whether a literal may use the successor of a variable
    nesting: int  # of exceptions
    steps: int  # for one predicate
    lifted: bool = False  # whether constants are barred as coordinates
    dropout: float = 0.0  # the share of static and invented relations hidden from each search


class Step(NamedTuple):
    """A one-to-one static relation, read from column `source` to the other."""

    relation: int
    source: int
    image: Ints  # by constant; -1 where there is none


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
        relations: list[int],
        steps: list[Step],
        effort: Effort,
        rng: np.random.Generator,
    ) -> None:
        self.prover, self.costs, self.effort, self.rng = prover, costs, effort, rng
        self.knowledge, self.arity = prover.knowledge, len(costs.head)
        self.relations = self._visible = np.array(relations, np.int32)
        self.steps = steps if effort.neighbours else []
        self._noise = rng.integers(0, 2**64, (3, 8 * effort.rows), np.uint64)

    def reshuffle(self) -> None:
        """Hide other relations, so that one that misleads the search is sometimes absent."""
        known = [self.knowledge.relations[number] for number in self.relations]
        needed = np.array([r.kind == "given" and r.bits is not None for r in known], np.bool_)
        self._visible = self.relations[
            needed | (self.rng.random(len(known)) >= self.effort.dropout)
        ]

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
            table, variables, links = self._with_neighbours(table, extended, first_fresh, depth)
            openers = effort.openers[depth] if depth < len(effort.openers) else 0
            lengths = [wanted, openers, 2 if effort.neighbours and depth < 2 else 0]
            floor = gainers[-1].score if len(gainers) == wanted else 0.0
            lists = scan.Lists(
                np.zeros((3, max(lengths))),
                np.zeros((3, max(lengths), scan.ARGUMENTS + MAX_ARITY), np.int32),
                np.array([floor, 0.0, narrowers[-1].score if len(narrowers) == 2 else 0.0]),
                np.array(lengths, np.int32),
            )
            self.prover.steps += 8 * CALL_STEPS + scan.scan(
                *(self.knowledge.index, self._visible, self.knowledge.join_bits, table),
                *(variables, lists, base, self.costs.bits(extended) - bits),
                effort.patterns * (len(table.masks) + 50) // (2 if depth else 1),
            )
            for which, score, entry in _entries(lists):
                longer = extended + self._literals(entry, width, links)
                if (key := normal(longer, self.arity)) in seen or key == body:
                    continue
                seen.add(key)
                p = entry[scan.POSITIVES] * table.positive_weight
                n = entry[scan.NEGATIVES] * table.negative_weight
                if which == scan.OPENERS:
                    pending.append((longer, depth + 1, width))
                    scouts += [key] * (p > 0.9 * positives.size)
                elif which == scan.GAINERS:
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
        if scouts and effort.beam > 2:
            # Now and then a rule needs more openers than look-ahead reaches: try some at random.
            scout = scouts[int(len(scouts) * self.rng.random() ** 2)]
            narrowers.append(Proposal(scout, 0.03 * self.rng.random(), positives.size, 0, True))
        return gainers + narrowers

    def _table(
        self, body: Body, width: int, samples: list[tuple[Instances, int]]
    ) -> scan.Table | None:
        (pos, pos_words, pos_weight), (neg, neg_words, neg_weight) = (
            self._bindings(body, width, sample, total) for sample, total in samples
        )
        if not len(pos.masks) or not neg_weight:
            return None
        source = np.concatenate([pos.source, neg.source + pos.done])
        changes = np.ones(len(source) + 1, np.bool_)
        changes[1:-1] = source[1:] != source[:-1]
        return scan.Table(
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
        self, table: scan.Table, body: Body, first_fresh: int, depth: int
    ) -> tuple[scan.Table, scan.Variables, list[tuple[Step, int]]]:
        """Adds a column for each variable that is one step from a known one."""
        by_variable, width = self.costs.types(body), len(table.values)
        types = [by_variable[variable] for variable in range(width)]
        links = []
        for step in self.steps:
            of = self.knowledge.relations[step.relation].types
            taken = {lit.args[step.source] for lit in body if lit[:2] == (step.relation, True)}
            for variable in reversed(range(width)):
                fits = self.knowledge.join_bits[types[variable], of[step.source]] == 0
                if fits and variable not in taken and len(links) < MAX_NEIGHBOURS:
                    links.append((step, variable))
                    same = of[0] == of[1]
                    types.append(types[variable] if same else of[1 - step.source])
        if links:
            images = [step.image[table.values[variable]] for step, variable in links]
            table = table._replace(values=np.concatenate([table.values, images]))
        origins = np.array([*range(width), *(variable for _, variable in links)], np.int32)
        bits = np.full(len(types), VARIABLE_BITS)
        bits[width:] += LITERAL_BITS + VARIABLE_BITS
        fresh = (origins >= first_fresh) & (depth > 0)
        return (
            table,
            scan.Variables(
                np.array(types, np.int32), bits, fresh, origins, width, self.effort.lifted
            ),
            links,
        )

    def _literals(self, entry: list[int], width: int, links: list[tuple[Step, int]]) -> Body:
        """The literal that an entry stands for, after those that bind its neighbours."""
        relation, positive = entry[scan.RELATION], bool(entry[scan.SIGN])
        arity = 2 if relation == EQUALS else len(self.knowledge.relations[relation].types)
        args = entry[scan.ARGUMENTS : scan.ARGUMENTS + arity]
        names = {arg: new for new, arg in enumerate(sorted({a for a in args if a >= width}), width)}
        literals = []
        for arg, new in names.items():
            step, variable = links[arg - width]
            literals.append(
                Lit(step.relation, True, (new, variable) if step.source else (variable, new))
            )
        fresh = iter(range(width + len(names), width + len(names) + arity))
        args = [next(fresh) if arg == ANY and positive else names.get(arg, arg) for arg in args]
        return (*literals, Lit(relation, positive, tuple(args)))


def _entries(lists: scan.Lists) -> Iterator[tuple[int, float, list[int]]]:
    for which, scores in enumerate(lists.scores.tolist()):
        for place in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            if scores[place] > 0:
                yield which, scores[place], lists.entries[which, place].tolist()


def _sparse(found: Solutions) -> bool:
    return count(found.masks) <= 4 * len(found.masks)
