"""Cases in a table, as a spreadsheet saves it: CSV, or text with another separator."""

import csv
import io
import itertools
from collections.abc import Iterator
from typing import Any

from hammer_edge.errors import InputError
from hammer_edge.files import StrPath, parse_json

TABLE_CURE = "Put a header row above the cases, with the columns query and calls, or query, tool and arguments."

_SEPARATORS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 100
_JSON_COLUMNS = ("calls", "answers", "arguments", "pending", "history", "context", "tools")
_COLUMNS = ("query", "tool", *_JSON_COLUMNS)
_OTHER_NAMES = {"request": "query", "function": "tool"}


def read_rows(path: StrPath, text: str) -> list[tuple[int, dict[str, str]]] | None:
    """Each row's line and its cells by column, or None if the text has no header of a table of cases."""
    # Joined files hold byte-order marks, and one copied from a chat may end with its code fence.
    lines = io.StringIO(text.replace("\ufeff", "").rstrip("\x1a\n").removesuffix("\n```"))
    for number, line in enumerate(itertools.islice(lines, _MOST_LINES_ABOVE_HEADER), 1):
        # The header tells the separator. Counting marks would not, since cells of JSON are full of commas.
        for separator in _SEPARATORS:
            cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True), [])
            header = list(map(_column, cells))
            if "query" in header and not {"calls", "answers", "tool"}.isdisjoint(header):
                _check_header(f"{path}, line {number}", header)
                return list(_rows_below(path, lines, number, separator, header))
    return None


def record_of(cells: dict[str, str]) -> dict[str, Any]:
    """A row in the form that a case has in JSON. Raises ValueError."""
    record: dict[str, Any] = {"query": cells.get("query", "")}
    for column in filter(cells.get, _JSON_COLUMNS):
        try:
            record[column] = parse_json(cells[column])
        except ValueError as error:
            advice = "; use straight double quotes" if set(cells[column]) & set("'“”„") else ""
            raise ValueError(f"the cell under '{column}' is not valid JSON ({error}){advice}") from error
    if not record["query"] and "history" not in record:
        raise ValueError("the row has no query")
    calls = record.get("calls", record.get("answers", []))
    if cells.get("tool"):
        if calls:
            raise ValueError("the row has both a tool and calls; keep one of them")
        calls = {"name": cells["tool"], "arguments": record.get("arguments", {})}
    elif record.get("arguments"):
        raise ValueError("the row has arguments but no tool")
    return record | {"calls": [calls] if isinstance(calls, dict) else calls}


def _column(cell: str) -> str:
    name = cell.strip().lower()
    return _OTHER_NAMES.get(name, name)


def _check_header(place: str, header: list[str]) -> None:
    if twice := [name for name in _COLUMNS if header.count(name) > 1]:
        raise InputError(f"{place}: there are two columns for '{twice[0]}'. Rename one.")
    others = [name for name in header if name and name not in _COLUMNS]
    if others and {"calls", "answers", "arguments"}.isdisjoint(header):
        raise InputError(
            f"{place}: the column '{others[0]}' would be ignored. "
            'Put arguments in one column called arguments, as in {"room": "kitchen"}.'
        )


def _rows_below(
    path: StrPath, lines: Iterator[str], header_line: int, separator: str, header: list[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), header_line + 1
    try:
        for row in reader:
            if any(cell.strip() for cell in row[len(header) :]):
                raise csv.Error("it has more cells than the header")
            cells = {name: cell.strip() for name, cell in zip(header, row, strict=False) if name in _COLUMNS}
            is_header_again = all(_column(cell) == name for name, cell in cells.items()) and len(cells) > 1
            if any(cells.values()) and not is_header_again:
                yield line, cells
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line}: the row cannot be read ({error}). Put double quotes round a cell that holds "
            f"{separator!r} or a quote, and write each quote inside it twice."
        ) from error
