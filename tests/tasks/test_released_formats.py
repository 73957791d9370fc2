"""A dataset that a release stored must open whole in every later one. Never remake these files."""

from pathlib import Path

from iggp import Dataset, Program, score_hypothesis, stored_traces, true_program
from iggp.tasks.codec import content_hash, encode_task


def test_format_1():
    data = Dataset(Path(__file__).with_name("format1"))
    assert [len(data.examples(name, "train")) for name in data.names] == [14, 14, 54, 14]
    for name in data.names:
        task = data.task(name)
        assert content_hash(encode_task(task)) == data.hashes[name]
        truth = Program(true_program(data, name))
        assert score_hypothesis(truth, task.schema, task.splits["test"]).perfect
    traces = list(stored_traces(data, "rock_paper_scissors"))
    assert len(traces) == data.headers["rock_paper_scissors"].provenance["traces"] >= 1000
