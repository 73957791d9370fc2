"""A dataset or a task as text."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from textwrap import fill

from tabulate import tabulate

from iggp.errors import InputError
from iggp.files import StrPath, read_text
from iggp.logic.terms import Atom, text
from iggp.tasks.audit import TaskAudit, audit_rules, audit_tasks
from iggp.tasks.dataset import Dataset
from iggp.tasks.typ import types_text


def show(
    data: StrPath,
    task: str | None = None,
    *,
    split: str = "train",
    examples: int = 3,
    atoms: int = 40,
) -> str:
    """The statistics and audit of a dataset, or of the tasks that match the glob `task`.

    For one task also its types, and BK, E+ and E- of its first `examples`, each list cut after
    `atoms` atoms.
    """
    dataset = Dataset(data)
    audits = list(audit_tasks(dataset, [task] if task else []))
    parts = [_table(audits), "\n".join(_summary(dataset, audits))]
    if task in dataset.hashes:
        parts += _task(dataset, str(task), split, examples, atoms)
    return "\n\n".join(parts)


def checksums(data: StrPath) -> str:
    """A line for each task, with its content hash."""
    return "".join(f"{digest}  {name}\n" for name, digest in Dataset(data).hashes.items())


def compare_checksums(data: StrPath, manifest: StrPath) -> dict[str, bool]:
    """For each task that both have, whether its content hash is the manifest's."""
    listed = {}
    for number, line in enumerate(read_text(manifest, 2**26).splitlines(), 1):
        if found := re.fullmatch(r"([0-9a-f]{64})\s+(.+)", line.strip(), re.IGNORECASE):
            listed[found[2]] = found[1].lower()
        elif line.strip():
            raise InputError(f"{manifest}:{number}: expected a content hash and a task's name")
    return {name: of == listed[name] for name, of in Dataset(data).hashes.items() if name in listed}


def _flaws(audit: TaskAudit) -> Iterator[str]:
    yield from (f"no {empty}" for empty in audit.empty_classes)
    if audit.constant and "test positives" not in audit.empty_classes:
        yield "constant answer"
    if audit.shared_states:
        yield f"{audit.shared_states} shared states"


def _table(audits: list[TaskAudit]) -> str:
    rows = [
        (a.task, *a.examples, f"{a.atoms:,}", f"{100 * a.positive_share:.3g}", ", ".join(_flaws(a)))
        for a in audits
    ]
    headers = ("task", "train", "validate", "test", "atoms", "% positive", "audit")
    return tabulate(rows, headers, disable_numparse=True, colalign=("left", *["right"] * 5, "left"))


def _summary(dataset: Dataset, audits: list[TaskAudit]) -> Iterator[str]:
    games = list(dict.fromkeys(audit.task.split("/")[0] for audit in audits))
    no_positive = sum("test positives" in audit.empty_classes for audit in audits)
    yield f"games: {len(games)}; tasks: {len(audits)}"
    yield f"tasks with no positive test example: {no_positive}"
    constant = sum(audit.constant for audit in audits) - no_positive
    yield f"other tasks with the same answer in every test state: {constant}"
    lacking = sum(bool(audit.empty_classes) for audit in audits)
    yield f"tasks with an empty class in train or test: {lacking}"
    yield f"tasks with states shared between splits: {sum(a.shared_states > 0 for a in audits)}"
    known = [audit for game in games if (audit := audit_rules(dataset, game))]
    if known:
        rules = sum(audit.rules for audit in known)
        fired = rules - sum(len(audit.unfired_lines) for audit in known)
        yield f"rules that fire in training: {fired} of {rules} (games with rules: {len(known)})"
    for audit in known:
        if audit.unfired_lines:
            yield f"  {audit.game}: never on line {', '.join(map(str, audit.unfired_lines))}"
    for game in games:
        if hidden := dataset.headers[game].provenance.get("hidden_statics"):
            yield f"statics of {game} that are too large to give: {', '.join(hidden)}"


def _task(dataset: Dataset, name: str, split: str, count: int, most: int) -> Iterator[str]:
    def listed(label: str, atoms: Iterable[Atom], total: int) -> str:
        shown = " ".join(map(text, islice(atoms, most))) or "(none)"
        more = f" ... {total:,} in all" if total > most else ""
        return fill(
            f"{label}: {shown}{more}", 100, subsequent_indent="    ", break_long_words=False
        )

    schema, examples = dataset.schema(name), dataset.examples(name, split)
    yield f"content hash: {dataset.hashes[name]}"
    yield types_text(schema.types).rstrip()
    yield listed("statics (BK of every example)", schema.statics, len(schema.statics))
    for row in range(min(count, len(examples))):
        facts, positives = examples.facts[row], examples.positives[row]
        holding = set(positives)
        negatives = (atom for atom in examples.atoms if atom not in holding)
        yield "\n".join(
            (
                f"{split} example {row}",
                listed("  BK", facts, len(facts)),
                listed("  E+", positives, len(positives)),
                listed("  E-", negatives, examples.atoms.count - len(positives)),
            )
        )
