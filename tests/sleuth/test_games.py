"""Sleuth on real games, and the promises that hold on any task."""

import csv
import random
import re
from dataclasses import replace
from graphlib import TopologicalSorter

import pytest

from iggp.harness.scoring import score_hypothesis
from iggp.learners.base import Problem
from iggp.learners.sleuth import Sleuth
from iggp.logic.terms import order
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import TARGETS, Examples, Task, Types

REQUIRED = [
    *(f"{game}/{target}" for game in ("rock_paper_scissors", "tictactoe") for target in TARGETS),
    "fizzbuzz/legal",
    "fizzbuzz/next",
]


def load(dataset, name):
    splits = {split: dataset.examples(name, split) for split in ("train", "test")}
    return Task(dataset.schema(name), splits)


@pytest.fixture(scope="module")
def learned(games, learn):
    return {name: learn(load(games, name)) for name in REQUIRED}


@pytest.mark.parametrize("name", REQUIRED)
def test_it_solves_the_teaching_games(learned, name):
    program, score = learned[name]
    assert score.perfect, program.text
    assert len(program.text.splitlines()) <= 20


def test_programs_are_stratified(learned):
    """Without the one kind of recursion, a closure that uses itself, nothing is circular."""
    negations = 0
    for program, _ in learned.values():
        uses = {}
        for rule in program.text.splitlines():
            head, _, body = rule.partition(" :- ")
            name = re.match(r"\w+", head)[0]
            for sign, used in re.findall(r"(not )?\b([a-z]\w*)", re.sub(r"\(.*?\)", "", body)):
                negations += bool(sign)
                if sign or used != name:
                    uses.setdefault(name, set()).add(used)
        TopologicalSorter(uses).prepare()
    assert negations


def test_a_seed_gives_one_program_in_any_process(games, learned, iggp, tmp_path):
    name = "rock_paper_scissors/next"
    iggp("eval", "sleuth", "--data", games.folder, "--out", tmp_path / "run", "--tasks", name)
    with (tmp_path / "run/results.csv").open() as file:
        [row] = csv.DictReader(file)
    assert (row["status"], row["perfect"]) == ("finished", "True")
    assert (tmp_path / f"run/hypotheses/{name}.lp").read_text() == learned[name][0].text


def renamed(task, seed):
    """With random names for all but GDL's own words, which also shuffles the canonical order."""
    rng, names = random.Random(seed), {}

    def symbol(name):
        return names.setdefault(name, f"z{rng.randrange(10**9)}")

    def functor(name):
        word, joint, rest = name.partition("_")
        if word in ("true", "next", "does", "legal"):
            return word + joint + (rest and symbol(rest))
        return symbol(name)

    def term(old):
        return symbol(old) if isinstance(old, str) else (functor(old[0]), *map(term, old[1:]))

    def terms(olds):
        return tuple(sorted(map(term, olds), key=order))

    def key(old):
        return functor(old[0]), old[1]

    def examples(old):
        space = AtomSpace({key(k): tuple(map(terms, of)) for k, of in old.atoms.domains.items()})
        return Examples(space, *(AtomSets.of(map(terms, of)) for of in (old.facts, old.positives)))

    schema, types = task.schema, task.schema.types
    types = Types(
        dict(sorted((symbol(name), terms(of)) for name, of in types.members.items())),
        tuple((symbol(narrow), symbol(wide)) for narrow, wide in types.subtypes),
        {key(k): tuple(map(symbol, of)) for k, of in types.signatures.items()},
    )
    targets, inputs = (tuple(map(key, of)) for of in (schema.targets, schema.inputs))
    statics = terms(schema.statics)
    schema = replace(schema, game="z", types=types, targets=targets, inputs=inputs, statics=statics)
    return Task(schema, {split: examples(old) for split, old in task.splits.items()})


@pytest.mark.parametrize("name", REQUIRED)
def test_renaming_every_symbol_keeps_the_score(games, learn, learned, name):
    program, score = learn(renamed(load(games, name), seed=1))
    assert (score.p, score.n) == (learned[name][1].p, learned[name][1].n)
    assert score.perfect, program.text


def test_every_program_on_the_way_can_be_scored(games):
    task = load(games, "tictactoe/terminal")
    programs = list(Sleuth().learn(Problem(task.schema, task.splits["train"])))
    scores = [score_hypothesis(p, task.schema, task.splits["train"]) for p in programs]
    assert len(programs) > 2
    assert scores[0].balanced_accuracy == 0.5
    assert scores[-1].perfect


def test_without_time_it_leaves_the_empty_program(games, learn):
    assert learn(load(games, "tictactoe/next"), seconds=0)[0].text == ""
