"""Fine-tune a small model on your tools, export it, and report how well it does."""

import argparse
import json
from dataclasses import replace
from typing import Any

from hammer_edge.cli import options
from hammer_edge.cli.evaluate import add_suite_arguments, failure_lines, load_suite, percent
from hammer_edge.cli.export import add_output_arguments, print_exported
from hammer_edge.errors import InputError
from hammer_edge.tools.examples import as_cases
from hammer_edge.tools.registry import current_examples, current_tools

_SHARES = {
    "masked": "steps whose tool and parameter names are random characters",
    "restyled": "steps whose names are in another style, such as camelCase",
    "misleading": "steps whose tools have swapped names",
    "new_defaults": "steps whose defaults are changed",
    "irrelevant": "requests whose tool is taken away",
    "off_topic": "requests that no tool fits",
    "joined": "requests made of two",
    "incomplete": "requests that lack a required argument",
    "dialogue": "requests that follow up, answer a question, or go on after a result",
    "optional": "requests with an optional choice taken out or put in",
    "spoken": "requests written as a speech recogniser would",
    "new_values": "requests with other names, numbers and text",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    share = options.number(float, 0, 1)
    add_output_arguments(parser)
    add_suite_arguments(parser)
    parser.add_argument("--keep-dialect", action="store_true", help="keep the model's own call format")
    parser.add_argument("--language", metavar="CODE", help="en, de, es, fr, it, nl or other (default: detected)")
    parser.add_argument("--method", choices=["full", "lora"], help="default: full up to 450M, and lora for Granite")
    parser.add_argument(
        "--steps", metavar="N", type=options.number(int, 1, 10**7), help="default: from the number of cases"
    )
    parser.add_argument("--learning-rate", metavar="X", type=options.number(float, 1e-9, 1), help="the peak rate")
    parser.add_argument(
        "--held-back", metavar="SHARE", type=options.number(float, 0, 0.5), default=0.1, help="default: 0.1"
    )
    parser.add_argument("--seed", metavar="N", type=options.number(int, 0, 2**63 - 1), default=0, help="default: 0")
    group = parser.add_argument_group("shares of the training data, each from 0 to 1")
    for name, meaning in _SHARES.items():
        group.add_argument(f"--{name.replace('_', '-')}", metavar="SHARE", type=share, help=meaning)


def run(arguments: argparse.Namespace) -> None:
    registry, cases = load_suite(arguments)
    tools = current_tools(registry)
    cases += as_cases(current_examples(registry).items)
    with options.needing_extra("tune", "tune"):
        from hammer_edge_export.tune.case_checks import check_cases
        from hammer_edge_export.tune.settings import GENERAL_SHARES, Settings, Shares

        check_cases(str(arguments.cases), tools, cases)
        from hammer_edge_export.tune.tuner import tune  # After the checks, as torch is slow to import.

    given = {name: getattr(arguments, name) for name in _SHARES if getattr(arguments, name) is not None}
    shares = replace(Shares() if arguments.source else GENERAL_SHARES, **given)
    if shares.masked + shares.restyled + shares.misleading > 1.000001:
        raise InputError("--masked, --restyled and --misleading add up to more than 1. Lower one of them.")
    names = ("precision", "keep_dialect", "language", "steps", "learning_rate", "method", "held_back", "seed")
    settings = Settings(shares=shares, **{name: getattr(arguments, name) for name in names})
    tuned = tune(arguments.source, tools, cases, arguments.output, arguments.checkpoint, settings)
    if arguments.json:
        with options.prints_to_stderr():
            print_exported(tuned.exported, arguments.output)
        print(json.dumps(tuned.report))
    else:
        print_exported(tuned.exported, arguments.output)
        print(_as_text(tuned.report))


def _as_text(report: dict[str, Any]) -> str:
    before, after = (report[when] or {} for when in ("before", "after"))
    total = report | {"before": before.get("exact_match"), "after": after.get("exact_match")}
    rows = [*report["tools"].items(), ("all cases", total)]
    width = max(len(name) for name, _ in rows)
    lines = [*failure_lines(after.get("failures", [])), "", f"{'':{width}}  trained on  held back  before   after"]
    for name, row in rows:
        scores = f"{percent(row['before']):>6}  {percent(row['after']):>6}"
        lines.append(f"{name:{width}}  {row['trained_on']:10}  {row['held_back']:9}  {scores}")
    lines.append(f"\nScores are exact matches on the held-back cases. Tuning took {report['minutes']} minutes.")
    if wanting := [name for name, row in report["tools"].items() if row["needs_more_examples"]]:
        lines.append(f"These tools need more examples: {', '.join(wanting)}.")
    return "\n".join(lines)
