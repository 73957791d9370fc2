"""The loop that all four adapters share, driven with a scripted system."""

import time
from dataclasses import replace
from itertools import islice
from typing import ClassVar

import pytest

from iggp.errors import InputError
from iggp.learners.aleph import Aleph
from iggp.learners.base import Problem, Program
from iggp.learners.outside.bias import Bias
from iggp.learners.outside.lesson import sample
from iggp.learners.outside.shapes import CONSTANT, forms, shapes
from iggp.learners.outside.system import Answer, System
from iggp.learners.probe import known_task
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import Examples

COUNTER = known_task()
RIGHT = "next_count(Y) :- true_count(X), succ(X,Y).\n"
SOME = "next_count(1) :- true_count(0).\n"


class Scripted(System):
    language, levels = "asp", 3
    defaults: ClassVar = {"positives": "4", "negatives": "4"}

    def __init__(self, answer):
        self.answer, self.rounds = answer, []

    def identify(self, options):
        return ""

    def write(self, of):
        self.rounds.append(of)

    def solve(self, of, seconds):
        return self.answer(of, seconds)

    def read(self, text, vocabulary):
        return Program(text)


def problem(task, folder, **settings):
    return Problem(task.schema, task.splits["train"], workdir=folder, **settings)


def test_wrongly_derived_atoms_join_the_lesson(tmp_path):
    too_general = RIGHT + "next_count(12) :- true_count(7).\n"
    mistake = (7, ("next_count", "12"))
    system = Scripted(
        lambda of, _: Answer(RIGHT if mistake in of.lesson.negatives else too_general)
    )
    *_, program = system.learn(problem(COUNTER, tmp_path))
    assert [of.level for of in system.rounds] == [0, 0]
    assert program.text == (
        f"% next_count/1: 4 of 8 positives and 5 of 96 negatives, seed 0, bias level 0\n{RIGHT}"
    )


def test_the_bias_grows_and_a_worse_hypothesis_does_not_replace_a_better(tmp_path):
    system = Scripted(lambda of, _: Answer([SOME, "next_count(0).\n", ""][of.level]))
    (program,) = system.learn(problem(COUNTER, tmp_path))
    assert program.text.endswith(SOME)
    assert sorted({of.level for of in system.rounds}) == [0, 1, 2]


def test_a_list_of_cases_gives_way_to_a_rule(tmp_path):
    cases = "".join(f"next_count({n + 1}) :- true_count({n}).\n" for n in range(8))
    system = Scripted(lambda of, _: Answer(RIGHT if of.level else cases))
    assert list(system.learn(problem(COUNTER, tmp_path)))[-1].text.endswith(f"1\n{RIGHT}")


def test_without_positives_the_system_is_not_started(tmp_path):
    train = COUNTER.splits["train"]
    nothing = replace(train, positives=AtomSets.of([[]] * len(train)))
    (program,) = Scripted(None).learn(Problem(COUNTER.schema, nothing, workdir=tmp_path))
    assert program.text.startswith("%") and program.text.count("\n") == 1


def test_a_crash_on_one_predicate_keeps_the_others(awkward, tmp_path):
    def answer(of, _):
        if of.lesson.target != ("legal_wait", 0):
            raise RuntimeError("broken")
        return Answer("legal_wait :- true_dark.\n")

    found = []
    with pytest.raises(RuntimeError, match="broken"):
        found.extend(Scripted(answer).learn(problem(awkward, tmp_path)))
    assert found[-1].text.endswith("legal_wait :- true_dark.\n")


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({"seconds": 310}, [101, 101, 202]),  # the second is quick, and leaves its share
        ({"seconds": 400, "seconds_per_predicate": 100}, [100, 100, 100]),
    ],
)
def test_predicates_share_the_time(limits, expected, awkward, tmp_path, monkeypatch):
    now, given = [0.0], []
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def answer(of, seconds):
        given.append(round(seconds))
        if of.lesson.target == ("legal_step", 1):
            return Answer("legal_step(Y) :- true_at(X), succ(X,Y).\n")
        now[0] += seconds
        return Answer("", finished=False)

    with pytest.raises(TimeoutError):
        list(Scripted(answer).learn(problem(awkward, tmp_path, **limits)))
    assert given == expected


def test_sampling_is_seeded_and_labels_rightly(awkward):
    train, target = awkward.splits["train"], ("legal", 2)
    lesson = sample(train, target, 6, 30, seed=1)
    assert len({atom for _, atom in lesson.positives}) == 6  # each atom before any twice
    assert all(atom in train.positives[example] for example, atom in lesson.positives)
    assert len(set(lesson.negatives)) == 30
    assert not any(atom in train.positives[example] for example, atom in lesson.negatives)
    assert lesson == sample(train, target, 6, 30, seed=1) != sample(train, target, 6, 30, seed=2)
    assert len(sample(train, target, 999, 999, seed=1).negatives) == 24 * 4


def test_sampling_never_lists_a_huge_space():
    target = ("legal", 12)
    space = AtomSpace({target: (tuple(map(str, range(100))),) * 12})
    train = Examples(space, AtomSets.of([[]]), AtomSets.of([[("legal", *"1" * 12)]]))
    negatives = sample(train, target, 10, 50, seed=0).negatives
    assert len(negatives) == 50 and all(atom in space for _, atom in negatives)


def test_shapes_are_well_typed_and_tests_bind_nothing(awkward):
    bias = Bias(awkward.schema, awkward.splits["train"])
    head, choices = bias.targets["legal", 2], forms(bias)
    found = list(islice(shapes(bias, head, choices, float("inf")), 2000))
    assert len(set(found)) == 2000
    for shape in found:
        kinds = dict(zip(shape.head, head.kinds, strict=True))
        for number, arguments in shape.body:
            for argument, kind in zip(arguments, choices[number].kinds, strict=True):
                if argument != CONSTANT:
                    assert argument in kinds or not choices[number].test
                    assert kinds.setdefault(argument, kind) == kind


@pytest.mark.parametrize("option", [{"nodes": "many"}, {"search": "bf),halt,(x"}, {"i": "0"}])
def test_a_bad_option_is_refused(option):
    with pytest.raises(InputError, match="the value must"):
        Aleph().version(option)
