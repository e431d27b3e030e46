"""Cases files: requests with the calls that they should give."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hammer_edge.calls import Call, PendingCall
from hammer_edge.dialects.messages import read_call, read_history, request_turn
from hammer_edge.errors import InputError
from hammer_edge.files import StrPath, parse_json_records, read_text
from hammer_edge.schema.validation import first_fault
from hammer_edge.tools.case_table import TABLE_CURE, read_rows, record_of
from hammer_edge.tools.enums import AmbiguousAlias, without_aliases
from hammer_edge.tools.tool import Tool, tool_from_schema

_FAULTS_SHOWN = 20


@dataclass(frozen=True)
class Case:
    """`tools` is set if the case brings its own."""

    line: int
    query: str
    calls: list[Call]
    pending: list[PendingCall] = field(default_factory=list)
    history: list[dict[str, Any]] = field(default_factory=list)
    context: dict[str, Any] = field(default_factory=dict)
    tools: list[Tool] | None = None


def read_cases(path: StrPath) -> list[Case]:
    """Read a table such as CSV, or else JSON Lines or a JSON array, in the project's form or in xLAM's."""
    text, is_named_table = read_text(path), Path(path).suffix.lower() in (".csv", ".tsv")
    starts_as_json = text.lstrip().lstrip("\ufeff").startswith(("[", "{"))
    rows = read_rows(path, text) if is_named_table or not starts_as_json else None
    if rows is None and is_named_table and not starts_as_json:
        raise InputError(f"{path} has no header that names its columns. {TABLE_CURE}")
    cases, faults = [], []
    for line, record in _json_records(path, text) if rows is None else rows:
        try:
            cases.append(read_case(line, record if rows is None else record_of(record)))
        except (ValueError, TypeError) as error:
            faults.append(f"{path}, line {line}: {str(error).rstrip('.')}.")
    if faults:
        raise InputError(summarize_faults(faults))
    if not cases:
        form = 'a line: {"query": "...", "calls": [...]}' if rows is None else "a row, below the header."
        raise InputError(f"{path} holds no cases. Write one to {form}")
    return cases


def _json_records(path: StrPath, text: str) -> list[tuple[int, Any]]:
    records = parse_json_records(path, text)
    if len(records) == 1 and isinstance(records[0][1], dict) and isinstance(records[0][1].get("cases"), list):
        return list(enumerate(records[0][1]["cases"], 1))
    return records


def schema_faults(case: Case, tools: Sequence[Tool]) -> list[str]:
    """What is wrong with the calls that a case expects."""
    schemas = {tool.name: tool.parameters for tool in (tools if case.tools is None else case.tools)}
    faults = []
    expected: list[Call | PendingCall] = [*case.calls, *case.pending]
    for call in expected:
        if call.name not in schemas:
            faults.append(f"there is no tool '{call.name}'")
            continue
        root = schemas[call.name]
        missing = call.missing if isinstance(call, PendingCall) else []
        schema = root | {"required": [name for name in root.get("required", ()) if name not in missing]}
        try:
            fault = first_fault(without_aliases(call.arguments, schema, root), schema, root)
        except AmbiguousAlias as error:
            fault = str(error)
        faults += [f"in '{call.name}', {fault}"] if fault else []
    return faults


def summarize_faults(faults: list[str]) -> str:
    more = [f"... and {len(faults) - _FAULTS_SHOWN} more."] if len(faults) > _FAULTS_SHOWN else []
    return "\n".join([*faults[:_FAULTS_SHOWN], *more])


def read_case(line: int, record: Any) -> Case:
    if not isinstance(record, Mapping) or not isinstance(record.get("query"), str):
        raise ValueError('a case must look like {"query": "...", "calls": [...]}')
    calls = _list_in(record, "calls" if "calls" in record else "answers")
    if calls is None:
        raise ValueError('the case has no "calls"; write "calls": [] where no tool fits')
    tools, history = _list_in(record, "tools"), _list_in(record, "history") or []
    read_history(history)
    request_turn(record["query"], record.get("context"))
    return Case(
        line,
        record["query"],
        [read_call(call) for call in calls],
        [_read_pending(call) for call in _list_in(record, "pending") or ()],
        history,
        dict(record.get("context") or {}),
        None if tools is None else _read_tools(tools),
    )


def _read_tools(schemas: list[Any]) -> list[Tool]:
    # xLAM's data repeats a tool now and then.
    tools = [tool_from_schema(schema) for index, schema in enumerate(schemas) if schema not in schemas[:index]]
    if len({tool.name for tool in tools}) < len(tools):
        raise ValueError("two of its tools have the same name")
    return tools


def _list_in(record: Mapping[str, Any], key: str) -> list[Any] | None:
    value = record.get(key)
    value = json.loads(value) if isinstance(value, str) else value
    if not isinstance(value, list | None):
        raise ValueError(f'"{key}" must be a list')
    return value


def _read_pending(record: Any) -> PendingCall:
    missing = record.get("missing") if isinstance(record, dict) else None
    if not missing or not isinstance(missing, list):
        raise ValueError('a pending call must list what it lacks, as in "missing": ["minutes"]')
    call = read_call({"arguments": {}} | record)
    return PendingCall(call.name, call.arguments, [str(name) for name in missing])
