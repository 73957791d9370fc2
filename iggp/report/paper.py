"""Published figures on the 200 published tasks, to set beside new ones.

Cropper, Evans and Law, *Inductive general game playing*, Machine Learning 109 (2020).
"""

import pandas as pd

BUDGET = "30 minutes a predicate"
CITATION = "Cropper, Evans and Law, Inductive general game playing, Machine Learning 109 (2020)"

# Balanced accuracy and perfectly solved over all tasks, which the paper truncates.
_PRINTED = {
    "ILASP*": (86, 40),
    "KNN5": (80, 19),
    "KNN1": (80, 16),
    "Metagol": (69, 34),
    "Aleph": (66, 18),
    "Mean": (64, 15),
    "Inertia": (56, 4),
    "True": (48, 4),
}
# The ILASP* programs that the paper released, scored by this suite's definitions.
_RESCORED = {
    "goal": (91.8, 46.0),
    "legal": (84.1, 34.0),
    "next": (87.1, 14.0),
    "terminal": (80.7, 52.0),
    "all": (85.9, 36.5),
}


def paper_figures() -> pd.DataFrame:
    """In percent. `source` is `paper` for those it printed, and otherwise `re-scored`."""
    rows = [("ILASP*", "re-scored", target, *figures) for target, figures in _RESCORED.items()]
    rows += [(learner, "paper", "all", *figures) for learner, figures in _PRINTED.items()]
    columns = ["learner", "source", "target", "balanced_accuracy", "solved"]
    return pd.DataFrame(rows, columns=columns).assign(limits=BUDGET)
