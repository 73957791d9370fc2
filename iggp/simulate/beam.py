"""Beam search towards a rule, guided by how many fluents would have to change for it to fire."""

import numpy as np
from numpy.typing import NDArray

from iggp.simulate.ground import GroundEngine
from iggp.simulate.jit import Ids, Longs, jit
from iggp.simulate.playout import JointMove, at_random, mix, streams

_WIDTH = 384
_CHILDREN = 4  # random joint moves tried in a state, on average
_MAX_WORK = 20_000  # ground literals behind a rule
_FAR = 10_000


def beam_search(engine: GroundEngine, rule: int, max_steps: int, seed: int) -> list[JointMove]:
    """The moves to the nearest state found: one where the rule fires, with luck."""
    program, atom = engine.program, engine.rule_atoms[rule]
    atoms = program.components(np.array([atom], np.int32))[0]
    bodies = program.first_literal[program.first_rule]
    if (bodies[atoms + 1] - bodies[atoms]).sum() > _MAX_WORK:
        return []
    slots = np.full(len(bodies), len(atoms), np.int32)  # what the rule ignores shares a spare slot
    slots[atoms] = np.arange(len(atoms))
    rules = program.first_rule, program.first_literal, program.literals
    inputs, keys = slots[engine.inputs], engine.vocabulary.keys
    moves = inputs[[given[0] == "does" for given in engine.vocabulary.atoms]]

    lanes = np.arange(_WIDTH * _CHILDREN)
    states, seen = engine.initial, np.zeros(0, np.uint64)
    levels: list[tuple[Longs, Ids]] = []  # for each state of a level, its parent and joint move
    depth, nearest = 0, _FAR
    for step in range(max_steps - 1):
        parents = lanes**2 * len(states) // len(lanes) ** 2  # nearer states get more children
        sources = streams(f"beam{step}", seed, lanes)
        choose = at_random(engine, sources, np.ones_like(lanes))
        does = choose(lanes, 0, engine.view(states).take(parents))
        parents, does = parents[does[:, 0] >= 0], does[does[:, 0] >= 0]
        children = engine.advance(states.take(parents), does)[0]
        # A step counter makes every state new, so fluents that all children just got are ignored.
        clock = np.bincount(children.ids, minlength=len(keys)) == len(children)
        clock[states.ids] = False
        hashes, rows = np.unique(mix(children.sums(keys * ~clock)), return_index=True)
        fresh = ~np.isin(hashes, seen, assume_unique=True)
        hashes, rows = hashes[fresh], rows[fresh]
        if not len(rows):
            break
        children = children.take(rows)
        distances = _distances(*rules, atoms, slots, moves, children.offsets, inputs[children.ids])
        kept = np.argsort(distances, kind="stable")[:_WIDTH]
        states, seen = children.take(kept), np.concatenate([seen, hashes[kept]])
        levels.append((parents[rows[kept]], does[rows[kept]]))
        if distances[kept[0]] < nearest:
            depth, nearest = len(levels), distances[kept[0]]
        if nearest == 0:
            break
    script: list[JointMove] = []
    row = 0
    for parents, does in reversed(levels[:depth]):
        script.append([move[2] for move in engine.vocabulary.decode(does[row].tolist())])
        row = parents[row]
    return script[::-1]


@jit
def _distances(
    first_rule: Longs,
    first_literal: Longs,
    literals: Ids,
    atoms: Ids,
    slots: Ids,
    moves: Ids,
    offsets: Longs,
    fluents: Ids,
) -> NDArray[np.int16]:
    """For each state, the changes needed to make the last atom true, as if all were independent.

    A body costs the sum of its literals and an atom its cheapest body; for false it is the other
    way round. Moves are free, and recursion is followed once.
    """
    count = len(offsets) - 1
    cost = np.zeros((len(atoms) + 1, 2, count), np.int16)  # to make it true, and false
    cost[:, 0] = 1
    for state in range(count):
        for slot in fluents[offsets[state] : offsets[state + 1]]:
            cost[slot, 0, state], cost[slot, 1, state] = 0, 1
    for slot in moves:
        cost[slot] = 0
    body, atom = np.empty((2, count), np.int16), np.empty((2, count), np.int16)
    for slot in range(len(atoms)):
        if first_rule[atoms[slot]] == first_rule[atoms[slot] + 1]:
            continue
        atom[0], atom[1] = _FAR, 0
        for rule in range(first_rule[atoms[slot]], first_rule[atoms[slot] + 1]):
            body[0], body[1] = 0, _FAR
            for literal in literals[first_literal[rule] : first_literal[rule + 1]]:
                own, negated = slots[abs(literal)], int(literal < 0)
                _combine(body[0], cost[own, negated], body[1], cost[own, 1 - negated])
            _combine(atom[1], body[1], atom[0], body[0])
        for state in range(count):
            cost[slot, 0, state], cost[slot, 1, state] = atom[0, state], atom[1, state]
    distances: NDArray[np.int16] = cost[len(atoms) - 1, 0].copy()
    return distances


@jit
def _combine(
    total: NDArray[np.int16],
    more: NDArray[np.int16],
    least: NDArray[np.int16],
    other: NDArray[np.int16],
) -> None:
    for i in range(len(total)):
        total[i] = min(np.int16(total[i] + more[i]), np.int16(_FAR))
    for i in range(len(total)):
        least[i] = min(least[i], other[i])
