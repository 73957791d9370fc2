from iggp import Program, audit_tasks, parse_game, score_hypothesis, true_program
from iggp.tasks import sources
from iggp.tasks.flatten import Flattener
from iggp.tasks.statics import statics


def with_rules(published):
    games = [game for game, header in published.headers.items() if header.rules]
    assert len(games) == 31
    return games


def test_the_pinned_digest_is_that_of_the_published_files(shared):
    ids = sources.blob_ids(shared / "iggp-published.tar.xz")
    # The reference archive holds a reconstruction of this one file.
    ids["data/train/ttcc4_legal_train.dat"] = "057e64cf5105f670a4bc00b7ae220a603b1b6e46"
    assert sources.digest(ids) == sources.DIGEST


def test_the_audit_finds_the_known_weaknesses(published):
    audits = list(audit_tasks(published))
    assert len(audits) == 200
    assert sum("test positives" in audit.empty_classes for audit in audits) == 12
    assert sum(audit.constant for audit in audits) == 12 + 19


def test_the_rule_files_give_the_published_labels(published):
    for name in published.select(with_rules(published)):
        test = published.examples(name, "test")
        sample = test.take(range(min(25, len(test))))
        truth = Program(true_program(published, name))
        assert score_hypothesis(truth, published.schema(name), sample).perfect, name


def test_the_rule_files_give_the_published_statics(published):
    lacking = {}
    for name in with_rules(published):
        game = parse_game(published.headers[name].rules)
        ours = set(map(Flattener(game).atom, statics(game)[0]))
        theirs = set(published.schema(f"{name}/next").statics)
        assert ours <= theirs, name
        if ours != theirs:
            lacking[name] = {atom[0] for atom in theirs - ours}
    # The published tasks add five facts that this game's rule file does not have.
    assert lacking == {"sokoban": {"is_down", "is_left", "is_noop", "is_right", "is_up"}}
