"""Record the answers that are weighed for each training request, with the model's score of each. Labels play no part.

benchmarks/fit_scorer.py then fits the weights from the recording, with no model.
"""

import argparse
import pickle
from dataclasses import replace
from pathlib import Path

import hammer_edge
from hammer_edge.deciding.search import Search, Settings
from hammer_edge.engine.engine import Usage
from hammer_edge_export.general.corpus import CORPUS
from scorer_cases import training_groups

# The search is a little wider than in use, so that the recording still serves when the weights move.
SLACK, MOST_RIVALS = 1.0, 7


def searches(model, policy, registries, case):
    """One for each registry. Those with the same prompt share the model's passes."""
    logits = {}
    for registry in registries:
        prepared = model._prepare(case.query, registry, "original", "auto", case.history, case.context)
        search = Search(prepared, policy, Settings(pass_cost=model._pass_cost), model._bundle.manifest.context_length)
        search.known = logits.setdefault(prepared.prompt.ids, {})
        model._engine.run(lambda engine, search=search: search.run(engine, Usage()))
        yield search


def record(model, group, with_examples):
    """A rival is its calls, their score, and whether that is exact or a bound. The model's own answer is first."""
    policy = replace(model._policy, slack=SLACK, most_rivals=MOST_RIVALS)
    settings = [False, True] if with_examples and group.examples else [False]
    registries = list(map(group.registry, settings))
    for case in group.cases:
        for has_examples, search in zip(settings, searches(model, policy, registries, case), strict=True):
            rivals = [(own.written, own.model_score, own.leaf is not None) for own in search.scored + search.waiting]
            yield case, has_examples, rivals


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("suites", type=Path, nargs="+", help="folders, each with tools.json and train.jsonl")
    parser.add_argument("-o", "--output", type=Path, required=True, help="each group is added as it is finished")
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    parser.add_argument("--requests", type=int, default=120, help="from each tool set")
    parser.add_argument("--no-examples", dest="examples", action="store_false")
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    model = hammer_edge.load(arguments.bundle, threads=arguments.threads)
    with arguments.output.open("wb") as file:
        for group in training_groups(arguments.suites, arguments.corpus, arguments.requests):
            pickle.dump((model._policy.name, group, list(record(model, group, arguments.examples))), file)
            file.flush()
            print(f"{group.name}: {len(group.cases)} requests", flush=True)
