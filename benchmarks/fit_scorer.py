"""Fit the scorer's weights from a recording, and check them on tool sets that were left out of the fit."""

import argparse
import functools
import json
import pickle
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from hammer_edge import Call
from hammer_edge.dialects.messages import read_history, request_turn
from hammer_edge.evaluation.trial import same_calls
from hammer_edge.grounding import scorer
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.features import MISSES_ITS_TARGET, features_of
from hammer_edge.grounding.mending import MENDS, mend
from hammer_edge.grounding.request import read_request
from hammer_edge.grounding.scorer import BIAS, LEAD, MODEL, Scorer, fitted_scorer, lead_of
from hammer_edge.grounding.tagger import train_tagger
from hammer_edge.retrieval.hints import learn_hints
from hammer_edge.tools.cases import Case
from hammer_edge.tools.view import ToolView
from record_scores import FOLDER, save

WEIGHTS = Path(scorer.__file__).with_name("weights.json")
# How hard each weight is pulled towards its prior. The confidence has one example a request, and needs more.
CHOICE_PULL, CONFIDENCE_PULL = 0.5, 12.0
# Weights are pulled towards zero, but for these. Few labelled requests show them, and their direction is not in doubt.
PRIOR = Scorer(
    {
        "negated": -3.0,
        "verb in the past": -3.0,
        "value ruled out": -3.0,
        MISSES_ITS_TARGET: -3.0,
        "same tool as last time": 1.5,
    },
    {MISSES_ITS_TARGET: -3.0, "negated": -3.0, "verb in the past": -3.0},
    0.0,
)
THRESHOLDS = np.arange(0, 1, 0.05).round(2)
LEAST_THRESHOLD = 0.5  # A call that is likelier wrong than right is never made.


@dataclass
class Pool:
    """One request's answers: their features, and for each whether the model scored it, it acts, and it is right.

    `label` is the place of the labelled answer, pending calls and all, if it is there.
    """

    family: str
    case: Case
    answers: list
    features: list
    is_scored: np.ndarray
    acts: np.ndarray
    is_right: np.ndarray
    label: int | None


def answers_in(recording):
    """Each recorded request, with what today's code makes of it."""
    for group, requests in recording:
        view, taggers = ToolView(group.tools), functools.cache(functools.partial(train_tagger, group.examples))
        hints = learn_hints((own.query, own.calls) for own in group.examples)
        knowledge = {False: Knowledge(view), True: Knowledge(view, hints, taggers)}
        for case, has_examples, rivals in requests:
            turns = [*read_history(case.history), request_turn(case.query, case.context)]
            request = read_request(case.query, turns, case.context, knowledge[False].language)
            evidence = Evidence(knowledge[has_examples], request)
            if rivals:
                yield group.family, case, evidence, rivals


def pool_of(family, case, evidence, rivals, skipped=()):
    """Of the rivals that do the same, one that the model scored stands for all."""
    answers = {}
    for written, model_score, is_scored in [rivals[0], *sorted(rivals[1:], key=lambda own: (not own[2], -own[1]))]:
        answer = mend(written, evidence, True, skipped)
        answers.setdefault(answer.identity, (answer, model_score, is_scored))
    features, verdicts = [], []
    for answer, model_score, is_scored in answers.values():
        received = list(map(evidence.knowledge.view.receive, answer.calls))
        calls = [own for own in received if isinstance(own, Call)]
        pending = [(own.name, sorted(own.missing)) for own in received if own and not isinstance(own, Call)]
        is_right = same_calls(calls, case.calls)
        is_label = is_right and pending == [(own.name, sorted(own.missing)) for own in case.pending]
        features.append(features_of(answer) | {MODEL: model_score})
        verdicts.append((is_scored, bool(calls), is_right, is_label))
    is_scored, acts, is_right, is_label = np.array(verdicts).T
    label = int(is_label.argmax()) if is_label.any() else None
    return Pool(family, case, [own.calls for own, _, _ in answers.values()], features, is_scored, acts, is_right, label)


def matrix(rows, names):
    table, columns = np.zeros((len(rows), len(names))), {name: at for at, name in enumerate(names)}
    for place, row in enumerate(rows):
        for name in row.keys() & columns.keys():
            table[place, columns[name]] = row[name]
    return table


def shares_of(scores, sizes):
    """A softmax within each run of rows."""
    starts = np.cumsum(sizes) - sizes
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    return odds / np.repeat(np.add.reduceat(odds, starts), sizes)


def fit_logit(tables, labels, prior, pull, start=None):
    """A conditional logit, by Newton's method: the weights, and the inverse of the curvature at them."""
    rows, sizes = np.concatenate(tables), np.array(list(map(len, tables)))
    starts, weights = np.cumsum(sizes) - sizes, prior if start is None else start

    def loss(own):
        return (
            -np.log(shares_of(rows @ own, sizes)[starts + labels] + 1e-300).sum()
            + (pull * (own - prior) ** 2).sum() / 2
        )

    while True:
        weighted = rows * shares_of(rows @ weights, sizes)[:, None]
        means = np.add.reduceat(weighted, starts)
        inverse = np.linalg.inv(weighted.T @ rows - means.T @ means + np.diag(pull * np.ones(len(prior))))
        step = inverse @ (means.sum(0) - rows[starts + labels].sum(0) + pull * (weights - prior))
        before = loss(weights)
        while (after := loss(weights - step)) > before:
            step /= 2
        weights = weights - step
        if before - after < 0.01:
            return weights, inverse


class Fit:
    """The weights from all the pools, and for each family those from the others. `prior` is a Scorer."""

    def __init__(self, pools, prior):
        self.pools, self.families = pools, sorted({pool.family for pool in pools})
        self.names = sorted({name for pool in pools for row in pool.features for name in row} | {*prior.choice})
        self.tables = [matrix(pool.features, self.names) for pool in pools]
        choice_prior = matrix([prior.choice], self.names)[0]
        self.choice = {None: self._fit_choice(None, choice_prior, None)}
        self.choice |= {own: self._fit_choice(own, choice_prior, self.choice[None][0]) for own in self.families}
        # The confidence learns from choices that were made without the pool's own family, as they are in use.
        self.chosen = [
            self.choose(pool, table, self.choice[pool.family][0])
            for pool, table in zip(pools, self.tables, strict=True)
        ]
        self.confidence = {own: self._fit_confidence(own, prior) for own in (None, *self.families)}
        self.threshold = max(
            THRESHOLDS[THRESHOLDS >= LEAST_THRESHOLD], key=lambda own: np.subtract(*self.rates(own)[:2])
        )

    def _fit_choice(self, left_out, prior, start):
        kept = [at for at, pool in enumerate(self.pools) if pool.family != left_out and pool.label is not None]
        labels = np.array([self.pools[at].label for at in kept])
        return fit_logit([self.tables[at] for at in kept], labels, prior, CHOICE_PULL, start)

    @staticmethod
    def choose(pool, table, weights):
        """The place of the best answer that the model scored, and its lead."""
        scores = table @ weights
        best = int(np.where(pool.is_scored, scores, -np.inf).argmax())
        return best, lead_of(scores[best], np.delete(scores, best))

    def _fit_confidence(self, left_out, prior):
        names, tables, labels = [*self.names, LEAD, BIAS], [], []
        for pool, table, (best, lead) in zip(self.pools, self.tables, self.chosen, strict=True):
            if pool.family != left_out and pool.acts[best]:
                tables.append(np.array([np.zeros(len(names)), [*table[best], lead, 1]]))
                labels.append(int(pool.is_right[best]))
        pull = np.array([CHOICE_PULL if name in (LEAD, BIAS) else CONFIDENCE_PULL for name in names])
        weights, _ = fit_logit(tables, np.array(labels), matrix([prior.confidence], names)[0], pull)
        return dict(zip(names, weights.round(3).tolist(), strict=True))

    def scorer(self, left_out=None):
        left_out = left_out if left_out in self.families else None
        choice = dict(zip(self.names, self.choice[left_out][0].round(3).tolist(), strict=True))
        return Scorer(choice, self.confidence[left_out], float(self.threshold))

    @functools.cached_property
    def proposals(self):
        """For each pool, by the weights that left its family out, as `rates` takes them."""
        scorers = {own: Scorer({}, self.confidence[own], 0) for own in self.families}
        return [
            (
                pool.acts[best],
                pool.is_right[best],
                not pool.case.calls,
                scorers[pool.family].probability(pool.features[best], lead),
            )
            for pool, (best, lead) in zip(self.pools, self.chosen, strict=True)
        ]

    def rates(self, threshold, family=None):
        pairs = zip(self.pools, self.proposals, strict=True)
        return rates([own for pool, own in pairs if family in (None, pool.family)], threshold)

    def left_out(self, weights):
        """The labels' log loss, and how many choices are right, given each family's weights."""
        loss = right = 0
        for family in self.families:
            pools, rows, sizes = self._stacked(family)
            scores, starts = rows @ weights[family], np.cumsum(sizes) - sizes
            loss -= np.log(
                shares_of(scores, sizes)[
                    [at + own.label for at, own in zip(starts, pools, strict=True) if own.label is not None]
                ]
            ).sum()
            scores[~np.concatenate([own.is_scored for own in pools])] = -np.inf
            is_best = scores == np.repeat(np.maximum.reduceat(scores, starts), sizes)
            right += np.maximum.reduceat(is_best & np.concatenate([own.is_right for own in pools]), starts).sum()
        return loss, right

    @functools.cache  # noqa: B019 - There is one Fit in a run.
    def _stacked(self, family):
        kept = [at for at, pool in enumerate(self.pools) if pool.family == family]
        tables = [self.tables[at] for at in kept]
        return [self.pools[at] for at in kept], np.concatenate(tables), np.array(list(map(len, tables)))


def rates(proposals, threshold):
    """Exact match, wrong actions, and the share that is acted on."""
    acts, is_right, wants_no_call, confidence = np.array(proposals, float).T
    acted = (acts > 0) & (confidence >= threshold)
    return np.where(acted | (acts == 0), is_right, wants_no_call).mean(), (acted * (1 - is_right)).mean(), acted.mean()


def print_summary(fit):
    in_reach = np.mean([own.label is not None for own in fit.pools])
    print(f"{len(fit.pools)} requests, {in_reach:.1%} with the label among the answers that were weighed")
    print("left out                    exact  wrong actions  exact with no threshold")
    for family in (*fit.families, None):
        exact, wrong, _ = fit.rates(fit.threshold, family)
        print(f"{family or 'each in turn':26}{exact:7.1%}{wrong:15.1%}{fit.rates(0, family)[0]:25.1%}")
    print(f"The threshold {fit.threshold} gives, from {LEAST_THRESHOLD} up, the most exact matches less wrong actions.")
    print_curve(fit.proposals)


def print_curve(proposals):
    print("threshold  acted on  wrong of those  exact  wrong actions")
    for threshold in THRESHOLDS[::2]:
        exact, wrong, acted = rates(proposals, threshold)
        print(f"{threshold:9}{acted:10.1%}{wrong / (acted or 1):16.1%}{exact:7.1%}{wrong:15.1%}")
    made = np.array([(confidence, is_right) for acts, is_right, _, confidence in proposals if acts])
    for low in (0, 0.2, 0.4, 0.6, 0.8):
        if len(band := made[(made[:, 0] >= low) & (made[:, 0] < low + 0.2 + (low == 0.8))]):
            print(f"confidence from {low}: mean {band[:, 0].mean():.2f}, right {band[:, 1].mean():.2f}, of {len(band)}")


def print_ablation(fit, answers):
    """A feature is taken out by one step of Newton's method, which moves the other weights to make up for it."""
    loss, right = fit.left_out({own: fit.choice[own][0] for own in fit.families})
    print("without                                       weight  log loss  right")
    rows = []
    for at, name in enumerate(fit.names):
        weights = {
            own: fit.choice[own][0] - fit.choice[own][1][at] * fit.choice[own][0][at] / fit.choice[own][1][at, at]
            for own in fit.families
        }
        rows.append((*np.subtract(fit.left_out(weights), (loss, right)), name, fit.choice[None][0][at]))
    for more_loss, more_right, name, weight in sorted(rows, reverse=True):
        print(f"{name:44}{weight:+8.2f}{more_loss:+10.1f}{more_right:+7.0f}")
    print("correction                     the model's answers made right  made wrong")
    for name in MENDS:
        changes = [0, 0, 0]
        for family, case, evidence, rivals in answers:
            if name in mend(rivals[0][0], evidence, True).mends:
                made, unmade = (pool_of(family, case, evidence, rivals[:1], own).is_right[0] for own in ((), [name]))
                changes[int(made) - int(unmade)] += 1
        print(f"{name:31}{changes[1]:30}{changes[-1]:12}")


def print_failures(fit):
    for pool, (best, _), (*_, confidence) in zip(fit.pools, fit.chosen, fit.proposals, strict=True):
        if not pool.is_right[best]:
            reach = "not proposed" if pool.label is None else "scored" if pool.is_scored[pool.label] else "not scored"
            wanted, got = (
                "; ".join(f"{call.name}{call.arguments}" for call in own)
                for own in (pool.case.calls, pool.answers[best])
            )
            print(
                f"{pool.case.query}\n  want {wanted} ({reach})\n  got {got} ({confidence:.2f}{', first' * (best == 0)})"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FOLDER, help="that of record_scores.py")
    parser.add_argument("--save", action="store_true", help="write the weights into the package")
    parser.add_argument("--ablate", action="store_true", help="show what each feature and correction is worth")
    parser.add_argument("--failures", action="store_true", help="list the requests that went wrong")
    arguments = parser.parse_args()
    policy, recording = pickle.loads((arguments.folder / "recording.pickle").read_bytes())
    answers = list(answers_in(recording))
    # A stock model is slow to record, so its few requests only adjust the general model's weights.
    fit = Fit([pool_of(*own) for own in answers], fitted_scorer("general") if policy == "stock" else PRIOR)
    print_summary(fit)
    save({family: fit.scorer(family) for family in (None, *fit.families)}, arguments.folder / "left_out.pickle")
    if arguments.save:
        weights = json.loads(WEIGHTS.read_text()) | {policy: asdict(fit.scorer())}
        WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")
    if arguments.ablate:
        print_ablation(fit, answers)
    if arguments.failures:
        print_failures(fit)


if __name__ == "__main__":
    main()
