"""The app's set of tools."""

import copy
import functools
import inspect
import logging
import weakref
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

from hammer_edge import limits
from hammer_edge.calls import Call, Result
from hammer_edge.errors import InputError, MissingExtraError, SchemaError
from hammer_edge.files import StrPath
from hammer_edge.locks import fork_safe_lock
from hammer_edge.tools.confirmation import CONFIRM, read_confirm
from hammer_edge.tools.dispatch import Refusal, Veto, arun_call, run_call
from hammer_edge.tools.enums import AmbiguousAlias, EnumSource, read_enum, with_enums, without_aliases
from hammer_edge.tools.examples import Examples, ToolExamples, examples_for_tool, examples_from_cases
from hammer_edge.tools.functions import Binder, read_function
from hammer_edge.tools.loading import read_schemas, run_tools_module
from hammer_edge.tools.tool import EXAMPLES, REPLY, Tool, tool_from_schema, with_notes

if TYPE_CHECKING:
    from hammer_edge.tools.mcp import McpConnection

Function = TypeVar("Function", bound=Callable[..., Any])
ToolDefinition = Callable[..., Any] | Mapping[str, Any]
Confirm = bool | str | Mapping[str, Any] | Sequence[Mapping[str, Any]]
_EnumReader = Callable[[], dict[str, Any]]

# A function that was decorated with `confirm` keeps it when it is later passed in a plain list of tools.
_confirm_by_function: weakref.WeakKeyDictionary[Callable[..., Any], Confirm] = weakref.WeakKeyDictionary()

logger = logging.getLogger(__name__)


@dataclass
class _Entry:
    tool: Tool
    bind: Binder | None
    enums: dict[str, _EnumReader] = field(default_factory=dict)
    has_warned: bool = False

    def current(self, read: Callable[[_EnumReader], dict[str, Any]] = lambda reader: reader()) -> Tool:
        enums = {name: read(reader) for name, reader in self.enums.items()}
        return with_enums(self.tool, enums) if enums else self.tool


class ToolRegistry:
    """Tools that a model may call. Safe to change from one thread while another decides."""

    def __init__(self, tools: Iterable[ToolDefinition] = ()) -> None:
        self._entries: dict[str, _Entry] = {}
        self._examples = Examples()
        self._lock = fork_safe_lock()
        if isinstance(tools, str | Mapping) or not isinstance(tools, Iterable):
            raise InputError(
                f"Tools must be a ToolRegistry or a list of functions or schemas, not a {type(tools).__name__}. "
                "For a file, use ToolRegistry.from_file(path)."
            )
        for definition in tools:
            if callable(definition):
                inherited = inspect.isfunction(definition) and _confirm_by_function.get(definition, False)
                self.tool(definition, confirm=inherited)
            else:
                self.add_schema(definition)

    @classmethod
    def from_file(cls, path: StrPath) -> "ToolRegistry":
        """Read a JSON or YAML file of schemas, or run a `.py` file that defines `tools`."""
        if Path(path).suffix.lower() == ".py":
            tools = run_tools_module(Path(path))
            return tools if isinstance(tools, ToolRegistry) else cls(tools)
        registry = cls()
        for place, schema in read_schemas(Path(path)):
            try:
                registry.add_schema(schema)
            except SchemaError as error:
                raise SchemaError(f"{place}: {error}") from error
        return registry

    @overload
    def tool(
        self,
        function: Function,
        /,
        *,
        name: str | None = None,
        description: str | None = None,
        enums: Mapping[str, EnumSource] | None = None,
        examples: ToolExamples = (),
        confirm: Confirm = False,
        reply: str | Mapping[str, str] | None = None,
    ) -> Function: ...

    @overload
    def tool(
        self,
        /,
        *,
        name: str | None = None,
        description: str | None = None,
        enums: Mapping[str, EnumSource] | None = None,
        examples: ToolExamples = (),
        confirm: Confirm = False,
        reply: str | Mapping[str, str] | None = None,
    ) -> Callable[[Function], Function]: ...

    def tool(
        self,
        function: Callable[..., Any] | None = None,
        /,
        *,
        name: str | None = None,
        description: str | None = None,
        enums: Mapping[str, EnumSource] | None = None,
        examples: ToolExamples = (),
        confirm: Confirm = False,
        reply: str | Mapping[str, str] | None = None,
    ) -> Any:
        """Register a typed function or bound method, and return it unchanged.

        `enums` is as for `set_enum`. `examples` maps requests to their arguments, or just lists requests.
        An `Assistant` asks before it runs a tool with `confirm`, and says its `reply` afterwards. Both are templates.
        To ask for some arguments only, pass a rule: `confirm={"when": {"action": "unlock"}, "question": "Unlock?"}`.
        """
        if function is None:
            return functools.partial(
                self.tool,
                name=name,
                description=description,
                enums=enums,
                examples=examples,
                confirm=confirm,
                reply=reply,
            )
        if not callable(function):
            raise SchemaError(f"{function!r} is not a function. Write @tools.tool(name=...), or use add_schema.")
        tool, bind = read_function(function, name, description)
        confirm = read_confirm(tool.name, confirm, tool.parameters) or tool.notes.get(CONFIRM, False)
        entry = _Entry(with_notes(tool, {CONFIRM: confirm, REPLY: reply}), bind)
        for parameter, source in (enums or {}).items():
            if parameter not in entry.tool.parameters["properties"]:
                raise SchemaError(f"Tool '{entry.tool.name}' has no parameter '{parameter}'. Correct its enums=.")
            entry.enums[parameter] = _enum_reader(source)
        self._add(entry, examples)
        if confirm and inspect.isfunction(function):
            _confirm_by_function[function] = confirm
        return function

    def add_schema(self, schema: Mapping[str, Any], handler: Callable[..., Any] | None = None) -> None:
        """Register a tool in OpenAI's, MCP's or Hammer's form. The handler gets the arguments as keywords."""
        if handler is not None and not callable(handler):
            raise SchemaError(f"The handler {handler!r} is not callable. Pass a function, or None.")
        entry, inner = _Entry(tool_from_schema(schema), handler and _by_keywords(handler)), schema.get("function")
        self._add(entry, (inner if isinstance(inner, Mapping) else {}).get(EXAMPLES) or schema.get(EXAMPLES) or ())

    def add_mcp(
        self,
        server: str | Sequence[str],
        *,
        prefix: str = "",
        timeout: float = 30.0,
        headers: Mapping[str, str] | None = None,
        env: Mapping[str, str] | None = None,
        confirm_unannotated: bool | None = None,
    ) -> "McpConnection":
        """Take the tools of an MCP server, and follow its changes until the connection is closed.

        `server` is a URL, which gets the `headers`, or a command with its arguments, which gets the `env`.
        `prefix` goes before each tool's name, and `timeout` is the seconds allowed for each request.
        `confirm_unannotated` says whether to ask before running a tool that does not say if it is destructive.
        If it is not set, such tools run unasked and are named in a warning.
        """
        try:
            from hammer_edge.tools.mcp import McpConnection
        except ModuleNotFoundError as error:
            raise MissingExtraError("add_mcp", "mcp") from error
        return McpConnection(server, self._exchange, prefix, timeout, headers, env, confirm_unannotated)

    def add_examples(self, cases: StrPath | Iterable[Mapping[str, Any]]) -> None:
        """Learn from cases, without training: a file of them, or mappings of `query` and `calls`."""
        examples = examples_from_cases(cases)
        named = {call.name for example in examples for call in example.calls}
        with self._lock:
            if named and self._entries and named.isdisjoint(self._entries):
                raise InputError(f"The examples call '{min(named)}' and no tool that is registered. Check the names.")
            self._examples = Examples((*self._examples.items, *examples))

    def remove(self, name: str) -> None:
        """Take a tool away. Calls to it that were already decided get an error result."""
        with self._lock:
            if self._entries.pop(name, None) is None:
                raise InputError(f"There is no tool '{name}' to remove. Check the name.")
            items = self._examples.items
            self._examples = Examples(tuple(own for own in items if all(call.name != name for call in own.calls)))

    def set_enum(self, parameter: str, values: EnumSource, *, tool: str | None = None) -> None:
        """Set the choices for a parameter, in one tool or in every tool that has it.

        `values` is a list, a map from each value to its spoken names, or a function that returns either and is asked
        again for every decision and dispatch.
        """
        reader = _enum_reader(values)
        with self._lock:
            entries = [
                entry
                for name, entry in self._entries.items()
                if tool in (None, name) and parameter in entry.tool.parameters["properties"]
            ]
            for entry in entries:
                entry.enums = entry.enums | {parameter: reader}
        if not entries:
            owner = f"No tool called '{tool}'" if tool else "No tool"
            raise InputError(f"{owner} has a parameter '{parameter}'. Check the names, and register the tool first.")

    def schemas(self) -> list[dict[str, Any]]:
        """The tools as they are now, in OpenAI's format."""
        return [copy.deepcopy(tool.schema() | dict(tool.notes)) for tool in current_tools(self)]

    def needs_confirmation(self, call: Call) -> bool:
        """Whether the tool wants the user to be asked before this call is run."""
        entry = self._entries.get(call.name)
        if entry is None or CONFIRM not in entry.tool.notes:
            return False
        tool = entry.current()
        try:
            return bool(tool.confirmation(without_aliases(call.arguments, tool.parameters, tool.parameters)))
        except AmbiguousAlias:
            return True

    def dispatch(
        self, calls: Iterable[Call], *, veto: Veto | None = None, timeout: float | None = None, confirmed: bool = False
    ) -> list[Result]:
        """Run calls in order. `veto(call)` sees each valid call first, and stops it by returning True or a reason.

        With a `timeout`, each handler runs in a thread of its own, and is left behind after that many seconds.
        Nobody is asked here. If a call needs confirmation, a warning is logged unless you say that it is `confirmed`.
        """
        return [run_call(call, self._lookup, veto, timeout) for call in self._to_run(calls, confirmed)]

    async def adispatch(
        self, calls: Iterable[Call], *, veto: Veto | None = None, timeout: float | None = None, confirmed: bool = False
    ) -> list[Result]:
        """`dispatch` for async code."""
        return [await arun_call(call, self._lookup, veto, timeout) for call in self._to_run(calls, confirmed)]

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._entries))

    def _to_run(self, calls: Iterable[Call], confirmed: bool) -> list[Call]:
        listed = _checked(calls)
        if not confirmed:
            warn_unconfirmed(self, listed, "Use an Assistant, or ask first and pass confirmed=True to dispatch.")
        return listed

    def _add(self, entry: _Entry, given: ToolExamples) -> None:
        examples = examples_for_tool(entry.tool, given)
        with self._lock:
            if entry.tool.name in self._entries:
                raise SchemaError(f"Two tools are called '{entry.tool.name}'. Rename one, or remove the first.")
            if len(self._entries) >= limits.TOOLS:
                raise SchemaError(f"There are more than {limits.TOOLS} tools. Offer fewer at a time.")
            self._entries[entry.tool.name] = entry
            if examples:
                self._examples = Examples((*self._examples.items, *examples))

    def _exchange(self, old: Collection[str], new: Sequence[tuple[Tool, Callable[..., Any]]]) -> list[str]:
        """Swap some tools for others in one step. Returns the names that were free to take."""
        with self._lock:
            taken = self._entries.keys() - old
            added = {tool.name: _Entry(tool, _by_keywords(handler)) for tool, handler in new if tool.name not in taken}
            for name in added.keys() & self._entries.keys():
                properties = added[name].tool.parameters["properties"]
                added[name].enums = {key: read for key, read in self._entries[name].enums.items() if key in properties}
            self._entries = {name: own for name, own in self._entries.items() if name in taken or name in added} | added
        return list(added)

    def _lookup(self, name: str) -> tuple[Tool, Binder]:
        entry = self._entries.get(name)
        if entry is None:
            raise Refusal(f"There is no tool '{name}'")
        if entry.bind is None:
            raise Refusal(f"Tool '{name}' has no handler; pass one to add_schema")
        return entry.current(), entry.bind


Tools = ToolRegistry | Iterable[ToolDefinition]


def as_registry(tools: Tools) -> ToolRegistry:
    return tools if isinstance(tools, ToolRegistry) else ToolRegistry(tools)


def current_examples(registry: ToolRegistry) -> Examples:
    return registry._examples


def registry_of(tools: Iterable[Tool], examples: Examples | None = None) -> ToolRegistry:
    """For deciding only: nothing in it has a handler."""
    registry = ToolRegistry()
    registry._entries, registry._examples = {tool.name: _Entry(tool, None) for tool in tools}, examples or Examples()
    return registry


def current_tools(tools: Tools) -> list[Tool]:
    """The tools at this moment, with each live enum read once."""
    registry = as_registry(tools)
    with registry._lock:
        entries = list(registry._entries.values())
    read = functools.cache(lambda reader: reader())
    return [entry.current(read) for entry in entries]


def has_handler(registry: ToolRegistry, name: str) -> bool:
    entry = registry._entries.get(name)
    return entry is not None and entry.bind is not None


def warn_unconfirmed(registry: ToolRegistry, calls: Iterable[Call], advice: str) -> None:
    """Say, once for each tool, that a call which needs confirmation has gone ahead without one."""
    for call in calls:
        entry = registry._entries.get(call.name)
        if entry and not entry.has_warned and entry.tool.confirmation(call.arguments):
            entry.has_warned = True
            logger.warning("Tool '%s' wants confirmation, and nobody was asked. %s", call.name, advice)


def _by_keywords(handler: Callable[..., Any]) -> Binder:
    return lambda arguments: functools.partial(handler, **arguments)


def _enum_reader(source: EnumSource) -> _EnumReader:
    if callable(source):
        return functools.partial(read_enum, source)
    return read_enum(source).copy


def _checked(calls: Iterable[Call]) -> list[Call]:
    listed = list(calls) if isinstance(calls, Iterable) else [calls]
    if not isinstance(calls, Iterable) or not all(isinstance(call, Call) for call in listed):
        raise InputError("dispatch takes a list of Call objects. Pass decision.calls.")
    return listed
