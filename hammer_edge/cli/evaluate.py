"""Score a bundle on a suite of cases, or on BFCL."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from hammer_edge.cli import options
from hammer_edge.deciding.calibration import Calibration, scorer_of
from hammer_edge.engine.bundle import Bundle
from hammer_edge.errors import InputError
from hammer_edge.evaluation import bfcl
from hammer_edge.evaluation.html_report import write_html
from hammer_edge.evaluation.renamed import STYLES, rename_suite
from hammer_edge.evaluation.risk import fit_threshold
from hammer_edge.evaluation.runner import Journal, run_cases
from hammer_edge.evaluation.scoring import by_category, summarize
from hammer_edge.evaluation.trial import Trial
from hammer_edge.tools.cases import Case, read_cases, schema_faults, summarize_faults
from hammer_edge.tools.registry import ToolRegistry, current_tools

_RATES = ("exact_match", "right_tool", "rightly_declined", "wrongly_declined", "wrong_actions")


def add_suite_arguments(
    parser: argparse.ArgumentParser, tools_required: bool = False, cases_required: bool = True
) -> None:
    options.add_tools_argument(parser, tools_required)
    parser.add_argument("--cases", metavar="F", type=Path, required=cases_required, help="requests with their calls")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model_arguments(parser)
    add_suite_arguments(parser, cases_required=False)
    parser.add_argument("--rename", choices=STYLES, help="rewrite the suite's names first")
    parser.add_argument("--resume", metavar="F", type=Path, help="keep decisions in F, and skip those already there")
    parser.add_argument("--html", metavar="F", type=Path, help="also write the report as a web page")
    parser.add_argument("--calibrate", metavar="F", type=Path, help="fit a threshold, and save it for --calibration")
    rate, count = options.number(float, 0, 1), options.number(int, 0, 10**9)
    parser.add_argument("--wrong-actions", metavar="RATE", type=rate, default=0.02, help="to fit to (default: 0.02)")
    group = parser.add_argument_group("the Berkeley Function-Calling Leaderboard")
    group.add_argument("--bfcl", metavar="DIR", type=Path, help="its data folder, in place of --tools and --cases")
    group.add_argument("--category", metavar="NAME", action="append", choices=bfcl.CATEGORIES, help="may be repeated")
    group.add_argument("--sample", metavar="N", type=count, help="a fixed sample of N from each category")
    group.add_argument("--skip", metavar="N", type=count, default=0, help="start the sample N later, for another one")


def load_suite(arguments: argparse.Namespace) -> tuple[ToolRegistry, list[Case]]:
    tools, cases = options.load_tools(arguments), read_cases(arguments.cases)
    if not arguments.tools and (bare := next((case for case in cases if case.tools is None), None)):
        raise InputError(f"{arguments.cases}, line {bare.line}: the case has no tools of its own. Pass --tools.")
    return tools, cases


def run(arguments: argparse.Namespace) -> None:
    _check(arguments)
    questions = []
    if arguments.bfcl:
        categories = list(dict.fromkeys(arguments.category or bfcl.USUAL_CATEGORIES))
        questions = bfcl.read_questions(arguments.bfcl, categories, arguments.sample, arguments.skip)
        trials = _decide(arguments, ToolRegistry(), [question.case for question in questions])
        trials = [replace(trial, judge=question.accepts) for trial, question in zip(trials, questions, strict=True)]
    else:
        tools, cases = load_suite(arguments)
        _warn_of_impossible_cases(arguments.cases, tools, cases)
        trials = _decide(
            arguments, *(rename_suite(tools, cases, arguments.rename) if arguments.rename else (tools, cases))
        )
    if arguments.calibrate:
        trials = _calibrated(arguments, trials)
    report = summarize(trials)
    if questions:
        report["categories"] = by_category(trials, [question.category for question in questions])
    print(json.dumps(report) if arguments.json else _as_text(report))
    if arguments.html:
        write_html(
            arguments.html,
            f"{arguments.bundle.resolve().name} on {(arguments.cases or Path('BFCL')).name}",
            report,
            trials,
        )


def _check(arguments: argparse.Namespace) -> None:
    """Before a run that may take an hour."""
    if bool(arguments.bfcl) == bool(arguments.cases):
        raise InputError("Pass either --cases or --bfcl.")
    if arguments.bfcl and (arguments.tools or arguments.rename or arguments.examples):
        raise InputError(
            "BFCL has its own tools, so --tools, --examples and --rename do not apply. Try --names masked."
        )
    if not arguments.bfcl and (arguments.sample is not None or arguments.category):
        raise InputError("--sample and --category are for --bfcl. Leave them out.")
    if arguments.calibrate and arguments.tool_choice != "auto":
        raise InputError("No threshold applies when --tool-choice demands a call. Calibrate with auto.")
    for output in filter(None, (arguments.html, arguments.calibrate)):
        options.check_output_file(output, arguments, "cases", "tools", "examples", "resume")


def _decide(arguments: argparse.Namespace, tools: ToolRegistry, cases: Sequence[Case]) -> list[Trial]:
    journal = None
    if arguments.resume:
        bundle = Bundle.open(arguments.bundle)
        identity = json.dumps([vars(bundle.manifest), scorer_of(bundle).identity, arguments.provider])
        journal = Journal(arguments.resume, identity)
    trials = run_cases(options.load_model(arguments), tools, cases, journal, **options.decision_settings(arguments))
    return list(options.with_progress(trials, len(cases)))


def _calibrated(arguments: argparse.Namespace, trials: list[Trial]) -> list[Trial]:
    threshold, rate = fit_threshold(trials, arguments.wrong_actions), arguments.wrong_actions
    bundle = Bundle.open(arguments.bundle)
    Calibration(threshold, bundle.identity, scorer_of(bundle).identity, rate, len(trials)).save(arguments.calibrate)
    trials = [replace(trial, threshold=threshold) for trial in trials]
    notes = [f"Saved the threshold {threshold} in {arguments.calibrate}. The report is for that threshold."]
    if summarize(trials)["wrong_actions"] > rate + 1e-4:
        notes.append("No threshold reaches that rate: some wrong calls have a confidence of 1.")
    if rate * len(trials) < 3:
        notes.append("There are few cases for so low a rate, so new requests may well do worse.")
    if arguments.examples and arguments.examples.samefile(arguments.cases):
        notes.append("The cases are also the examples, so new requests will do worse. Calibrate on other cases.")
    print(*notes, sep="\n", file=sys.stderr)
    return trials


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"


def _warn_of_impossible_cases(path: Path, registry: ToolRegistry, cases: Sequence[Case]) -> None:
    tools = current_tools(registry)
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
    lines += [
        f"{name:18}{percent(row['accuracy'])} of {row['cases']}" for name, row in report.get("categories", {}).items()
    ]
    lines.append(f"{'threshold':18}{report['min_confidence']:g}")
    lines.append(f"{'confidence AUC':18}{'-' if report['confidence_auc'] is None else report['confidence_auc']}")
    lines.append(f"{'invalid calls':18}{report['invalid_calls']}")
    lines.append(
        f"{'latency':18}median {report['latency_ms']['median']:.0f} ms, p95 {report['latency_ms']['p95']:.0f} ms"
    )
    return "\n".join(lines)
