"""Generating datasets: several games at once, skipping those that are up to date."""

import hashlib
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import Any

from tqdm import tqdm

from iggp import __version__
from iggp.errors import InputError, require_positive
from iggp.files import StrPath, read_text
from iggp.gdl.game import MAX_BYTES, bundled_games, find_game, parse_game
from iggp.machine import cores
from iggp.tasks import typ
from iggp.tasks.dataset import Dataset, game_path, read_header, write_game
from iggp.tasks.options import Options
from iggp.workers import in_parallel


@dataclass(frozen=True)
class _Job:
    path: Path
    source: str
    typ: tuple[str, str] | None
    options: Options
    from_traces: Path | None
    out: Path

    @property
    def name(self) -> str:
        return self.path.stem

    def inputs(self) -> dict[str, Any]:
        """All that decides the result."""
        return {
            "game_sha256": _digest(self.source.encode()),
            "types_sha256": self.typ and _digest(self.typ[0].encode()),
            "traces_sha256": self.from_traces and _digest(self.from_traces.read_bytes()),
            "options": asdict(self.options),
            "versions": _versions(),
        }


def generate(
    games: StrPath | Iterable[StrPath] | None,
    out: StrPath,
    *,
    from_traces: StrPath | None = None,
    jobs: int | None = None,
    progress: bool = False,
    **options: Any,
) -> Dataset:
    """Make the tasks of these games (names or paths; None for all bundled) in the folder `out`.

    `options` are the fields of `Options`. With `from_traces`, the one game's tasks come from the
    matches in that trace file. If some games fail, the others are kept and `InputError` is raised.
    """
    require_positive({"--jobs": jobs})
    games = [games] if isinstance(games, str | PathLike) else games
    paths = bundled_games().values() if games is None else dict.fromkeys(map(find_game, games))
    if not paths or (from_traces and len(paths) > 1):
        raise InputError("--from-traces takes one game" if paths else "name a game, or pass --all")
    if from_traces and not Path(from_traces).is_file():
        raise InputError(f"{from_traces}: no such file")
    todo: dict[str, _Job] = {}
    for path in paths:
        beside = path.with_suffix(".typ")
        types = (read_text(beside, typ.MAX_BYTES), str(beside)) if beside.is_file() else None
        recorded = Path(from_traces) if from_traces else None
        job = _Job(path, read_text(path, MAX_BYTES), types, Options(**options), recorded, Path(out))
        if (other := todo.setdefault(job.name.lower(), job)) is not job:
            raise InputError(f"{other.path} and {path} would have the same name in a dataset")
    stale = [job for job in todo.values() if not _up_to_date(job)]
    for job in stale:
        parse_game(job.source, job.name, str(job.path))  # bad GDL stops the run before it writes
    results = in_parallel(_attempt, stale, jobs or cores())
    failures: set[str] = set()
    try:
        bar = tqdm(
            results, "generating", len(stale), unit="game", disable=None if progress else True
        )
        failures.update(filter(None, bar))
    except InputError as killed:
        failures.add(str(killed))
    if failures:
        raise InputError("\n".join(sorted(failures)))
    return Dataset(out)


def _attempt(job: _Job) -> str | None:
    try:
        _generate(job)
    except InputError as error:
        return str(error)
    return None


def _generate(job: _Job) -> None:
    # Imported here, so that finding every game up to date does not load Numba.
    from iggp.simulate.choose import make_engine
    from iggp.simulate.coverage import coverage
    from iggp.simulate.policies import load_policy
    from iggp.simulate.replay import replay_on
    from iggp.tasks.build import Builder
    from iggp.tasks.stored_traces import encode_traces

    game, options = parse_game(job.source, job.name, str(job.path)), job.options
    policy = load_policy(options.policy)
    engine = make_engine(game, watch=True)
    builder = Builder(game, job.typ)
    if job.from_traces:
        replayed = replay_on(engine, job.from_traces)
        if replayed.differences:
            raise InputError(replayed.differences[0])
        traces = replayed.traces
    else:
        traces = policy(engine, options.traces, options.max_steps, options.seed)
    built = list(builder.tasks(engine, traces, options))
    covered = coverage(engine.translation, (number for one in built for number in one.fired))
    provenance = {
        "origin": "generated",
        "inputs": job.inputs(),
        "traces": len(traces),
        "hidden_statics": [f"{name}/{arity}" for name, arity in builder.hidden_statics],
        "rules": covered.rules,
        "unfired_lines": [rule.line for rule in covered.unfired],
    }
    tasks = [one.task for one in built]
    write_game(job.out, tasks, provenance, game.source, encode_traces(engine, traces))


def _up_to_date(job: _Job) -> bool:
    path = game_path(job.out, job.name)
    if ":" in job.options.policy or not path.exists():  # a user's policy may have changed
        return False
    try:
        same = read_header(path).provenance.get("inputs") == job.inputs()
        with zipfile.ZipFile(path) as archive:
            return same and archive.testzip() is None
    except (InputError, zlib.error):
        return False


@cache
def _versions() -> dict[str, str]:
    package = Path(__file__).parents[1]
    files = (
        sorted((package / part).glob("*.py")) for part in ("logic", "gdl", "simulate", "tasks")
    )
    code = _digest(b"".join(path.read_bytes() for paths in files for path in paths))
    return {"iggp": __version__, "generator_sha256": code, "clingo": version("clingo")}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
