"""A predicate's positives and negatives. Negatives too many to list are found on demand."""

import math

import numpy as np

from iggp.learners.sleuth.bits import Instances, Ints, Masks, count
from iggp.learners.sleuth.clauses import Body, Clause, Lit
from iggp.learners.sleuth.knowledge import Relation
from iggp.learners.sleuth.prover import Prover
from iggp.tasks.atomspace import AtomSpace

MAX_ROWS = 30_000  # of negatives listed at the start
MAX_DERIVED = 400_000  # rows, when a clause is checked against all atoms
MAX_COUNTEREXAMPLES = 3_000  # rows added by one check


class Target:
    def __init__(
        self,
        prover: Prover,
        labels: Relation,
        space: AtomSpace,
        rng: np.random.Generator,
    ) -> None:
        assert labels.bits is not None
        knowledge, key = prover.knowledge, (labels.name, len(labels.types))
        domains = [
            np.array([knowledge.numbers[t] for t in of], np.int32) for of in space.domains[key]
        ]
        listed = knowledge.encode(space.listed[key], key[1]) if key in space.listed else None
        self.prover, self.labels, self.domains, self.rng = prover, labels, domains, rng
        words = len(knowledge.examples)
        self._salt = rng.integers(0, 2**64, len(domains), np.uint64) | np.uint64(1)
        self._listed = None if listed is None else self._keys(listed)
        order = np.argsort(self._keys(labels.facts))
        self._known, self._bits = self._keys(labels.facts)[order], labels.bits[order]

        atom, word = (of.astype(np.int32) for of in labels.bits.nonzero())
        self.positives = Instances(labels.facts, atom, word, labels.bits[atom, word])
        self._guards: tuple[Lit, ...] = ()
        if space.count_of(key) * words <= MAX_ROWS:
            atoms = product(domains) if listed is None else listed
            self.negatives = self._false(everywhere(atoms, knowledge.examples))
        else:
            seen = everywhere(labels.facts, knowledge.examples).sample(MAX_ROWS // 2, rng)
            self.negatives = self._false(seen.plus(self._near_misses()))
            for variable, domain in enumerate(domains):
                of = Relation("", (labels.types[variable],), domain[:, None], kind="domain")
                if (number := knowledge.add(of)) is not None:
                    self._guards += (Lit(number, True, (variable,)),)

    def excludes_negatives(self, clause: Clause) -> bool:
        """Whether a clause covers no negative. Unlisted ones that it covers join the list."""
        if self.prover.cover_clause(clause, self.negatives).any():
            return False
        if not self._guards:
            return True
        arity = len(self.domains)
        derived, whole = self.prover.derive(clause.body + self._guards, arity, MAX_DERIVED)
        wrong = self._false(derived)
        wrong = wrong.only(self.prover.cover_clause(clause, wrong))
        if wrong.size:
            wrong = wrong.sample(MAX_COUNTEREXAMPLES, self.rng)
            self.negatives = self.negatives.plus(
                Instances.of(wrong.arguments, wrong.words, wrong.masks)
            )
        return not wrong.size and (whole or len(derived.masks) > 0)

    def false_positives(self, body: Body) -> float:
        """At most this many; infinite if they cannot be listed."""
        if not self._guards:
            return count(self.prover.cover(body, self.negatives))
        derived, whole = self.prover.derive(body + self._guards, len(self.domains), MAX_DERIVED)
        return self._false(derived).size if whole else math.inf

    def _keys(self, atoms: Ints) -> Masks:
        """A 64-bit hash, since the atoms' own numbers can pass 2**64."""
        keys: Masks = (atoms.astype(np.uint64) * self._salt).sum(axis=1, dtype=np.uint64)
        return keys

    def _false(self, instances: Instances) -> Instances:
        """Those that are negatives."""
        keys = self._keys(instances.atoms)[instances.atom]
        at = np.searchsorted(self._known, keys).clip(max=len(self._known) - 1)
        masks = instances.masks & ~(self._bits[at, instances.words] * (self._known[at] == keys))
        if self._listed is not None:
            masks *= np.isin(keys, self._listed)
        return instances.only(masks)

    def _near_misses(self) -> Instances:
        """Positives with one, two or all of their arguments drawn afresh."""
        rng, size, arity = self.rng, MAX_ROWS // 2, len(self.domains)
        base = self.positives.take(rng.integers(len(self.positives.masks), size=size))
        atoms = base.arguments
        changes = rng.choice([1, 1, 2, arity], size)
        ranks = rng.random((size, arity)).argsort(axis=1)
        for column, domain in enumerate(self.domains):
            redrawn = ranks[:, column] < changes
            atoms[redrawn, column] = rng.choice(domain, int(redrawn.sum()))
        rows = np.unique(self._keys(atoms) + base.words.astype(np.uint64), return_index=True)[1]
        words = base.words[rows]
        return Instances.of(atoms[rows], words, self.prover.knowledge.examples[words])


def everywhere(atoms: Ints, examples: Masks) -> Instances:
    """Each atom in each example."""
    atom, word = np.divmod(np.arange(len(atoms) * len(examples), dtype=np.int32), len(examples))
    return Instances(atoms, atom, word, examples[word])


def product(domains: list[Ints]) -> Ints:
    if not domains:
        return np.zeros((1, 0), np.int32)
    return np.stack(np.meshgrid(*domains, indexing="ij"), axis=-1).reshape(-1, len(domains))
