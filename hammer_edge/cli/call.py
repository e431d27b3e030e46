"""Decide on one request, or on each line of standard input."""

import argparse
import io
import json
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

from hammer_edge import limits
from hammer_edge.calls import Explanation
from hammer_edge.cli import options
from hammer_edge.cli.running import results_as_json, run_calls
from hammer_edge.errors import InputError
from hammer_edge.model import Model
from hammer_edge.tools.registry import ToolRegistry


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model_arguments(parser)
    options.add_tools_argument(parser)
    parser.add_argument("text", metavar="TEXT", nargs="?", help="the request; without it, one per line of input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each request")
    parser.add_argument("--run", action="store_true", help="run the calls, and show their results")
    parser.add_argument("--explain", action="store_true", help="say which tools were weighed, and on which words")
    parser.add_argument("--show-prompt", action="store_true", help="also show the text that the model is given")


def run(arguments: argparse.Namespace) -> None:
    tools, model = options.load_tools(arguments), options.load_model(arguments)
    if arguments.text is not None:
        _print(_answer(model, tools, _readable(arguments.text), arguments), arguments)
        return
    failed = 0
    for number, query in enumerate(_input_lines(), 1):
        try:
            _print(_answer(model, tools, query, arguments), arguments)
        except InputError as error:
            # The program at the other end of the pipe waits for one line, and may have more requests.
            failed += 1
            print(f"hammer-edge: line {number}: {error}", file=sys.stderr)
            if arguments.json:
                print(json.dumps({"query": query, "calls": [], "reason": "truncated", "error": str(error)}), flush=True)
    if failed:
        raise InputError(f"{failed} of the requests could not be used; see above.")


def _answer(model: Model, tools: ToolRegistry, query: str, arguments: argparse.Namespace) -> dict[str, Any]:
    with options.prints_to_stderr():
        decision = model.decide(query, tools, explain=arguments.explain, **options.decision_settings(arguments))
        record = decision.to_dict()
        if arguments.show_prompt:
            record["prompt"], record["stop"] = model.prompt(
                query, tools, names=arguments.names, tool_choice=arguments.tool_choice
            )
        if arguments.run:
            results = run_calls(decision.calls, tools, query)
            record["results"] = results_as_json(results)
    return record


def _print(record: dict[str, Any], arguments: argparse.Namespace) -> None:
    if arguments.json:
        print(json.dumps(record), flush=True)
        return
    lines = [record["prompt"]] if "prompt" in record else []
    if arguments.text is None and not sys.stdin.isatty():
        lines.append(f"> {record['query']}")
    for index, call in enumerate(record["calls"]):
        lines.append(options.format_call(call))
        if "results" in record:
            result = record["results"][index]
            lines.append(f"  error: {result['error']}" if result["error"] else f"  -> {result['value']}")
    lines += [f"pending: {options.format_call(call)}" for call in record["pending"]]
    for excess in record.get("out_of_range", ()):
        bounds = ", ".join(f"{key} {excess[key]:g}" for key in ("minimum", "maximum") if excess[key] is not None)
        lines.append(f"out of range: {excess['name']}({excess['parameter']}={excess['value']:g}), {bounds}")
    lines += [] if record["calls"] else [f"no call ({record['reason']})"]
    if "explanation" in record:
        lines.append(textwrap.indent(str(Explanation(**record["explanation"])), "  "))
    lines.append(f"  {record['stats']['ms']:.0f} ms, confidence {record['confidence']:.2f}")
    print("\n".join(lines), flush=True)


def _input_lines() -> Iterator[str]:
    given: Any = sys.stdin.buffer
    data = given if isinstance(given, io.BufferedReader) else io.BufferedReader(given)
    encoding = json.detect_encoding(data.peek(4)[:4])
    lines = io.TextIOWrapper(
        data, encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace", newline="\n"
    )
    try:
        while line := lines.readline(limits.REQUEST_BYTES):
            rest = line
            # So long a line is refused anyway, and the rest of it need not be held.
            while len(rest) == limits.REQUEST_BYTES and not rest.endswith("\n"):
                rest = lines.readline(limits.REQUEST_BYTES)
            yield _readable(line).removeprefix("\ufeff").rstrip("\r\n")
    finally:
        lines.detach()  # Standard input stays open.


def _readable(argument: str) -> str:
    """Python hands over bytes that do not fit the locale as lone surrogates."""
    return _decode(argument.encode(errors="surrogateescape"))


def _decode(data: bytes) -> str:
    for encoding in ("utf-8", sys.stdin.encoding if sys.stdin else "utf-8"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("cp1252", errors="replace")
