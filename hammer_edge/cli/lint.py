"""Check tools for what misleads a small model. Exits 1 if anything is found."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import regex

from hammer_edge.authoring.lint import lint
from hammer_edge.cli import options
from hammer_edge.dialects.codec import open_codec
from hammer_edge.dialects.prompt import PromptWriter
from hammer_edge.dialects.stubs import write_stubs
from hammer_edge.engine.bundle import Bundle
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tools", metavar="F", type=Path, help="a JSON, YAML or .py file")
    parser.add_argument("--bundle", metavar="DIR", type=Path, help="count tokens as this bundle does, not by estimate")
    parser.add_argument("--ignore", metavar="RULE", action="append", default=[], help="may be repeated")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    tools = current_tools(options.load_tools(arguments))
    findings = [finding for finding in lint(tools) if finding.rule not in arguments.ignore]
    count = _counter(arguments.bundle) if arguments.bundle else _estimate
    tokens = {tool.name: count(tool) for tool in ToolView(tools).shown}
    if arguments.json:
        report = {"findings": list(map(asdict, findings)), "tokens": tokens, "estimated": not arguments.bundle}
        print(json.dumps(report))
    else:
        for finding in findings:
            place = ".".join(filter(None, [finding.tool, finding.parameter]))
            print(f"{place}: {finding.problem} [{finding.rule}]\n  Fix: {finding.fix}")
        print("\n" * bool(findings) + f"Tokens for each tool by itself{'' if arguments.bundle else ', estimated'}:")
        print("\n".join(f"{cost:7}  {name}" for name, cost in tokens.items()))
        print(f"\n{len(findings) or 'No'} finding{'s' * (len(findings) != 1)} in {len(tools)} tools.")
    return int(bool(findings))


def _counter(folder: Path) -> Callable[[Tool], int]:
    codec = open_codec(Bundle.open(folder))
    bare = len(PromptWriter(codec, [Tool("a", "", {"type": "object", "properties": {}}).schema()]).prefix)
    return lambda tool: max(1, len(PromptWriter(codec, [tool.schema()]).prefix) - bare)


def _estimate(tool: Tool) -> int:
    return len(regex.findall(r"\p{Latin}{1,9}|[^\w\s]{1,3}|\S", "\n".join(write_stubs([tool.schema()["function"]]))))
