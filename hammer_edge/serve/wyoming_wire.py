"""Reading Wyoming events. The library's own reader has no limit on lengths, and takes bad JSON for a disconnect."""

import asyncio
import json
from typing import Any

from wyoming.event import Event

from hammer_edge import limits
from hammer_edge.errors import InputError
from hammer_edge.serve.connections import Connection


async def read_event(reader: asyncio.StreamReader, connection: Connection) -> Event | None:
    """None at the end of the stream. After an InputError, the place in the stream is lost.

    A client may be silent between events for as long as it likes, but must finish one that it has begun.
    """
    try:
        connection.end_request()
        while (first := await reader.readexactly(1)).isspace():
            pass
        connection.expect_request()
        header = _object(json.loads(first + await _read_line(reader, connection)))
        if not isinstance(header.get("type"), str):
            raise ValueError("it has no 'type'")
        lengths = [header.get(name) or 0 for name in ("data_length", "payload_length")]
        if not all(type(length) is int and 0 <= length <= limits.REQUEST_BYTES for length in lengths):
            raise ValueError(f"a length is not a number of bytes from 0 to {limits.REQUEST_BYTES}")
        data, payload = [await _read_bytes(reader, connection, length) for length in lengths]
        return Event(header["type"], _object(header.get("data") or {}) | _object(json.loads(data or "{}")), payload)
    except (asyncio.IncompleteReadError, ConnectionError):
        return None
    except (ValueError, RecursionError) as error:
        raise InputError(f"The event cannot be read: {error}. Send a line of JSON, and then its data.") from error


def farewell(status: int, message: str) -> bytes:
    """An error event, for a client that is being dropped."""
    code = "timeout" if status == 408 else "busy"
    return json.dumps({"type": "error", "data": {"text": message, "code": code}}).encode() + b"\n"


async def _read_line(reader: asyncio.StreamReader, connection: Connection) -> bytes:
    line = bytearray()
    while not line.endswith(b"\n"):
        try:
            piece = await reader.readuntil()
        except asyncio.LimitOverrunError as long:
            piece = await reader.readexactly(long.consumed)
        line += piece
        connection.count_upload(len(piece))
        if len(line) > limits.REQUEST_BYTES:
            raise ValueError(f"its first line is longer than {limits.REQUEST_BYTES} bytes")
    return bytes(line)


async def _read_bytes(reader: asyncio.StreamReader, connection: Connection, length: int) -> bytes:
    data = bytearray()
    while len(data) < length:
        if not (piece := await reader.read(length - len(data))):
            raise ConnectionError
        data += piece
        connection.count_upload(len(piece))
    return bytes(data)


def _object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("its header or data is not a JSON object")
    return value
