"""Reading the corpus of made-up apps. corpus/README.md has the format."""

import ast
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hammer_edge.calls import Call, PendingCall
from hammer_edge.errors import InputError
from hammer_edge.tools.cases import Case
from hammer_edge.tools.loading import read_yaml
from hammer_edge.tools.tool import Tool, tool_from_schema

CORPUS = Path("corpus/apps")
LANGUAGES = ("en", "de", "es", "fr", "it", "nl")
NO_CALL_KINDS = ("off_topic", "near_miss", "negated", "mention", "absent", "out_of_range")
KINDS = (
    *("plain", "bare", "long", "fragment", "heard", "implied", "numbers", "time", "list", "several", "correction"),
    *("missing", "follow_up", "context", *NO_CALL_KINDS),
)

# Enough apps to see a drop of a few points, and few enough that training does not miss them.
_HELD_OUT_ONE_IN = 25
_TURN = re.compile(r"(?P<text>.+?)\s*(?:@\{(?P<context>.*)\})?\s*=>\s*(?P<calls>.+)")
_CONTEXT_KEY = re.compile(r"(?:^|,)\s*([\w ]+):\s+")
_JSON_WORDS = {"true": True, "false": False, "null": None}


@dataclass(frozen=True)
class Exchange:
    """What the user says in one turn, and its calls. An argument of `...` is required, but was not said."""

    text: str
    calls: tuple[Call, ...]
    context: dict[str, str]


@dataclass(frozen=True)
class Request:
    line: str
    kind: str
    language: str
    exchanges: tuple[Exchange, ...]


@dataclass(frozen=True)
class App:
    """`faults` describes the lines that could not be read. Training ends with a pass over the closing apps."""

    name: str
    tools: dict[str, Tool]
    is_closing: bool = False
    requests: list[Request] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def is_held_out(self) -> bool:
        """Never trained on. It goes by the name, so an app stays on its side as the corpus grows."""
        return zlib.crc32(self.name.encode()) % _HELD_OUT_ONE_IN == 0


def read_apps(paths: Iterable[Path]) -> list[App]:
    """Each path is an app's file, or a folder of them."""
    return [read_app(file) for path in paths for file in (sorted(path.glob("*.yaml")) if path.is_dir() else [path])]


def read_app(path: Path) -> App:
    try:
        (record,) = read_yaml(path)
        tools = {tool.name: tool for tool in map(tool_from_schema, record["tools"])}
        app = App(path.stem, tools, record.get("closing") is True)
        groups = [(*str(key).partition("/")[::2], block.splitlines()) for key, block in record["requests"].items()]
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"{path} is not an app as corpus/README.md describes one: {error}") from error
    for kind, language, lines in groups:
        language = language or record.get("language", "en")
        if kind not in KINDS or language not in LANGUAGES:
            app.faults.append(f"there is no kind '{kind}' in the language '{language}'")
            continue
        for line in filter(str.strip, lines):
            try:
                app.requests.append(Request(line, kind, language, tuple(map(_read_exchange, line.split("||")))))
            except (SyntaxError, ValueError) as error:
                app.faults.append(f"cannot be read ({error}): {line}")
    return app


def as_case(exchange: Exchange) -> Case:
    calls, pending = [], []
    for call in exchange.calls:
        given = {key: value for key, value in call.arguments.items() if value is not ...}
        if missing := [key for key in call.arguments if key not in given]:
            pending.append(PendingCall(call.name, given, missing))
        else:
            calls.append(Call(call.name, given))
    return Case(0, exchange.text, calls, pending, context=exchange.context)


def _read_exchange(turn: str) -> Exchange:
    if not (match := _TURN.fullmatch(turn.strip())):
        raise ValueError("a turn is its words, => and its calls")
    _, *facts = _CONTEXT_KEY.split(match["context"] or "")
    context = {key: value.strip(" \"'") for key, value in zip(facts[::2], facts[1::2], strict=True)}
    return Exchange(match["text"], _read_calls(match["calls"]), context)


def _read_calls(text: str) -> tuple[Call, ...]:
    if text == "none":
        return ()
    # A parameter may be called `from` or `class`, which Python keeps for itself.
    guarded = re.sub(r'("(?:[^"\\]|\\.)*")|(\w+)=', lambda match: match[1] or f"_{match[2]}=", text)
    calls = []
    for statement in ast.parse(guarded).body:
        call = getattr(statement, "value", None)
        if not isinstance(call, ast.Call) or call.args:
            raise ValueError("a call is a name and keyword arguments")
        arguments = {str(own.arg)[1:]: _read_value(own.value) for own in call.keywords}
        calls.append(Call(ast.unparse(call.func).replace(" ", ""), arguments))
    return tuple(calls)


def _read_value(node: ast.expr) -> Any:
    class JsonWords(ast.NodeTransformer):
        def visit_Name(self, name: ast.Name) -> ast.expr:
            return ast.Constant(_JSON_WORDS[name.id]) if name.id in _JSON_WORDS else name

    return ast.literal_eval(JsonWords().visit(node))
