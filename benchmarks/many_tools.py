"""A suite's tools hidden among BFCL's, and with many named devices: shortlist recall, accuracy and cost."""

import argparse
import itertools
import json
import random
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import hammer_edge
from hammer_edge import Call
from hammer_edge.evaluation.bfcl import read_questions
from hammer_edge.evaluation.trial import same_calls
from hammer_edge.tools.cases import read_cases
from hammer_edge.tools.examples import Examples, examples_from_cases
from hammer_edge.tools.registry import current_tools, registry_of

PLACES = ("Attic", "Cellar", "Porch", "Garage", "Pantry", "Landing", "Nursery", "Patio", "Workshop", "Library")
SIDES = ("", "North", "South", "East", "West", "Upper", "Lower", "Inner", "Outer", "Old", "New", "Small", "Big")
THINGS = ("Spot", "Strip", "Sconce", "Lantern", "Pendant", "Uplighter", "Chandelier", "Globe")
CATEGORIES = ["simple", "multiple", "parallel", "parallel_multiple", "irrelevance", "live_multiple"]


def among_others(tools, count, others):
    rng = random.Random(0)
    mixed = [
        *tools,
        *rng.sample(
            [own for own in others.values() if own.name not in {tool.name for tool in tools}], count - len(tools)
        ),
    ]
    return rng.sample(mixed, count)


def with_devices(tools, cases, value, count):
    """Every enum that has `value` grows to `count` names. Cases that name it get one of the new ones instead."""
    names = [" ".join(filter(None, words)) for words in itertools.product(SIDES, PLACES, THINGS)]
    rng, grown, added = random.Random(0), [], []
    for tool in tools:
        properties = dict(tool.parameters["properties"])
        for key, schema in properties.items():
            if value in schema.get("enum", ()):
                added = names[: count - len(schema["enum"])]
                properties[key] = schema | {"enum": [*schema["enum"], *added]}
        grown.append(replace(tool, parameters=tool.parameters | {"properties": properties}))

    def renamed(case):
        name, (call,) = rng.choice(added), case.calls
        arguments = {key: name if own == value else own for key, own in call.arguments.items()}
        return replace(
            case, query=case.query.lower().replace(value.lower(), name.lower()), calls=[Call(call.name, arguments)]
        )

    return grown, [
        renamed(case) for case in cases if len(case.calls) == 1 and value in case.calls[0].arguments.values()
    ]


def recall(model, registry, cases):
    wanted = [case for case in cases if case.calls]
    shown = (model._prepare(case.query, registry, "original", "auto", None, None).tool_set.view.real for case in wanted)
    lists = [(tuple(names), case) for names, case in zip(shown, wanted, strict=True)]
    hits = sum(all(call.name in names for call in case.calls) for names, case in lists)
    return {
        "recall": round(hits / len(wanted), 3),
        "prefixes": len({names for names, _ in lists}),
        "median_listed": statistics.median(len(names) for names, _ in lists),
    }


def score(model, registry, cases):
    """Medians of tokens fed and CPU time. The first run meets each shortlist anew, and the second is daily use."""
    model.prepare(registry)
    report = {"cases": len(cases)}
    for run in ("first", "again"):
        decisions, times = [], []
        for case in cases:
            began = time.process_time()
            decisions.append(model.decide(case.query, registry))
            times.append(time.process_time() - began)
        report["exact"] = sum(same_calls(own.calls, case.calls) for own, case in zip(decisions, cases, strict=True))
        fed = statistics.median(own.stats.fed_tokens for own in decisions)
        outside = 1 - sum(own.stats.model_ms for own in decisions) / sum(own.stats.ms for own in decisions)
        report[run] = {
            "tokens": fed,
            "cpu_ms": round(1000 * statistics.median(times)),
            "outside_model": round(outside, 3),
        }
    return report


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    for flag in ("--tools", "--cases", "--bfcl"):
        parser.add_argument(flag, type=Path, required=True)
    parser.add_argument("--examples", type=Path)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--requests", type=int, default=0, help="how many to decide; recall is over all")
    parser.add_argument("--counts", type=int, nargs="*", default=[30, 120, 1000])
    parser.add_argument("--device", help="an enum value that stands for a named device")
    parser.add_argument("--devices", type=int, nargs="*", default=[80, 1000])
    arguments = parser.parse_args()
    cache = tempfile.TemporaryDirectory()
    model = hammer_edge.load(arguments.bundle, threads=arguments.threads, cache_dir=cache.name, disk_cache_mb=16_000)
    others = {tool.name: tool for own in read_questions(arguments.bfcl, CATEGORIES) for tool in own.case.tools}
    own_tools, every = current_tools(hammer_edge.ToolRegistry.from_file(arguments.tools)), read_cases(arguments.cases)
    examples = Examples(tuple(examples_from_cases(arguments.examples) if arguments.examples else ()))
    sample = random.Random(0).sample(every, min(len(every), arguments.requests))
    for count in arguments.counts:
        registry = registry_of(
            own_tools if count <= len(own_tools) else among_others(own_tools, count, others), examples
        )
        scores = score(model, registry, sample) if sample else {}
        print(json.dumps({"tools": count, **recall(model, registry, every), **scores}), flush=True)
    for count in arguments.devices if arguments.device and sample else ():
        grown, cases = with_devices(own_tools, every, arguments.device, count)
        print(json.dumps({"devices": count, **score(model, registry_of(grown, examples), cases)}), flush=True)
