"""Tools and turns to the text and ids of a prompt. Training renders its samples with this same code."""

import contextlib
import datetime
import functools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hammer_edge.calls import Call
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.dialect import Dialect
from hammer_edge.dialects.messages import Turn
from hammer_edge.dialects.signatures import write_signatures
from hammer_edge.dialects.stubs import write_stubs
from hammer_edge.errors import InputError
from hammer_edge.schema.structure import map_children


@dataclass(frozen=True)
class Prompt:
    """`prefix` is the same for every request to one set of tools; `tail` is the rest."""

    text: str
    prefix: tuple[int, ...]
    tail: tuple[int, ...]

    @property
    def ids(self) -> tuple[int, ...]:
        return self.prefix + self.tail


class PromptWriter:
    """Writes prompts for one set of tools, given in OpenAI's format. The `examples` are part of the prefix."""

    def __init__(self, codec: Codec, tools: Sequence[dict[str, Any]], examples: Sequence[Turn] = ()) -> None:
        self._codec = codec
        self._dialect = dialect = codec.dialect
        self._tokenizer = tokenizer = codec.tokenizer
        functions = [tokenizer.guard(tool["function"]) for tool in tools]
        self._variables: dict[str, Any] = {
            "tools": [_shown(function, dialect.flat_parameters) for function in functions],
            "bos_token": dialect.bos_token,
        }
        for name, write in (("signatures", write_signatures), ("stubs", write_stubs)):
            if name in (dialect.wording or dialect.template):
                self._variables[name] = write(functions)
        self._examples = [_message(codec, turn) | {"is_example": True} for turn in examples]
        self._prefix_text, self.prefix = self._find_prefix()

    def write(self, turns: Sequence[Turn]) -> Prompt:
        text = self._render(turns)
        if self.prefix and text.startswith(self._prefix_text) and len(text) > len(self._prefix_text):
            prefix, tail = self.prefix, self._tokenizer.encode(text[len(self._prefix_text) :], continues=True)
        else:
            prefix, tail = (), self._tokenizer.encode(text)
        return Prompt(self._tokenizer.unguard(text), prefix, tuple(tail))

    def _find_prefix(self) -> tuple[str, tuple[int, ...]]:
        """The text before the request, cut where the two halves give the same tokens as the whole."""
        probe, other = (self._render([Turn("user", word)]) for word in ("alpha", "omega"))
        whole = self._tokenizer.encode(probe)
        start = next((index for index, pair in enumerate(zip(probe, other, strict=False)) if pair[0] != pair[1]), 0)
        start = len(probe[:start].rstrip(" "))  # A space joins the word after it.
        for cut in range(start, max(start - 32, 0), -1):
            tail = self._tokenizer.encode(probe[cut:], continues=True)
            if whole[-len(tail) :] == tail:
                return probe[:cut], tuple(whole[: -len(tail)])
        return "", ()

    def _render(self, turns: Sequence[Turn]) -> str:
        dialect, variables = self._dialect, self._variables
        messages = [_message(self._codec, turn) for turn in turns]
        first = int(messages[0]["role"] == "system")
        messages[first:first] = self._examples
        with _template_errors():
            if dialect.wording is None:
                return render_template(dialect, messages=messages, **variables)
            worded: Any = _compile(dialect.wording).make_module(variables | {"messages": messages})
            if hasattr(worded, "prompt"):
                return str(worded.prompt)
            if hasattr(worded, "user"):
                return render_template(dialect, messages=[{"role": "user", "content": worded.user}])
            if first:
                messages[0] = {"role": "system", "content": f"{worded.system}\n\n{messages[0]['content']}"}
            opening = [] if first else [{"role": "system", "content": worded.system}]
            return render_template(dialect, messages=_without_tool_role([*opening, *messages]))


def chat_prompt(codec: Codec, turns: Sequence[Turn]) -> Prompt:
    """A conversation with no tools."""
    with _template_errors():
        text = render_template(codec.dialect, messages=_without_tool_role([_message(codec, turn) for turn in turns]))
    return Prompt(codec.tokenizer.unguard(text), (), tuple(codec.tokenizer.encode(text)))


def _message(codec: Codec, turn: Turn) -> dict[str, Any]:
    """`content` is for chat templates. A wording may use its two parts, `text` and `calls`."""
    guard, syntax = codec.tokenizer.guard, codec.dialect.syntax
    text, calls = guard(turn.text), ""
    if turn.role == "assistant":
        text = " ".join(text.split()) if syntax.taught else text
        if turn.calls or not text:
            calls = syntax.write([Call(guard(call.name), guard(call.arguments)) for call in turn.calls])
    return {"role": turn.role, "content": "\n".join(filter(None, [text, calls])), "text": text, "calls": calls}


@contextlib.contextmanager
def _template_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # A template is a program, and can fail in any way.
        raise InputError(
            f"The model's chat template refused this conversation ({error}). Check the history's roles, "
            "or export with --template."
        ) from error


def render_template(dialect: Dialect, **variables: Any) -> str:
    """Run a dialect's chat template, up to where the model's answer starts."""
    tokens = {"bos_token": dialect.bos_token, "eos_token": dialect.eos_token}
    return _compile(dialect.template).render(tokens | variables, add_generation_prompt=True, enable_thinking=False)


def _without_tool_role(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """For a template that knows nothing of tools."""
    turns: list[dict[str, Any]] = []
    for message in messages:
        if message["role"] == "tool":
            message = {"role": "user", "content": f"<tool_response>\n{message['content']}\n</tool_response>"}
        if turns and message["role"] == turns[-1]["role"] == "user":
            turns[-1] = {"role": "user", "content": f"{turns[-1]['content']}\n{message['content']}"}
        else:
            turns.append(message)
    return turns


def _shown(function: dict[str, Any], flat: bool) -> dict[str, Any]:
    parameters = _without_own_keywords(function["parameters"])
    if not flat:
        return {"type": "function", "function": function | {"parameters": parameters}}
    members = {
        name: (member if isinstance(member, dict) else {})
        | ({"required": True} if name in parameters.get("required", ()) else {})
        for name, member in parameters["properties"].items()
    }
    extras = ("$ref", "allOf", "anyOf", "oneOf", "$defs", "definitions")
    return function | {"parameters": members} | {key: parameters[key] for key in extras if key in parameters}


def _without_own_keywords(schema: Any) -> Any:
    if isinstance(schema, bool):
        return schema
    kept = {key: value for key, value in schema.items() if not key.startswith("x-") and key != "$schema"}
    return map_children(kept, _without_own_keywords)


def _refuse(message: str) -> NoReturn:
    raise jinja2.TemplateError(message)


def _to_json(value: Any, ensure_ascii: bool = False, **options: Any) -> str:
    return json.dumps(value, ensure_ascii=ensure_ascii, **options)


@functools.lru_cache(maxsize=16)
def _compile(source: str) -> jinja2.Template:
    """With the settings and helpers that chat templates are written for, in a sandbox: a bundle is not trusted."""
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    environment.filters["tojson"] = _to_json
    # A fixed day: a decision must not depend on when it is made. The real time goes in `context`.
    environment.globals |= {"raise_exception": _refuse, "strftime_now": datetime.date(2025, 1, 1).strftime}
    return environment.from_string(source)
