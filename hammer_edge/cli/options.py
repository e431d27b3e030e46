"""What the commands that run a model have in common."""

import argparse
import contextlib
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from hammer_edge.engine.bundle import VOCABULARY
from hammer_edge.errors import InputError, MissingExtraError
from hammer_edge.model import Model, load
from hammer_edge.tools.registry import ToolRegistry

Item = TypeVar("Item")


def add_backend_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", metavar="N", type=int, help="default: the usable cores")
    parser.add_argument("--backend", default="auto", help="auto, onnxruntime or native")
    parser.add_argument("--provider", metavar="NAME", help="onnxruntime's execution provider (default: cpu)")
    parser.add_argument(
        "--provider-option", metavar="KEY=VALUE", type=_pair, action="append", default=[], help="may be repeated"
    )


def add_model_arguments(parser: argparse.ArgumentParser, tool_choice: bool = True) -> None:
    parser.add_argument("bundle", metavar="DIR", type=Path, help="the bundle's folder")
    add_backend_arguments(parser)
    parser.add_argument("--names", choices=["original", "masked"], default="original", help="what the model sees")
    if tool_choice:
        parser.add_argument(
            "--tool-choice", metavar="auto|required|NAME", default="auto", help="whether it may decline"
        )
    parser.add_argument("--examples", metavar="F", type=Path, help="cases to learn from, without training")
    parser.add_argument("--min-confidence", metavar="P", type=float, help="withhold calls less sure than this")
    parser.add_argument("--calibration", metavar="F", type=Path, help="a threshold from `eval --calibrate`")
    parser.add_argument("--no-grounding", action="store_true", help="do not hold answers against the request's words")
    parser.add_argument("--pass-cost", metavar="X", type=float, help="as `bench` measured it; 0 turns drafting off")


def add_tools_argument(parser: argparse.ArgumentParser, required: bool = True) -> None:
    note = "" if required else "; not needed if every case has its own"
    parser.add_argument("--tools", metavar="F", type=Path, required=required, help=f"a JSON, YAML or .py file{note}")


def backend_settings(arguments: argparse.Namespace) -> dict[str, Any]:
    settings = {name: getattr(arguments, name) for name in ("threads", "backend", "provider")}
    return settings | {"provider_options": dict(arguments.provider_option)}


def load_model(arguments: argparse.Namespace) -> Model:
    draft = True if arguments.pass_cost is None else arguments.pass_cost
    return load(arguments.bundle, calibration=arguments.calibration, draft=draft, **backend_settings(arguments))


def load_tools(arguments: argparse.Namespace, otherwise: ToolRegistry | None = None) -> ToolRegistry:
    with prints_to_stderr():
        tools = ToolRegistry.from_file(arguments.tools) if arguments.tools else otherwise or ToolRegistry()
    if getattr(arguments, "examples", None):
        tools.add_examples(arguments.examples)
    return tools


def decision_settings(arguments: argparse.Namespace) -> dict[str, Any]:
    settings = {name: getattr(arguments, name) for name in ("names", "tool_choice", "min_confidence")}
    return settings | {"grounding": not arguments.no_grounding}


def number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    """An argument's type, with bounds."""

    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not from {low} to {high}")
        return value

    return number


def _pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise argparse.ArgumentTypeError(f"write {text} as KEY=VALUE")
    return key, value


def check_output_file(path: Path, arguments: argparse.Namespace, *inputs: str) -> None:
    """`inputs` name the arguments whose files it must not replace."""
    if path.is_dir() or not path.resolve().parent.is_dir():
        raise InputError(f"{path} cannot be written. Name a file in a folder that exists.")
    for name in inputs:
        if (other := getattr(arguments, name)) and other.resolve() == path.resolve():
            raise InputError(f"{path} is also the file for --{name}. Name another file to write.")
    if (path.resolve().parent / VOCABULARY).exists():
        raise InputError(f"{path} is inside a bundle, which is never written to. Name another place.")


def with_progress(items: Iterable[Item], total: int) -> Iterator[Item]:
    for count, item in enumerate(items, 1):
        yield item
        if sys.stderr.isatty():
            print(f"\r{count}/{total}", end="\n" * (count == total), file=sys.stderr)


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
