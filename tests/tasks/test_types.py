import pytest

from iggp import InputError, Program, generate, score_hypothesis, true_program

WALK = """(role r) (init (at 1)) (init (step 0))
(index 1) (index 2) (index 3) (index 4) (even 2) (even 4)
(succ 0 1) (succ 1 2) (succ 2 3) (succ 3 4) (succ 4 5) (succ 5 6) (succ 6 7) (succ 7 8)
(<= (legal r (go ?x)) (index ?x) (even ?x))
(<= (next (at ?x)) (does r (go ?x)))
(<= (next (step ?y)) (true (step ?x)) (succ ?x ?y))
(<= terminal (true (step 5)))
(<= (goal r 100) (true (at ?x)) (succ ?x ?y) (true (step ?y)))
"""
TYPES = """true, next :: prop -> bool.  legal, does :: agent -> action -> bool.
goal :: agent -> score -> bool.  r :: agent.  0, 100 :: score.  % a comment
1, 2, 3, 4 :: pos.  pos :> int.  0, 5, 6, 7, 8, 9 :: int.
AT :: Pos -> prop.  step :: int -> prop.  go :: int -> action.
"""


@pytest.fixture
def build(tmp_path):
    def run(rules, types=None):
        (tmp_path / "g.gdl").write_text(rules)
        if types:
            (tmp_path / "g.typ").write_text(types)
        data = generate(tmp_path / "g.gdl", tmp_path / "data", traces=50, max_steps=8)
        for name in data.names:
            truth = Program(true_program(data, name))
            assert score_hypothesis(truth, data.schema(name), data.examples(name, "train")).perfect
        return data

    return run


def values(data, name, arity):
    return ["".join(domain) for domain in data.schema("g/next").types.domains((name, arity))]


def test_conditions_and_traces_do_not_narrow_a_type(build):
    data = build(WALK)
    assert values(data, "legal_go", 2) == ["r", "1234"]
    assert values(data, "next_step", 1) == ["012345678"]


def test_cells_and_step_counts_stay_apart_though_succ_relates_both(build):
    rule = "(<= (legal r (go ?y)) (true (at ?x)) (succ ?x ?y) (true (at ?y)))"
    types = build(WALK + rule).schema("g/next").types
    [cell], [step] = types.signatures["true_at", 1], types.signatures["true_step", 1]
    assert types.members[cell] == tuple("1234") and types.is_subtype(cell, step)


def test_a_type_file_overrides(build):
    data = build(WALK, TYPES)
    assert values(data, "legal_go", 2) == ["r", "0123456789"]
    assert data.schema("g/next").types.signatures["even", 1] == ("pos",)


@pytest.mark.parametrize(
    ("types", "message"),
    [
        (TYPES.replace("0, 5, ", "0, "), r"g\.typ: .*step\(5\) holds but is not well typed"),
        (TYPES.replace("goal :: agent -> score -> bool.", ""), r"g\.typ: .*goal"),
        (TYPES.replace("pos.  pos", "pos  pos"), r"g\.typ:3: "),
        (TYPES + "int :> pos.", "cycle"),
    ],
)
def test_a_wrong_type_file_is_refused(build, types, message):
    with pytest.raises(InputError, match=message):
        build(WALK, types)


def test_only_one_level_is_flattened_and_a_colliding_relation_is_renamed(build):
    rules = "(legal_go r 1) (<= (legal r (jump (to ?x ?x))) (legal_go r ?x) (true (at ?x)))"
    data = build(WALK + rules)
    assert ("own_legal_go", "r", "1") in data.schema("g/legal").statics
    assert ("legal_jump", "r", ("to", "1", "1")) in data.examples("g/legal", "train").atoms


def test_inferred_roles_add_no_facts(build):
    assert ("role", 1) not in build(WALK.replace("(role r)", "")).schema("g/next").static_predicates


def test_a_huge_atom_set_stays_implicit(build):
    rule = f"(<= (legal r (wide {' ?x' * 24})) (true (step ?x)))"
    assert build(WALK + rule).examples("g/legal", "test").atoms.count == 9**24 + 4
