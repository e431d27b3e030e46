"""Measure latency, start-up time and memory on this device."""

import argparse
import json
import subprocess
import sys
import time
from typing import Any

from hammer_edge.cli import options
from hammer_edge.cli.evaluate import add_suite_arguments, load_suite
from hammer_edge.engine.bundle import Bundle
from hammer_edge.engine.cpu import cpu_name, usable_cores
from hammer_edge.engine.kernel_choice import choose_kernels
from hammer_edge.errors import BackendError
from hammer_edge.evaluation.runner import run_cases
from hammer_edge.evaluation.speed import decision_costs, pass_costs, peak_memory_mb


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model_arguments(parser)
    add_suite_arguments(parser, tools_required=True)


def run(arguments: argparse.Namespace) -> None:
    tools, cases = load_suite(arguments)
    threads, model = arguments.threads or usable_cores(), options.load_model(arguments)
    # The first decision warms the prefix, so it is made twice and counted once.
    first, *trials = run_cases(model, tools, [cases[0], *cases], **options.decision_settings(arguments))
    report = {"cpu": cpu_name(), "threads": threads, **decision_costs(trials), "peak_memory_mb": peak_memory_mb()}
    del model
    report |= choose_kernels(Bundle.open(arguments.bundle).manifest, arguments.provider).facts()
    report["startup_ms"] = _time_to_first_answer(arguments, cases[0].query)
    report |= pass_costs(
        arguments.bundle, first.decision["stats"]["prompt_tokens"], **options.backend_settings(arguments)
    )
    print(json.dumps(report) if arguments.json else _as_text(report))


def _time_to_first_answer(arguments: argparse.Namespace, query: str) -> float:
    command = [sys.executable, "-m", "hammer_edge", "call", str(arguments.bundle.resolve()), "--json"]
    for name in ("tools", "threads", "backend", "provider", "names", "tool_choice", "examples", "pass_cost"):
        if getattr(arguments, name) is not None:
            command.append(f"--{name.replace('_', '-')}={getattr(arguments, name)}")
    command += [f"--provider-option={key}={value}" for key, value in arguments.provider_option]
    began = time.perf_counter()
    with subprocess.Popen([*command, "--", query.replace("\0", "")], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        answer, elapsed = process.stdout.readline(), time.perf_counter() - began
    if not answer:
        raise BackendError("A new process gave no answer. Its message is above.")
    return round(elapsed * 1000, 1)


def _as_text(report: dict[str, Any]) -> str:
    def spread(name: str) -> str:
        return f"median {report[name]['median']:g}, p95 {report[name]['p95']:g}"

    rows = {
        "device": f"{report['cpu']}, {report['threads']} threads",
        "kernels": f"{report['kernels']}, because {report['kernels_reason']}",
        "requests": report["requests"],
        "latency, ms": spread("latency_ms"),
        "passes": spread("passes"),
        "tokens fed": spread("fed_tokens"),
        "outside the model": f"{report['outside_model']:.1%}",
        "prefill": f"{report['prefill_tokens_per_s']:.0f} tokens/s",
        "decode": f"{report['decode_tokens_per_s']:.0f} tokens/s",
        "one pass, ms": ", ".join(f"{cost:g} for {size}" for size, cost in report["pass_ms_by_tokens"].items()),
        "pass cost": f"{report['pass_cost']:g} tokens; set draft lengths by it with --pass-cost or load(draft=)",
        "start-up": f"{report['startup_ms']:.0f} ms from a new process to its first answer, prefix on disk",
        "peak memory": f"{report['peak_memory_mb']:.0f} MB" if report["peak_memory_mb"] else "not known",
    }
    return "\n".join(f"{name:19}{value}" for name, value in rows.items())
