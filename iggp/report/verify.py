"""Looking for counterexamples to a run's perfect hypotheses, in play that it never saw."""

import pickle
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from iggp.errors import InputError, require_positive
from iggp.files import StrPath
from iggp.gdl.game import parse_game
from iggp.harness import steps
from iggp.harness.child import Channel
from iggp.harness.job import run_scoring, scoring_limits
from iggp.harness.pools import default_jobs
from iggp.harness.run import Result, Run, Status
from iggp.harness.server import Server
from iggp.learners.base import Program
from iggp.logic.terms import text
from iggp.report.entries import as_run, dataset_of, select
from iggp.report.learned_game import learned_gdl
from iggp.report.verdicts import Outcome, Recovery, Verdict, Verification
from iggp.simulate.choose import make_engine
from iggp.simulate.engine import Engine, key
from iggp.simulate.policies import load_policy
from iggp.simulate.records import trace_lines
from iggp.simulate.replay import replay
from iggp.simulate.traces import Traces
from iggp.tasks.build import Builder
from iggp.tasks.dataset import Dataset
from iggp.tasks.options import Options
from iggp.tasks.task import Examples, Task
from iggp.tasks.truth import stored_game, true_program
from iggp.workers import in_parallel

_NO_RULES = "the game's rules are not known"
REPLAYED = 100  # random traces that a learned game replays, besides all that exploring added


def verify(
    run: StrPath | Run,
    *,
    data: StrPath | Dataset | None = None,
    tasks: Iterable[str] = (),
    traces: int = 2000,
    max_steps: int = 100,
    max_examples: int = 20_000,
    policy: str = "explore",
    seed: int = 0,
    jobs: int | None = None,
    progress: bool = False,
) -> Verification:
    """Test each perfect hypothesis on fresh traces, and replay them in each game learned whole.

    `data` is needed if the dataset has moved. Hypotheses run under the run's scoring limits.
    `jobs` games are checked at once, by default one a core.
    """
    require_positive({"--jobs": jobs})
    run = as_run(run)
    # No seed gives the traces that the same seed gave to `generate`.
    fresh = Options(traces, max_steps, key(("verify", str(seed))), max_examples, policy=policy)
    load_policy(policy)
    dataset, chosen = dataset_of(run, data), select(run.manifest.tasks, tasks)
    games = defaultdict(list)
    for result in run.results:
        if result.name in chosen:
            games[result.game].append(result)
    work = partial(_verify_game, run, dataset, fresh)
    workers = jobs or default_jobs(run.manifest.settings.memory_gb)
    done = in_parallel(work, list(games.values()), workers)
    bar = tqdm(done, "verifying", len(games), unit="game", disable=None if progress else True)
    found = sorted(bar, key=lambda of: of[1].game)
    return Verification([one for of, _ in found for one in of], [whole for _, whole in found])


def _verify_game(
    run: Run, dataset: Dataset, options: Options, results: Sequence[Result]
) -> tuple[list[Verdict], Recovery]:
    with _Check(run, dataset, results[0].game, options) as check:
        verdicts = [check.task(result) for result in results if result.perfect]
        return verdicts, check.whole(results, verdicts)


@dataclass(frozen=True)
class _Play:
    engine: Engine
    traces: Traces
    tasks: dict[str, Task]


class _Check(ExitStack):
    """Of one game. It is played only if some hypothesis needs it."""

    def __init__(self, run: Run, dataset: Dataset, game: str, options: Options) -> None:
        super().__init__()
        self._run, self._dataset, self._game, self._options = run, dataset, game, options
        settings = run.manifest.settings
        self._limits = scoring_limits(settings.scoring_timeout, int(settings.memory_gb * 2**30))
        self._played: _Play | None = None

    def task(self, result: Result) -> Verdict:
        name = result.name
        try:
            program = self._run.hypothesis(name)
            if program is None and result.status != Status.NO_SOLUTION:
                raise InputError("the run holds no program")
            verdict = self._search(name, program or Program(""), self._fresh(name))
            if verdict.outcome == Outcome.BROKEN and not self._rules_agree(name):
                raise InputError("the game's rules disagree with the dataset's labels")
            return verdict
        except InputError as error:
            return Verdict(name, Outcome.UNCHECKED, reason=str(error))

    def whole(self, results: Sequence[Result], verdicts: Sequence[Verdict]) -> Recovery:
        game = self._game
        # Even if a hypothesis is wrong: or else such games could count only as failures.
        if self._dataset.headers[game].rules is None:
            return Recovery(game, Outcome.UNCHECKED, _NO_RULES)
        wanted = [f"{game}/{target}" for target in self._dataset.headers[game].hashes]
        wrong = [result.target for result in results if not result.perfect]
        wrong += [v.task.split("/")[1] for v in verdicts if v.outcome == Outcome.BROKEN]
        if wrong:
            return Recovery(game, Outcome.BROKEN, f"wrong about {', '.join(sorted(wrong))}")
        if len(results) < len(wanted):
            return Recovery(game, Outcome.UNCHECKED, "not all of its tasks are here")
        try:
            step = partial(_replay, learned_gdl(self._run, game, data=self._dataset), self._lines())
        except InputError as error:
            return Recovery(game, Outcome.UNCHECKED, str(error))
        ending = self._server.run(step, self._limits, lambda: False)
        if ending.failure or not ending.value:
            cause = ending.failure.message if ending.failure else "it ended early"
            return Recovery(game, Outcome.UNCHECKED, f"the replay failed: {cause}")
        difference = pickle.loads(ending.value)
        return Recovery(game, Outcome.BROKEN if difference else Outcome.SURVIVED, "", difference)

    @cached_property
    def _server(self) -> Server:
        return self.enter_context(closing(Server(partial(steps.warm_up, pickle.dumps(None)))))

    def _play(self) -> _Play:
        if self._played is None:
            if self._dataset.headers[self._game].rules is None:
                raise InputError(_NO_RULES)
            game, of = stored_game(self._dataset, self._game), self._options
            engine = make_engine(game, watch=True)
            traces = load_policy(of.policy)(engine, of.traces, of.max_steps, of.seed)
            built = Builder(game).tasks(engine, traces, of)
            self._played = _Play(engine, traces, {one.task.name: one.task for one in built})
        return self._played

    def _fresh(self, name: str) -> Iterator[Examples]:
        """With the stored task's atoms, which a hand-written type file may have narrowed."""
        atoms = self._dataset.examples(name, self._run.manifest.settings.split).atoms
        # A game without goal rules has no goal task. Its legal task has the states, and no goal.
        tasks = self._play().tasks
        task = tasks.get(name) or tasks[f"{self._game}/legal"]
        for part in sorted(filter(len, task.splits.values()), key=len):
            positives = part.positives.only([atom in atoms for atom in part.positives.atoms])
            yield Examples(atoms, part.facts, positives)

    def _search(self, name: str, program: Program, parts: Iterable[Examples]) -> Verdict:
        schema, tried = self._dataset.schema(name), 0
        for part in parts:
            ending = run_scoring(program, schema, part, self._server, self._limits, lambda: False)
            if ending.failure:
                raise InputError(ending.failure.message)
            score, tried = pickle.loads(ending.value or b""), tried + len(part)
            if not score.perfect:
                first = [one for one in score.mistakes if one.example == score.mistakes[0].example]
                return Verdict(
                    name,
                    Outcome.BROKEN,
                    tried,
                    facts=tuple(map(text, part.facts[first[0].example])),
                    missed=tuple(text(one.atom) for one in first if one.holds),
                    extra=tuple(text(one.atom) for one in first if not one.holds),
                )
        if not tried:
            raise InputError("fresh play gave no example")
        return Verdict(name, Outcome.SURVIVED, tried)

    def _rules_agree(self, name: str) -> bool:
        """An imported game's rules may not be those that made its labels."""
        if self._dataset.headers[self._game].provenance.get("origin") == "generated":
            return True
        scored = self._dataset.examples(name, self._run.manifest.settings.split)
        truth = Program(true_program(self._dataset, name))
        return self._search(name, truth, [scored]).outcome == Outcome.SURVIVED

    def _lines(self) -> str:
        play = self._play()
        numbers = np.arange(len(play.traces))
        traces = play.traces.take(numbers[(numbers < REPLAYED) | (numbers >= self._options.traces)])
        with_legal = replace(traces, view=play.engine.view(traces.states))
        return "".join(trace_lines(play.engine, with_legal))


def _replay(gdl: str, lines: str, _: Any, channel: Channel) -> None:
    """In a child process, as a learned game may take any time and memory."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "traces")).write_text(lines, encoding="utf-8")
        differences = replay(parse_game(gdl), path).differences
    first = differences[0].replace(f"{path}:", "trace ") if differences else ""
    first = first.replace("in the file", "in the real game").replace(
        "the rules", "the learned rules"
    )
    channel.send("value", first)
