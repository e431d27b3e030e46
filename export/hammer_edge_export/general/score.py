"""Score a bundle on the corpus apps that training never sees, by kind of request."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import hammer_edge
from hammer_edge.errors import HammerEdgeError
from hammer_edge.evaluation.runner import run_cases
from hammer_edge.evaluation.scoring import summarize
from hammer_edge.evaluation.trial import Trial
from hammer_edge.tools.cases import Case
from hammer_edge.tools.registry import registry_of
from hammer_edge_export.general.corpus import CORPUS, App, Request, as_case, read_apps

# The scorer is fitted on the other held-out apps, so these are new to both the model and the scorer.
UNFITTED_APPS = 5


def unseen_apps(corpus: Path = CORPUS) -> list[App]:
    return [app for app in read_apps([corpus]) if app.is_held_out][:UNFITTED_APPS]


def trials(model: hammer_edge.Model, apps: Iterable[App], **settings: Any) -> Iterator[tuple[Request, Trial]]:
    """`settings` go to `Model.decide`."""
    for app in apps:
        registry, cases = registry_of(list(app.tools.values())), list(map(last_turn, app.requests))
        yield from zip(app.requests, run_cases(model, registry, cases, **settings), strict=True)


def last_turn(request: Request) -> Case:
    """The turns before it become its history."""
    history: list[dict[str, Any]] = []
    for earlier in map(as_case, request.exchanges[:-1]):
        question = " ".join(f"Which {key}?" for call in earlier.pending for key in call.missing)
        calls = [vars(call) for call in earlier.calls]
        history += [
            {"role": "user", "content": earlier.query},
            {"role": "assistant", "content": question, "tool_calls": calls},
        ]
    return replace(as_case(request.exchanges[-1]), history=history)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    parser.add_argument("--failures", action="store_true", help="list each request that went wrong")
    arguments = parser.parse_args()
    by_kind: dict[str, list[Trial]] = defaultdict(list)
    try:
        for request, trial in trials(hammer_edge.load(arguments.bundle), unseen_apps(arguments.corpus)):
            by_kind[request.kind].append(trial)
            if arguments.failures and not trial.is_exact:
                print(f"{request.kind}: {request.line}\n    got {'; '.join(map(str, trial.calls)) or trial.reason}")
    except HammerEdgeError as error:
        print(error, file=sys.stderr)
        return 2
    print(f"{'kind':14}{'requests':>9}{'exact':>8}{'wrong actions':>15}")
    every = [trial for own in by_kind.values() for trial in own]
    for kind, own in [*sorted(by_kind.items()), ("all", every)]:
        report = summarize(own)
        print(f"{kind:14}{len(own):9}{report['exact_match']:8.1%}{report['wrong_actions']:15.1%}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
