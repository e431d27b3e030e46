"""Have a chat model write example requests for your tools."""

import argparse
import json
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from hammer_edge.authoring.phrasing import CaseWriter, Writer
from hammer_edge.cli import options
from hammer_edge.errors import InputError
from hammer_edge.files import replacing
from hammer_edge.model import load
from hammer_edge.tools.registry import current_tools

_SAMPLING: dict[str, Any] = {"temperature": 0.7, "max_tokens": 110}
_REFUSAL_SHARE = 0.12
_FEW = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="DIR|URL", help="a chat model's bundle, or an OpenAI-compatible base URL")
    options.add_tools_argument(parser)
    options.add_backend_arguments(parser)
    parser.add_argument("-o", "--output", metavar="F", type=Path, required=True, help="the cases file to write")
    parser.add_argument("--calls", metavar="N", type=options.number(int, 1, 1000), default=10, help="for each tool")
    parser.add_argument("--model", metavar="NAME", help="for a URL (default: its first). The key is OPENAI_API_KEY")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="default: 0")
    parser.add_argument("--force", action="store_true", help="replace F if it exists")


def run(arguments: argparse.Namespace) -> None:
    tools, output = current_tools(options.load_tools(arguments)), arguments.output
    options.check_output_file(output, arguments, "tools")
    if output.exists() and output.stat().st_size and not arguments.force:
        raise InputError(f"{output} exists, and may hold your edits. Name another file, or pass --force.")
    writer, written = CaseWriter(tools, _writer(arguments), arguments.seed), []
    try:
        for tool in options.with_progress(tools, len(tools)):
            for case in writer.cases_for(tool, arguments.calls):
                written.append(case)
    except (InputError, KeyboardInterrupt):
        if written:
            partial = output.with_name(f"{output.stem}.unfinished{output.suffix}")
            _save(_without_repeats(written), partial)
            print(f"What was written so far is in {partial}.", file=sys.stderr)
        raise
    if not (cases := _without_repeats(written)):
        raise InputError(f"None of the model's {writer.dropped} requests held its values. Use a larger chat model.")
    refusals = writer.refusals(max(4, round(len(cases) * _REFUSAL_SHARE)))
    _save(cases + refusals, output)
    print(f"Wrote {output}: {len(cases)} requests, and {len(refusals)} with no call. {writer.dropped} were dropped.")
    counts = Counter(case["calls"][0]["name"] for case in cases)
    if few := [tool.name for tool in tools if counts[tool.name] < _FEW]:
        print(f"These tools have few, so write some more: {', '.join(few)}.")
    print("A model wrote and labelled them. Read them, and correct or delete the bad ones.")


def _writer(arguments: argparse.Namespace) -> Writer:
    if arguments.source.startswith(("http://", "https://")):
        from hammer_edge.authoring.remote import RemoteWriter

        return RemoteWriter(arguments.source, arguments.model, os.environ.get("OPENAI_API_KEY"), **_SAMPLING)
    model = load(arguments.source, **options.backend_settings(arguments))

    def write(messages: list[dict[str, str]], seed: int) -> str:
        written = model.write(messages, seed=seed, **_SAMPLING)
        return written.text if written.is_finished else written.text.rpartition("\n")[0]

    return write


def _without_repeats(cases: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A request that was written for two different calls is right for neither."""
    by_words: dict[str, list[dict[str, Any]]] = {}
    for case in cases:
        by_words.setdefault(case["query"].lower().strip(".!? "), []).append(case)
    return [first for first, *others in by_words.values() if all(own["calls"] == first["calls"] for own in others)]


def _save(cases: list[dict[str, Any]], path: Path) -> None:
    with replacing(path) as aside:
        lines = (json.dumps(case, ensure_ascii=False) + "\n" for case in cases)
        aside.write_text("".join(lines), encoding="utf-8", errors="replace")
