"""The relations that GDL gives a meaning."""

from iggp.logic.terms import Predicate

ROLE: Predicate = ("role", 1)
INIT: Predicate = ("init", 1)
BASE: Predicate = ("base", 1)
INPUT: Predicate = ("input", 2)
TRUE: Predicate = ("true", 1)
DOES: Predicate = ("does", 2)
NEXT: Predicate = ("next", 1)
LEGAL: Predicate = ("legal", 2)
GOAL: Predicate = ("goal", 2)
TERMINAL: Predicate = ("terminal", 0)

VIEW = (LEGAL, GOAL, TERMINAL)  # what a state alone decides
TARGET_RELATIONS = (*VIEW, NEXT)
