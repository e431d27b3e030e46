"""Tools and turns to the text and ids of a prompt. Training renders its samples with this same code."""

import contextlib
import datetime
import functools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn

import jinja2
import jinja2.ext
import jinja2.nodes
import jinja2.parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hammer_edge.calls import Call
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.dialect import Dialect
from hammer_edge.dialects.history import STYLES, Message, without_tool_role
from hammer_edge.dialects.messages import Turn
from hammer_edge.dialects.signatures import write_signatures
from hammer_edge.dialects.stubs import write_stubs
from hammer_edge.dialects.tool_shapes import shown_tool, write_hammer_tools
from hammer_edge.errors import InputError

# Ways to list the tools. Each is computed only for a template that names it.
_LISTINGS = {"signatures": write_signatures, "stubs": write_stubs, "hammer_tools": write_hammer_tools}
_MOST_BRACKETS = 50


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
            "tools": [shown_tool(function, dialect) for function in functions],
            "bos_token": dialect.bos_token,
            "instruction": tokenizer.guard(dialect.instruction),
            "format_instruction": tokenizer.guard(dialect.format_instruction),
            "sample_answer": dialect.syntax.write([Call("function_name", {"parameter": "value", "flag": True})]),
            "decline": dialect.syntax.decline,
        }
        for name, write in _LISTINGS.items():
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
                instructed = _with_instruction(messages, variables["instruction"])
                return render_template(dialect, messages=STYLES[dialect.history](instructed), **variables)
            worded: Any = _compile(dialect.wording).make_module(variables | {"messages": messages})
            if hasattr(worded, "prompt"):
                return str(worded.prompt)
            if hasattr(worded, "user"):
                return render_template(dialect, messages=[{"role": "user", "content": worded.user}])
            if hasattr(worded, "preamble"):
                return render_template(dialect, messages=[{"role": "user", "content": worded.preamble}, *messages])
            if first:
                messages[0] = {"role": "system", "content": f"{worded.system}\n\n{messages[0]['content']}"}
            opening = [] if first else [{"role": "system", "content": worded.system}]
            return _render_chat(dialect, [*opening, *messages])


def chat_prompt(codec: Codec, turns: Sequence[Turn]) -> Prompt:
    """A conversation with no tools."""
    with _template_errors():
        text = _render_chat(codec.dialect, [_message(codec, turn) for turn in turns])
    return Prompt(codec.tokenizer.unguard(text), (), tuple(codec.tokenizer.encode(text)))


def _render_chat(dialect: Dialect, messages: list[Message]) -> str:
    """Run the template with no tools."""
    shaped = without_tool_role(messages) if dialect.history == "text" else STYLES[dialect.history](messages)
    chatting = replace(dialect, template=dialect.template_without_tools or dialect.template)
    # Some templates test for None, as transformers passes it. Others just loop over the tools, which None would break.
    no_tools = {"tools": None} if "tools is not none" in chatting.template else {}
    return render_template(chatting, messages=shaped, **no_tools)


def _with_instruction(messages: list[Message], instruction: str) -> list[Message]:
    first = int(messages[0]["role"] == "system")
    given = messages[0]["content"] * first
    if instruction in given:
        return messages
    return [{"role": "system", "content": f"{given}\n{instruction}".lstrip()}, *messages[first:]]


def _message(codec: Codec, turn: Turn) -> Message:
    """`content` is for chat templates. A wording may use its two parts, `text` and `calls`."""
    guard, syntax = codec.tokenizer.guard, codec.dialect.syntax
    text, calls = guard(turn.text), ""
    records = [{"name": guard(call.name), "arguments": guard(call.arguments)} for call in turn.calls]
    if turn.role == "assistant":
        text = " ".join(text.split()) if syntax.taught else text
        if turn.calls or not text:
            calls = syntax.write([Call(**record) for record in records])
    message = {"role": turn.role, "content": "\n".join(filter(None, [text, calls])), "text": text, "calls": calls}
    if codec.dialect.history != "named-results":
        return message
    return message | ({"result": guard(_as_object(turn.text))} if turn.role == "tool" else {"call_records": records})


def _as_object(result: str) -> dict[str, Any]:
    with contextlib.suppress(ValueError):
        # Guarding and rendering recurse, so an object that may be deeply nested stays text.
        if result.count("{") + result.count("[") <= _MOST_BRACKETS and isinstance(value := json.loads(result), dict):
            return value
    return {"value": result}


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


def _refuse(message: str) -> NoReturn:
    raise jinja2.TemplateError(message)


def _to_json(value: Any, ensure_ascii: bool = False, **options: Any) -> str:
    return json.dumps(value, ensure_ascii=ensure_ascii, **options)


class _GenerationTag(jinja2.ext.Extension):
    """`{% generation %}` marks the model's own words for training. In a prompt it changes nothing."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: jinja2.parser.Parser) -> list[jinja2.nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


@functools.lru_cache(maxsize=16)
def _compile(source: str) -> jinja2.Template:
    """With the settings and helpers that chat templates are written for, in a sandbox: a bundle is not trusted."""
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols", _GenerationTag]
    )
    environment.filters["tojson"] = _to_json
    # A fixed day: a decision must not depend on when it is made. The real time goes in `context`.
    environment.globals |= {"raise_exception": _refuse, "strftime_now": datetime.date(2025, 1, 1).strftime}
    return environment.from_string(source)
