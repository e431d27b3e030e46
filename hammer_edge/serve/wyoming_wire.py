"""Reading Wyoming events. The library's own reader has no limit on lengths, and takes bad JSON for a disconnect."""

import asyncio
import json
from typing import Any

from wyoming.event import Event

from hammer_edge import limits
from hammer_edge.errors import InputError


async def read_event(reader: asyncio.StreamReader) -> Event | None:
    """None at the end of the stream. After an InputError, the place in the stream is lost."""
    try:
        while (line := await reader.readline()).isspace():
            pass
        if not line:
            return None
        header = _object(json.loads(line))
        if not isinstance(header.get("type"), str):
            raise ValueError("it has no 'type'")
        lengths = [header.get(name) or 0 for name in ("data_length", "payload_length")]
        if not all(type(length) is int and 0 <= length <= limits.REQUEST_BYTES for length in lengths):
            raise ValueError(f"a length is not a number of bytes from 0 to {limits.REQUEST_BYTES}")
        data, payload = [await reader.readexactly(length) for length in lengths]
        return Event(header["type"], _object(header.get("data") or {}) | _object(json.loads(data or "{}")), payload)
    except (asyncio.IncompleteReadError, ConnectionError):
        return None
    except (ValueError, RecursionError) as error:
        raise InputError(f"The event cannot be read: {error}. Send a line of JSON, and then its data.") from error


def _object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("its header or data is not a JSON object")
    return value
