"""Print the 30 corpus games on which sleuth is tested but never developed.

Usage: python benchmarks/pick_held_out.py CORPUS > results/held-out-games.txt
"""

import random
import re
import sys
from pathlib import Path

# Variants of published and bundled games, model-labelled from the games' names.
VARIANTS = re.compile(
    r"ffa$|pttc$|conn(ect)?(4|four)|breakthrough|buttons|^checkers"
    r"|chinook|draughts|tictac|toetic|cit|coins|dotsandboxes|eightpuzzle|slidingpieces|^gt_attr"
    r"|gt_centipede|gt_prisoner|gt_ultimatum|gt_staghunt|gt_coordination|hanoi|hex|kalah|knightmove"
    r"|knightstour|knightthrough|lightso|^maze|merrills|^nim|othello|reversi|peg|pentago|quarto"
    r"|roshambo|sudoku|sum15|switches|tron|ttcc4|twisty|catcha_mouse",
    re.IGNORECASE,
)

if __name__ == "__main__":
    games = sorted(path.name for path in Path(sys.argv[1]).iterdir() if path.is_dir())
    candidates = [game for game in games if not VARIANTS.search(game)]
    print(*sorted(random.Random(0).sample(candidates, 30)), sep="\n")
