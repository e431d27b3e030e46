"""The tool sets and requests that the scorer is fitted on."""

import random
import re
from dataclasses import dataclass, replace

from hammer_edge import ToolRegistry
from hammer_edge.schema.structure import walk
from hammer_edge.text.languages import detect_language
from hammer_edge.tools.cases import read_cases
from hammer_edge.tools.examples import Example, Examples
from hammer_edge.tools.registry import current_tools, registry_of
from hammer_edge_export.general.corpus import App, read_apps
from hammer_edge_export.general.score import UNFITTED_APPS, last_turn

# A request must not be among its own examples, so the requests are dealt into folds.
FOLDS = 3
# Suites have one call at most, and name only things that are there. These shares of requests are added for the rest.
JOINED, ABSENT = 0.06, 0.06


@dataclass
class Group:
    """Requests to one set of tools. Groups of one `family` share their tools, and are left out of a fit together."""

    name: str
    family: str
    tools: list
    cases: list
    examples: tuple = ()

    def registry(self, with_examples):
        return registry_of(self.tools, Examples(self.examples if with_examples else ()))


def training_groups(suites, corpus, count):
    """`count` requests from each suite's `train`, and as many from each corpus app that the model never saw."""
    apps = read_apps([path for path in sorted(corpus.glob("*.yaml")) if App(path.stem, {}).is_held_out][UNFITTED_APPS:])
    strangers = [value for app in apps for value in _names_in(app.tools.values()) if value.isalpha()]
    for folder in (folder for folder in suites if (folder / "train.jsonl").exists()):
        tools, every, rng = _tools(folder), read_cases(folder / "train.jsonl"), random.Random(folder.name)
        sample = rng.sample(every, len(every))[:count]
        for fold in (sample[start::FOLDS] for start in range(FOLDS)):
            derived = [*_joined(fold, rng), *_absent(fold, _names_in(tools), strangers, rng)]
            others = (case for case in every if case not in fold)
            yield Group(folder.name, folder.name.partition("-")[0], tools, fold + derived, _as_examples(others))
    for app in apps:
        requests = random.Random(app.name).sample(app.requests, len(app.requests))[:count]
        yield Group(app.name, "corpus", list(app.tools.values()), list(map(last_turn, requests)))


def dev_groups(suites, count):
    for folder in suites:
        cases = read_cases(folder / "dev.jsonl")
        examples = _as_examples(read_cases(folder / "train.jsonl")) if (folder / "train.jsonl").exists() else ()
        sample = random.Random(0).sample(cases, min(count, len(cases)))
        yield Group(folder.name, folder.name.partition("-")[0], _tools(folder), sample, examples)


def _tools(folder):
    return current_tools(ToolRegistry.from_file(folder / "tools.json"))


def _as_examples(cases):
    return tuple(Example(case.query, tuple(case.calls)) for case in cases)


def _names_in(tools):
    enums = (part["enum"] for tool in tools for part in walk(tool.parameters) if len(part.get("enum", ())) > 5)
    return sorted({value for values in enums for value in values if isinstance(value, str)})


def _joined(cases, rng):
    acting = [case for case in cases if case.calls]
    for _ in range(int(JOINED * len(cases) + rng.random()) * (len(acting) > 1)):
        first, second = rng.sample(acting, 2)
        joint = rng.choice(detect_language([first.query, second.query]).conjunctions)
        if first.calls[0].name != second.calls[0].name:
            yield replace(
                first, query=first.query.rstrip(".?!") + joint + second.query, calls=first.calls + second.calls
            )


def _absent(cases, names, strangers, rng):
    """A name gives way to one from another app, which no tool takes."""
    said = [
        (case, pattern)
        for case in cases
        for call in case.calls
        for value in call.arguments.values()
        if value in names and (pattern := re.compile(rf"\b{re.escape(value)}\b", re.IGNORECASE)).search(case.query)
    ]
    for case, pattern in rng.sample(said, min(len(said) // 4, int(ABSENT * len(cases) + rng.random()))):
        stranger = rng.choice([own for own in strangers if own not in names])
        yield replace(case, query=pattern.sub(stranger, case.query), calls=[])
