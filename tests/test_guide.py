import re
import shlex
from pathlib import Path

from iggp import Run

GUIDE = Path(__file__).parents[1] / "docs" / "adding-a-game.md"


def test_the_commands_of_the_guide_to_adding_a_game(iggp, tmp_path):
    blocks = re.findall(r"```(\w+)\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    (tmp_path / "pebbles.gdl").write_text(dict(blocks)["gdl"])
    for line in "".join(text for kind, text in blocks if kind == "sh").splitlines():
        printed = iggp(*shlex.split(line)[1:], cwd=tmp_path).stdout
    assert "sleuth" in printed
    assert [result.perfect for result in Run(tmp_path / "runs/pebbles/truth").results] == [True] * 4
