"""The fitted weights, which choose between answers and say how likely the chosen one is to be right."""

import functools
import hashlib
import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import resources

MODEL = "model's log probability"
LEAD = "lead over the other answers"
BIAS = "bias"

LONGEST_LEAD = 8.0  # An answer with no rival in reach would otherwise lead by infinity.


@dataclass(frozen=True)
class Scorer:
    """`choice` and `confidence` each map the names of features to weights. benchmarks/fit_scorer.py fits them."""

    choice: Mapping[str, float]
    confidence: Mapping[str, float]
    threshold: float

    def score(self, features: Mapping[str, float]) -> float:
        """Of two answers, the difference of the scores is the log odds that the first is the right one."""
        return sum(self.choice.get(name, 0.0) * value for name, value in features.items())

    def probability(self, features: Mapping[str, float], lead: float) -> float:
        """That the chosen calls are exactly right."""
        inputs = {**features, LEAD: lead, BIAS: 1.0}
        odds = sum(self.confidence.get(name, 0.0) * value for name, value in inputs.items())
        return (1 + math.tanh(odds / 2)) / 2

    @property
    def identity(self) -> str:
        """Changes with the weights, and so with what a confidence means."""
        return hashlib.sha256(json.dumps([self.choice, self.confidence], sort_keys=True).encode()).hexdigest()[:16]


def lead_of(score: float, others: Iterable[float]) -> float:
    """The log odds of one answer against all the others together."""
    return -math.log(math.exp(-LONGEST_LEAD) + sum(math.exp(min(own - score, LONGEST_LEAD)) for own in others))


@functools.cache
def fitted_scorer(name: str) -> Scorer:
    """A kind of bundle that has had no fit of its own gets the general model's weights."""
    weights = json.loads(resources.files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))
    return Scorer(**weights.get(name, weights["general"]))
