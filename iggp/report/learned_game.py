"""A run's hypotheses for a game, back as GDL.

Of the real rules it takes the roles, the initial state and the names of fluents and moves.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from iggp.errors import InputError
from iggp.files import StrPath, write_text
from iggp.gdl.game import parse_game
from iggp.gdl.keywords import INIT
from iggp.gdl.kif import kif
from iggp.harness.run import Run
from iggp.logic.terms import Rule, order
from iggp.report.entries import as_run, dataset_of, select
from iggp.report.formats import printable
from iggp.report.learned_rules import plain_rules
from iggp.report.unflatten import Shared, Translator
from iggp.simulate.ground import evaluate
from iggp.tasks.dataset import Dataset
from iggp.tasks.statics import MAX_BYTES
from iggp.tasks.truth import stored_game

HEADING = "; Learned by"


@dataclass(frozen=True)
class Exported:
    written: list[Path]
    skipped: dict[str, str]  # why, for each game


def export_gdl(
    run: StrPath | Run,
    out: StrPath,
    *,
    data: StrPath | Dataset | None = None,
    tasks: Iterable[str] = (),
) -> Exported:
    """Write `out/GAME.gdl` for each game of the run that `learned_gdl` can write."""
    run = as_run(run)
    dataset, texts, skipped = dataset_of(run, data), {}, {}
    for game in sorted({name.split("/")[0] for name in select(run.manifest.tasks, tasks)}):
        try:
            texts[Path(out, f"{game}.gdl")] = learned_gdl(run, game, data=dataset)
        except InputError as error:
            skipped[game] = str(error)
    if not texts:
        raise InputError("\n".join(["no game can be written as GDL", *skipped.values()][:4]))
    for path in texts:
        if path.exists() and not path.read_bytes().startswith(HEADING.encode()):
            raise InputError(
                f"{path}: would replace a game that was not learned; choose another --out"
            )
    for path, text in texts.items():
        write_text(path, text)
    return Exported(list(texts), skipped)


def learned_gdl(run: StrPath | Run, game: str, *, data: StrPath | Dataset | None = None) -> str:
    """The game as the run learned it. It needs an ASP hypothesis for each of the game's tasks."""
    run = as_run(run)
    dataset = dataset_of(run, data)
    if game not in dataset.headers:
        raise InputError(f"{dataset.folder}: has no game {game!r}")
    real, ended = stored_game(dataset, game), {result.name for result in run.results}
    schemas = {name: dataset.schema(name) for name in dataset.names if name.split("/")[0] == game}
    shared = Shared(real, list(schemas.values()))
    blocks = {}
    for name, schema in schemas.items():
        program = run.hypothesis(name) if name in ended else None
        if program is None or program.language != "asp":
            raise InputError(f"{name}: the run has no ASP hypothesis")
        try:
            rules = plain_rules(program.text, schema)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        atoms = dataset.examples(name, run.manifest.settings.split).atoms
        blocks[name] = Translator(shared, schema, atoms, rules).rules()
    initial = evaluate(real, real.program.rules_for(INIT), {INIT}, MAX_BYTES)
    if initial is None:
        raise InputError(f"{game}: its initial state is too large")
    start = [*(("role", role) for role in real.roles), *sorted(initial, key=order)]
    facts = shared.facts(rule for rules in blocks.values() for rule in rules)
    blocks = {"roles and initial state": list(map(Rule, start)), **blocks}
    blocks["the statics and types that those rules use"] = [
        Rule(f) for f in facts if f not in start
    ]
    text = f"{HEADING} {printable(run.manifest.settings.learner)}.\n" + "".join(
        f"\n; {printable(title)}\n" + "".join(map(_kif, rules)) for title, rules in blocks.items()
    )
    parse_game(text, game, f"the learned {game}")
    return text


def _kif(rule: Rule) -> str:
    if not rule.body:
        return f"{kif(rule.head)}\n"
    body = (kif(x.atom) if x.positive else f"(not {kif(x.atom)})" for x in rule.body)
    return "\n    ".join([f"(<= {kif(rule.head)}", *body]) + ")\n"
