"""Record the answers that are weighed for each training request, with the model's score of each. Labels play no part.

fit_scorer.py then fits the weights with no model. What the model has scored once stays in the folder, so a run that was
stopped goes on where it was, and one after a change to the code or the weights pays only for what is new.
"""

import argparse
import functools
import multiprocessing
import pickle
import time
from pathlib import Path

import hammer_edge
from hammer_edge.deciding.search import Search, Settings
from hammer_edge.engine.engine import Usage
from hammer_edge.files import replacing
from hammer_edge_export.general.corpus import CORPUS
from scorer_cases import training_groups

FOLDER = Path(".cache/scorer")


@functools.cache
def load(bundle):
    return hammer_edge.load(bundle, threads=1)


def save(value, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as aside:
        aside.write_bytes(pickle.dumps(value))


def searches(model, policy, group, folder, names="original"):
    """For each request, without and then with the group's examples: the request, which of those, and its search."""
    path = folder / "scores" / model._bundle.identity[:16] / f"{group.name}.pickle"
    known = pickle.loads(path.read_bytes()) if path.exists() else {}
    registries = {own: group.registry(own) for own in dict.fromkeys([False, bool(group.examples)])}
    for case in group.cases:
        for has_examples, registry in registries.items():
            prepared = model._prepare(case.query, registry, names, "auto", case.history, case.context)
            settings = Settings(pass_cost=model._pass_cost)
            search = Search(prepared, policy, settings, model._bundle.manifest.context_length)
            search.known = known.setdefault(prepared.prompt.text, {})
            model._engine.run(functools.partial(search.run, usage=Usage()))
            yield case, has_examples, search
    save(known, path)


def record(bundle, folder, group):
    """A rival is its calls, their score, and whether that is exact or a bound. The model's own answer is first."""
    began, model = time.process_time(), load(bundle)
    requests = [
        (case, has_examples, [(own.written, own.model_score, bool(own.leaf)) for own in search.scored + search.waiting])
        for case, has_examples, search in searches(model, model._policy, group, folder)
    ]
    print(f"{group.name}: {len(group.cases)} requests in {time.process_time() - began:.0f} s of CPU", flush=True)
    return group, requests


def parser_for(description, requests):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("suites", type=Path, nargs="*", help="folders, each with tools.json and its cases")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    parser.add_argument("--requests", type=int, default=requests, help="the most from each tool set")
    parser.add_argument("--no-examples", dest="examples", action="store_false")
    parser.add_argument("--jobs", type=int, default=2, help="processes, of one thread each")
    return parser


if __name__ == "__main__":
    parser = parser_for(__doc__, 120)
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    arguments = parser.parse_args()
    groups = list(training_groups(arguments.suites, arguments.corpus, arguments.requests, arguments.examples))
    with multiprocessing.Pool(arguments.jobs) as pool:
        recorded = pool.map(functools.partial(record, arguments.bundle, arguments.folder), groups, chunksize=1)
    save((load(arguments.bundle)._policy.name, recorded), arguments.folder / "recording.pickle")
