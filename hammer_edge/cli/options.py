"""What the commands that run a model have in common."""

import argparse
import contextlib
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from hammer_edge.errors import MissingExtraError
from hammer_edge.model import Model, load
from hammer_edge.tools.registry import ToolRegistry


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="DIR", type=Path, help="the bundle's folder")
    parser.add_argument("--threads", metavar="N", type=int, help="default: the usable cores")
    parser.add_argument("--backend", default="auto", help="auto or onnxruntime")
    parser.add_argument("--provider", metavar="NAME", help="onnxruntime's execution provider (default: cpu)")
    parser.add_argument("--names", choices=["original", "masked"], default="original", help="what the model sees")
    parser.add_argument("--tool-choice", metavar="auto|required|NAME", default="auto", help="whether it may decline")
    parser.add_argument("--min-confidence", metavar="P", type=float, help="withhold calls less sure than this")


def add_tools_argument(parser: argparse.ArgumentParser, required: bool = True) -> None:
    note = "" if required else "; not needed if every case has its own"
    parser.add_argument("--tools", metavar="F", type=Path, required=required, help=f"a JSON, YAML or .py file{note}")


def backend_settings(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in ("threads", "backend", "provider")}


def load_model(arguments: argparse.Namespace) -> Model:
    return load(arguments.bundle, **backend_settings(arguments))


def load_tools(arguments: argparse.Namespace) -> ToolRegistry:
    with prints_to_stderr():
        return ToolRegistry.from_file(arguments.tools) if arguments.tools else ToolRegistry()


def decision_settings(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in ("names", "tool_choice", "min_confidence")}


def prints_to_stderr() -> contextlib.AbstractContextManager[Any]:
    """The user's own code may print, and standard output is for our result."""
    return contextlib.redirect_stdout(sys.stderr)


@contextlib.contextmanager
def needing_extra(purpose: str, extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(purpose, extra) from error


def format_call(call: Mapping[str, Any]) -> str:
    given = [f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in call["arguments"].items()]
    return f"{call['name']}({', '.join([*given, *(f'{name}=?' for name in call.get('missing', ()))])})"
