"""The safety net: the general model and the scorer, on corpus apps that neither has learnt from."""

import pytest

import hammer_edge
from hammer_edge.evaluation.scoring import summarize
from hammer_edge_export.general.corpus import CORPUS
from hammer_edge_export.general.score import trials, unseen_apps
from support import ROOT

# Each is about three points from what docs/general-model.md reports. Rounding on another CPU moves about one.
LEAST_EXACT = 0.63
MOST_WRONG_ACTIONS = 0.13


@pytest.fixture(scope="module")
def results(general_bundle):
    return list(trials(hammer_edge.load(general_bundle), unseen_apps(ROOT / CORPUS)))


def test_exact_match_has_not_dropped_and_wrong_actions_have_not_risen(results):
    report = summarize([trial for _, trial in results])
    assert len(results) > 250
    assert report["exact_match"] >= LEAST_EXACT
    assert report["wrong_actions"] <= MOST_WRONG_ACTIONS
    assert not any(trial.invalid_calls for _, trial in results)


def test_negations_and_mentions_are_not_acted_on(results):
    acted = [bool(trial.calls) for request, trial in results if request.kind in ("negated", "mention")]
    assert len(acted) > 10
    assert sum(acted) <= 2
