"""What a confidence threshold buys: fewer wrong actions, for fewer requests answered."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hammer_edge.evaluation.trial import Trial

# Confidences are rounded to this.
_STEP = 1e-4


class Point(NamedTuple):
    """At one threshold: the share of cases that are acted on, and how many of those actions are wrong."""

    threshold: float
    coverage: float
    risk: float


def risk_curve(trials: Sequence[Trial]) -> list[Point]:
    """From the strictest threshold to the loosest."""
    proposals = sorted(
        ((trial.confidence, trial.is_proposal_right) for trial in trials if trial.proposed), reverse=True
    )
    points, acted, wrong = [], 0, 0
    for threshold, tied in itertools.groupby(proposals, key=lambda pair: pair[0]):
        verdicts = [is_right for _, is_right in tied]
        acted, wrong = acted + len(verdicts), wrong + verdicts.count(False)
        points.append(Point(threshold, acted / len(trials), wrong / acted))
    return points


def area_under_roc(trials: Sequence[Trial]) -> float | None:
    """The chance that a right proposal has a higher confidence than a wrong one. None unless there are both."""
    right, wrong = (
        np.sort([trial.confidence for trial in trials if trial.proposed and trial.is_proposal_right == verdict])
        for verdict in (True, False)
    )
    if not len(right) or not len(wrong):
        return None
    below = np.searchsorted(wrong, right, "left") + np.searchsorted(wrong, right, "right")
    return round(float(below.mean() / 2 / len(wrong)), 4)


def fit_threshold(trials: Sequence[Trial], wrong_actions: float) -> float:
    """The lowest threshold at which no more than this share of the cases get a wrong action."""
    wrong = sorted(
        (trial.confidence for trial in trials if trial.proposed and not trial.is_proposal_right), reverse=True
    )
    allowed = math.floor(wrong_actions * len(trials) + 1e-9)
    return 0.0 if len(wrong) <= allowed else min(1.0, round(wrong[allowed] + _STEP, 4))
