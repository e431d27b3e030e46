"""Score a bundle on a suite of cases."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hammer_edge.cli import options
from hammer_edge.engine.bundle import Bundle
from hammer_edge.errors import InputError
from hammer_edge.evaluation.cases import Case, read_cases, schema_faults, summarize_faults
from hammer_edge.evaluation.renamed import STYLES, rename_suite
from hammer_edge.evaluation.runner import Journal, run_cases
from hammer_edge.evaluation.scoring import summarize
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.tool import Tool

_RATES = ("exact_match", "right_tool", "rightly_declined", "wrongly_declined", "wrong_actions")


def add_suite_arguments(parser: argparse.ArgumentParser, tools_required: bool = False) -> None:
    options.add_tools_argument(parser, tools_required)
    parser.add_argument("--cases", metavar="F", type=Path, required=True, help="requests with their calls")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model_arguments(parser)
    add_suite_arguments(parser)
    parser.add_argument("--rename", choices=STYLES, help="rewrite the suite's names first")
    parser.add_argument("--resume", metavar="F", type=Path, help="keep decisions in F, and skip those already there")


def load_suite(arguments: argparse.Namespace) -> tuple[list[Tool], list[Case]]:
    tools, cases = current_tools(options.load_tools(arguments)), read_cases(arguments.cases)
    if not arguments.tools and (bare := next((case for case in cases if case.tools is None), None)):
        raise InputError(f"{arguments.cases}, line {bare.line}: the case has no tools of its own. Pass --tools.")
    return tools, cases


def run(arguments: argparse.Namespace) -> None:
    tools, cases = load_suite(arguments)
    _warn_of_impossible_cases(arguments.cases, tools, cases)
    if arguments.rename:
        tools, cases = rename_suite(tools, cases, arguments.rename)
    journal = None
    if arguments.resume:
        identity = json.dumps([vars(Bundle.open(arguments.bundle).manifest), arguments.provider])
        journal = Journal(arguments.resume, identity)
    trials = []
    for trial in run_cases(
        options.load_model(arguments), tools, cases, journal, **options.decision_settings(arguments)
    ):
        trials.append(trial)
        if sys.stderr.isatty():
            print(f"\r{len(trials)}/{len(cases)}", end="\n" * (len(trials) == len(cases)), file=sys.stderr)
    report = summarize(trials)
    print(json.dumps(report) if arguments.json else _as_text(report))


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"


def _warn_of_impossible_cases(path: Path, tools: Sequence[Tool], cases: Sequence[Case]) -> None:
    if faults := [f"{path}, line {case.line}: {fault}." for case in cases for fault in schema_faults(case, tools)]:
        print(f"Some cases expect calls that break their schemas:\n{summarize_faults(faults)}", file=sys.stderr)


def failure_lines(failures: list[dict[str, Any]]) -> list[str]:
    lines = []
    for failure in failures:
        expected, got = ("; ".join(map(options.format_call, failure[key])) for key in ("expected", "calls"))
        lines.append(f"line {failure['line']}: {failure['query']}")
        lines.append(f"  expected  {expected or 'no call'}")
        lines.append(f"  got       {got or 'no call (' + failure['reason'] + ')'}")
    return lines


def _as_text(report: dict[str, Any]) -> str:
    lines = failure_lines(report["failures"])
    lines += [""] * bool(lines)
    lines.append(f"{'cases':18}{report['cases']} ({report['cases'] - report['cases_with_calls']} with no call)")
    lines += [f"{name.replace('_', ' '):18}{percent(report[name])}" for name in _RATES]
    lines.append(f"{'invalid calls':18}{report['invalid_calls']}")
    lines.append(
        f"{'latency':18}median {report['latency_ms']['median']:.0f} ms, p95 {report['latency_ms']['p95']:.0f} ms"
    )
    return "\n".join(lines)
