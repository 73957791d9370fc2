"""What is promised of the bundled games as a whole."""

import pytest

from iggp import (
    Program,
    audit_rules,
    audit_tasks,
    check,
    checksums,
    generate,
    score_hypothesis,
    true_program,
)
from iggp.files import shipped
from iggp.gdl.game import bundled_games


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return generate(None, tmp_path_factory.mktemp("bundled"), jobs=1)


def test_the_datasets_match_the_manifest(data):
    expected = (shipped("games") / "CHECKSUMS").read_text()
    assert checksums(data.folder) == expected, "if the change is meant, run `make manifest`"


def test_both_classes_are_in_train_and_test(data):
    for audit in audit_tasks(data):
        assert audit.shared_states == 0
        assert not audit.empty_classes or audit.task.endswith("/legal"), audit


@pytest.mark.parametrize("game", bundled_games())
def test_a_game_is_well_formed_and_its_rules_solve_its_tasks(data, game):
    assert check(game).warnings == []
    assert audit_rules(data, game).unfired_lines == []
    for name in data.select([game]):
        truth = Program(true_program(data, name))
        assert score_hypothesis(truth, data.schema(name), data.examples(name, "test")).perfect
