"""A typed function or method as a tool."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

import docstring_parser

from hammer_edge.errors import SchemaError
from hammer_edge.tools.annotations import NO_DEFAULT, Field, ShapeReader, type_hints
from hammer_edge.tools.tool import Tool, tool_from_schema

# Converts valid JSON arguments, and returns the handler ready to run.
Binder = Callable[[dict[str, Any]], Callable[[], Any]]

_VARIADIC = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def read_function(
    function: Callable[..., Any], name: str | None = None, description: str | None = None
) -> tuple[Tool, Binder]:
    """The tool that a function's signature and docstring describe, and the way to call it."""
    inner, fixed = function, {}
    if isinstance(function, functools.partial):
        inner, fixed = function.func, function.keywords
    name = name or getattr(inner, "__name__", None)
    if name in (None, "<lambda>"):
        raise SchemaError(f"{function!r} has no name of its own. Pass name= when you register it.")
    docstring = inspect.getdoc(inner) or ""
    reader = ShapeReader()
    try:
        signature = inspect.signature(function)
        parameters = [
            item for item in signature.parameters.values() if item.kind not in _VARIADIC and item.name not in fixed
        ]
        if "self" in signature.parameters:
            raise SchemaError("it takes 'self'; register the method of an instance, as in tools.tool(lamp.turn_on)")
        hints = _hints_of(inner)
        fields = [
            Field(item.name, hints.get(item.name, _type_of_default(item)), item.default is NO_DEFAULT, item.default)
            for item in parameters
        ]
        schema, convert = reader.members(fields, docstring)
    except (TypeError, ValueError) as error:
        raise SchemaError(f"Tool '{name}': {error}.") from error
    if reader.definitions:
        schema["$defs"] = reader.definitions
    positional = [item for item in parameters if item.kind is inspect.Parameter.POSITIONAL_ONLY]

    def bind(arguments: dict[str, Any]) -> Callable[[], Any]:
        keywords = convert(arguments)
        leading = [keywords.pop(item.name, item.default) for item in positional]
        return functools.partial(function, *leading, **keywords)

    return tool_from_schema(
        {"name": name, "description": description or _summary(docstring), "parameters": schema}
    ), bind


def _summary(docstring: str) -> str:
    parsed = docstring_parser.parse(docstring)
    return " ".join(f"{parsed.short_description or ''} {parsed.long_description or ''}".split())


def _type_of_default(parameter: inspect.Parameter) -> Any:
    return type(parameter.default) if type(parameter.default) in (str, int, float, bool) else NO_DEFAULT


def _hints_of(function: Any) -> dict[str, Any]:
    """The parameters' annotations. That of the return value may name a type that exists only for type checkers."""
    if not inspect.isroutine(function):
        function = getattr(function, "__init__" if isinstance(function, type) else "__call__")
    function = inspect.unwrap(function)

    def stand_in() -> None: ...

    annotations = getattr(function, "__annotations__", {})
    stand_in.__annotations__ = {name: hint for name, hint in annotations.items() if name != "return"}
    return type_hints(stand_in, getattr(function, "__globals__", {}) | _enclosing_names(function))


def _enclosing_names(function: Any) -> dict[str, Any]:
    """The local names around a function's definition, if that code is still running: postponed annotations use them."""
    code, frame = getattr(function, "__code__", None), inspect.currentframe()
    while frame is not None:
        if any(constant is code for constant in frame.f_code.co_consts):
            return dict(frame.f_locals)
        frame = frame.f_back
    return {}
