"""What a job does in its child processes: learn, recover and score."""

import pickle
import random
from dataclasses import dataclass

import cloudpickle
import numpy as np

from iggp.harness.child import Channel
from iggp.harness.run import LANGUAGES
from iggp.harness.scoring import score_hypothesis
from iggp.learners.base import Hypothesis, Learner, Prediction, Predictor, Problem, Program
from iggp.logic.query import check_size
from iggp.tasks.atomsets import AtomSets
from iggp.tasks.task import Examples, Schema


def warm_up(pickled: bytes) -> Learner | None:
    learner: Learner | None = pickle.loads(pickled)
    if learner is not None:
        np.random.seed(0)  # numpy loads its random module on first use
        learner.warm_up()
    return learner


def learn(problem: Problem, learner: Learner, channel: Channel) -> None:
    random.seed(problem.seed)
    np.random.seed(problem.seed)
    learner.prepare(problem)
    channel.start_clock()
    for hypothesis in learner.learn(problem):
        _emit(hypothesis, channel)


def recover(problem: Problem, learner: Learner, channel: Channel) -> None:
    if (hypothesis := learner.recover(problem)) is not None:
        _emit(hypothesis, channel)


def score(
    hypothesis: Hypothesis, schema: Schema, examples: Examples, _: object, channel: Channel
) -> None:
    channel.send("value", score_hypothesis(hypothesis, schema, examples))


@dataclass(frozen=True)
class _Sealed(Predictor):
    """A learner's own object, which is opened only under the limits of scoring."""

    pickled: bytes

    def predict(self, facts: AtomSets) -> Prediction:
        predictor: Predictor = pickle.loads(self.pickled)
        return predictor.predict(facts)


def _emit(hypothesis: object, channel: Channel) -> None:
    if isinstance(hypothesis, Predictor):
        channel.send("value", _Sealed(cloudpickle.dumps(hypothesis)))
    elif not isinstance(hypothesis, Program) or not isinstance(hypothesis.text, str):
        raise TypeError(f"learn must yield a Program or a Predictor, not {hypothesis!r:.80}")
    elif hypothesis.language not in LANGUAGES.values():
        raise ValueError(f"a Program is in 'asp' or 'prolog', not {hypothesis.language!r}")
    else:
        check_size(hypothesis.text)
        text = hypothesis.text.encode(errors="replace").decode()
        channel.send("value", Program(text, hypothesis.language))
