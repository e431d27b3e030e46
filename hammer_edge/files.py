"""Reading files as people save them, and writing them so that a crash loses nothing."""

import json
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from hammer_edge import limits
from hammer_edge.errors import InputError

StrPath = str | os.PathLike[str]

# Joining files leaves byte-order marks between records, and DOS tools end a file with Ctrl-Z.
_BETWEEN_RECORDS = re.compile("[\\s\ufeff\x1a]*")


def read_text(path: StrPath) -> str:
    """The text of a UTF-8, UTF-16 or UTF-32 file, with plain newlines and no byte-order mark."""
    try:
        with Path(path).open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > limits.FILE_BYTES
            data = b"" if too_large else file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if too_large or len(data) > limits.FILE_BYTES:
        raise InputError(f"{path} is larger than {limits.FILE_BYTES // 2**20} MB. Split it into smaller files.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: the text is not UTF-8 or UTF-16. Save the file as UTF-8.") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json_records(path: StrPath) -> list[tuple[int, Any]]:
    """The records of a JSON Lines file or a JSON array, each with the line on which it starts."""
    return parse_json_records(path, read_text(path))


def parse_json_records(path: StrPath, text: str) -> list[tuple[int, Any]]:
    """`path` is for the error's message."""
    position = _skip_space(text, 0)
    try:
        spans = list(_values(text, position))
        if len(spans) == 1 and isinstance(spans[0][1], list):
            spans = list(_array_items(text, position))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}). Correct it.") from error
    records, line, counted = [], 1, 0
    for start, value in spans:
        line += text.count("\n", counted, start)
        counted = start
        records.append((line, value))
    return records


def parse_json(text: str) -> Any:
    """One value, read as strictly as those of a file. Raises ValueError."""
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"{error.msg}, at character {error.pos + 1}") from error
    except RecursionError as error:
        raise ValueError("nested too deeply") from error


def _skip_space(text: str, position: int) -> int:
    match = _BETWEEN_RECORDS.match(text, position)
    return match.end() if match else position


def _values(text: str, position: int) -> Iterator[tuple[int, Any]]:
    while position < len(text):
        value, end = _decode_at(text, position)
        yield position, value
        position = _skip_space(text, end)


def _array_items(text: str, position: int) -> Iterator[tuple[int, Any]]:
    while text[position] != "]" and text[position := _skip_space(text, position + 1)] != "]":
        value, end = _decode_at(text, position)
        yield position, value
        position = _skip_space(text, end)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if members.setdefault(key, value) != value:
            raise ValueError(f"the key {key!r} is given twice")
    return members


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant, object_pairs_hook=_unique_keys)


def _decode_at(text: str, position: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, position)
    except json.JSONDecodeError:
        raise
    except RecursionError as error:
        raise json.JSONDecodeError("nested too deeply", text, position) from error
    except ValueError as error:
        raise json.JSONDecodeError(f"{error}, in the value that starts there", text, position) from error


def is_inside(path: Path, folder: Path) -> bool:
    """With every link followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path beside `path` to write; it takes the place of `path` only if the block succeeds."""
    aside = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    try:
        yield aside
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)
