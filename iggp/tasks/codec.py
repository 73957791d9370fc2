"""A task as named byte strings: what a dataset stores, and what its content hash covers."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from iggp.tasks.atomsets import AtomSets
from iggp.tasks.atomspace import AtomSpace
from iggp.tasks.task import SPLITS, Examples, Schema, Task, Types

Parts = dict[str, bytes]
Reader = Callable[[str], bytes]


def content_hash(parts: Mapping[str, bytes]) -> str:
    """A task's identity: it covers the content, and neither the game's name nor provenance."""
    digest = hashlib.sha256()
    for name, data in sorted(parts.items()):
        digest.update(f"{name} {len(data)}\n".encode())
        digest.update(data)
    return digest.hexdigest()


def encode_task(task: Task) -> Parts:
    schema, types = task.schema, task.schema.types
    parts = {
        "schema.json": _dump(
            {
                "members": dict(types.members),
                "subtypes": sorted(types.subtypes),
                "signatures": [(name, of) for (name, _), of in sorted(types.signatures.items())],
                "targets": schema.targets,
                "inputs": schema.inputs,
                "statics": schema.statics,
            }
        )
    }
    for split in SPLITS:
        examples = task.splits[split]
        space = examples.atoms
        parts[f"{split}/atoms.json"] = _dump(
            [(key[0], of, space.listed.get(key)) for key, of in sorted(space.domains.items())]
        )
        parts |= encode_sets(f"{split}/facts", examples.facts)
        parts |= encode_sets(f"{split}/positives", examples.positives)
    return parts


def encode_sets(name: str, sets: AtomSets) -> Parts:
    return {
        f"{name}.json": _dump(sets.atoms),
        f"{name}.offsets": sets.offsets.astype("<i8").tobytes(),
        f"{name}.ids": sets.ids.astype("<i4").tobytes(),
    }


def decode_schema(game: str, target: str, read: Reader) -> Schema:
    data = json.loads(read("schema.json"))
    types = Types(
        {name: _tuples(values) for name, values in data["members"].items()},
        _tuples(data["subtypes"]),
        {(name, len(of)): tuple(of) for name, of in data["signatures"]},
    )
    targets, inputs, statics = (_tuples(data[key]) for key in ("targets", "inputs", "statics"))
    return Schema(game, target, types, targets, inputs, statics)


def decode_examples(split: str, read: Reader) -> Examples:
    rows = _tuples(json.loads(read(f"{split}/atoms.json")))
    space = AtomSpace(
        {(name, len(domains)): domains for name, domains, _ in rows},
        {(name, len(domains)): listed for name, domains, listed in rows if listed is not None},
    )
    facts, positives = (decode_sets(f"{split}/{name}", read) for name in ("facts", "positives"))
    return Examples(space, facts, positives)


def decode_sets(name: str, read: Reader) -> AtomSets:
    return AtomSets(
        _tuples(json.loads(read(f"{name}.json"))),
        np.frombuffer(read(f"{name}.offsets"), "<i8").astype(np.int64),
        np.frombuffer(read(f"{name}.ids"), "<i4").astype(np.int32),
    )


def _dump(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def _tuples(values: Iterable[Any]) -> tuple[Any, ...]:
    return tuple([_tuples(value) if type(value) is list else value for value in values])
