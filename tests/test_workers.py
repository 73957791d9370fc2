import os
from pathlib import Path

import pytest

from iggp.errors import InputError
from iggp.workers import in_parallel


def test_every_job_is_done_once():
    assert sorted(in_parallel(abs, range(-7, 0), 2)) == list(range(1, 8))


def test_no_job_starts_after_an_interruption(tmp_path):
    results = in_parallel(Path.touch, [tmp_path / name for name in "abcdef"], 2)
    next(results)
    results.close()
    assert sorted(os.listdir(tmp_path)) == ["a", "b"]


def test_a_killed_worker_is_a_message():
    with pytest.raises(InputError, match="a worker was killed"):
        list(in_parallel(os._exit, [1, 1], 2))
