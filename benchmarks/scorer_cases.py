"""The tool sets and requests that the scorer is fitted on."""

import random
import re
from collections import Counter
from dataclasses import dataclass, replace

from hammer_edge import ToolRegistry
from hammer_edge.schema.structure import walk
from hammer_edge.text.languages import detect_language
from hammer_edge.tools.cases import read_cases
from hammer_edge.tools.examples import Example, Examples
from hammer_edge.tools.registry import current_tools, registry_of
from hammer_edge_export.general.corpus import App, read_apps
from hammer_edge_export.general.score import UNFITTED_APPS, last_turn

# A request must not be among its own examples. So the first of two folds has all the other requests as examples.
FOLDS, MOST_EXAMPLES = 2, 400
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


def training_groups(suites, corpus, count, with_examples):
    """Requests from each suite's `train`, and from each corpus app that the model never saw.

    Translations of one suite are a family, and together give at most twice `count`.
    """
    apps = read_apps([path for path in sorted(corpus.glob("*.yaml")) if App(path.stem, {}).is_held_out][UNFITTED_APPS:])
    suites = [folder for folder in suites if (folder / "train.jsonl").exists()]
    sizes = Counter(map(_family, suites))
    for folder in suites:
        tools, every = _tools(folder), read_cases(folder / "train.jsonl")
        random.Random(folder.name).shuffle(every)
        strangers = _names_in(tool for other in suites if _family(other) != _family(folder) for tool in _tools(other))
        sample = every[: min(count, 2 * count // sizes[_family(folder)])]
        for number in range(FOLDS):
            fold, rng = sample[number::FOLDS], random.Random(number)
            derived = [*_joined(fold, rng), *_absent(fold, _names_in(tools), strangers, rng)]
            others = [case for case in every[:MOST_EXAMPLES] if case not in fold] * (with_examples and number == 0)
            yield Group(f"{folder.name}.{number}", _family(folder), tools, fold + derived, _as_examples(others))
    for app in apps:
        requests = random.Random(app.name).sample(app.requests, len(app.requests))[:count]
        yield Group(app.name, app.name, list(app.tools.values()), list(map(last_turn, requests)))


def dev_groups(suites, count, with_examples):
    for folder in suites:
        cases, train = read_cases(folder / "dev.jsonl"), folder / "train.jsonl"
        examples = _as_examples(read_cases(train)) if with_examples and train.exists() else ()
        random.Random(0).shuffle(cases)
        yield Group(folder.name, _family(folder), _tools(folder), cases[:count], examples)


def _family(folder):
    return folder.name.partition("-")[0]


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
    """A name gives way to one from another app, which no tool takes. A capital would give it away."""
    said = [
        (case, pattern)
        for case in cases
        for call in case.calls
        for value in call.arguments.values()
        if value in names and (pattern := re.compile(rf"\b{re.escape(value)}\b", re.IGNORECASE)).search(case.query)
    ]
    strangers = [own for own in strangers if own not in names]
    count = min(len(said) // 4, len(strangers), int(ABSENT * len(cases) + rng.random()))
    for case, pattern in rng.sample(said, count):
        yield replace(case, query=pattern.sub(rng.choice(strangers).lower(), case.query), calls=[])
