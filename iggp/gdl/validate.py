"""The conditions that make rules valid GDL.

That no atom depends on its own negation shows only in the ground rules, so engines check it.
"""

from iggp.gdl.keywords import DOES, INIT, LEGAL, NEXT, ROLE, TARGET_RELATIONS, TRUE, VIEW
from iggp.gdl.kif import GdlError, kif
from iggp.logic.dependencies import Dependencies
from iggp.logic.terms import DISTINCT, Rule, Var, bound_by, predicate, variables

_ARITIES = dict((ROLE, INIT, TRUE, DOES, DISTINCT, *TARGET_RELATIONS))


def validate(program: Dependencies) -> None:
    on_move, on_state = program.depending_on(DOES), program.depending_on(TRUE, DOES)
    for rule in program.rules:
        _check_keywords(rule)
        _check_safety(rule)
        _check_recursion(rule, program)
        head, used = predicate(rule.head), {predicate(literal.atom) for literal in rule.body}
        if head in VIEW and used & on_move:
            raise GdlError(rule.line, f"`{head[0]}` must not depend on `does`")
        if head in (ROLE, INIT) and used & on_state:
            raise GdlError(rule.line, f"`{head[0]}` must not depend on `true` or `does`")
    heads = {predicate(rule.head) for rule in program.rules}
    for needed in (LEGAL, NEXT):
        if needed not in heads:
            raise GdlError(None, f"not a game: no rule defines `{needed[0]}`")


def _check_keywords(rule: Rule) -> None:
    if predicate(rule.head) == DISTINCT and not rule.body and rule.head[1] != rule.head[2]:
        return  # it only repeats what is built in, and a published game does so
    if predicate(rule.head) in (TRUE, DOES, DISTINCT):
        raise GdlError(rule.line, f"`{rule.head[0]}` cannot be a fact or the head of a rule")
    for atom in rule.atoms:
        name, arity = predicate(atom)
        if (name, arity) == ("sees", 2):
            raise GdlError(rule.line, "`sees` is GDL-II, which is not supported")
        if _ARITIES.get(name, arity) != arity:
            raise GdlError(rule.line, f"`{name}` takes {_ARITIES[name]} arguments: {kif(atom)}")


def _check_safety(rule: Rule) -> None:
    bound = bound_by(rule.body)
    for atom in rule.atoms:
        for variable in variables(atom):
            if variable not in bound:
                cause = f"unsafe variable {kif(variable)} in {kif(atom)}"
                raise GdlError(rule.line, f"{cause}: no positive literal of the body binds it")


def _check_recursion(rule: Rule, program: Dependencies) -> None:
    """Refuse a rule that wraps what it derived in a further function, which would never end."""
    wrapped = {v for term in rule.head[1:] if not isinstance(term, Var) for v in variables(term)}
    if not wrapped:
        return
    recursive = program.recursive(rule)
    for place, literal in enumerate(rule.body):
        for term in literal.atom[1:] if literal.binds else ():
            if place not in recursive or not isinstance(term, Var):
                wrapped -= set(variables(term))
    if wrapped:
        name = kif(min(wrapped, key=lambda variable: variable.name))
        raise GdlError(rule.line, f"the recursion nests {name} ever deeper, so it never ends")
