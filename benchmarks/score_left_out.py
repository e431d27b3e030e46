"""Score each suite's dev.jsonl by real decisions, with the weights that fit_scorer.py fitted without that suite."""

import functools
import multiprocessing
import pickle
from collections import defaultdict
from dataclasses import replace

from fit_scorer import print_curve, rates
from hammer_edge.deciding.outcome import judge
from hammer_edge.evaluation.trial import same_calls
from record_scores import load, parser_for, searches
from scorer_cases import dev_groups


def score(bundle, folder, names, group):
    """Prints the suite's figures, and returns its proposals with schemas alone."""
    scorers = pickle.loads((folder / "left_out.pickle").read_bytes())
    model, scorer, found = load(bundle), scorers.get(group.family, scorers[None]), defaultdict(list)
    for case, has_examples, search in searches(model, replace(model._policy, scorer=scorer), group, folder, names):
        own = judge(search, 0)
        found[has_examples].append((bool(own.calls), same_calls(own.calls, case.calls), not case.calls, own.confidence))
    for has_examples, proposals in found.items():
        exact, wrong, _ = rates(proposals, scorer.threshold)
        name = group.name + " with examples" * has_examples
        print(f"{name:24}{len(proposals):4} requests, {exact:.1%} exact, {wrong:.1%} wrong actions", flush=True)
    return found[False]


if __name__ == "__main__":
    parser = parser_for(__doc__, 200)
    parser.add_argument("--names", choices=["original", "masked"], default="original")
    arguments = parser.parse_args()
    groups = dev_groups(arguments.suites, arguments.requests, arguments.examples)
    with multiprocessing.Pool(arguments.jobs) as pool:
        job = functools.partial(score, arguments.bundle, arguments.folder, arguments.names)
        scored = pool.map(job, groups, chunksize=1)
    print_curve([proposal for suite in scored for proposal in suite])
