"""The string formats that are enforced, as patterns. Any other `format` is only a hint to the model."""

from typing import Any

LOCAL_TIME = "x-local-time"

_YEAR = "(?:[1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])"
_FOURTH = "(?:0[48]|[2468][048]|[13579][26])"
_DAY = "(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)"
_DATE = f"(?:{_YEAR}-{_DAY}|(?:[0-9]{{2}}{_FOURTH}|{_FOURTH}00)-02-29)"
_CLOCK = "(?:[01][0-9]|2[0-3]):[0-5][0-9]"
_SECONDS = r":[0-5][0-9](?:\.[0-9]{1,9})?"
_OFFSET = f"(?:Z|[+-]{_CLOCK})"
_OCTET = "(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])"
_HEX = "[0-9a-fA-F]"

_STRICT = {
    "date": _DATE,
    "time": f"{_CLOCK}{_SECONDS}{_OFFSET}",
    "date-time": f"{_DATE}T{_CLOCK}{_SECONDS}{_OFFSET}",
    "uuid": f"{_HEX}{{8}}(?:-{_HEX}{{4}}){{3}}-{_HEX}{{12}}",
    "ipv4": rf"{_OCTET}(?:\.{_OCTET}){{3}}",
    "email": r"[^@\s]+@[^@\s]+",
}
_LOCAL = _STRICT | {
    "time": f"{_CLOCK}(?:{_SECONDS})?{_OFFSET}?",
    "date-time": f"{_DATE}T{_CLOCK}(?:{_SECONDS})?{_OFFSET}?",
}


def format_pattern(schema: dict[str, Any]) -> str | None:
    """The pattern for a schema's `format`. A time has seconds and an offset, as in RFC 3339, unless marked local."""
    pattern = (_LOCAL if schema.get(LOCAL_TIME) else _STRICT).get(schema.get("format", ""))
    return f"^{pattern}$" if pattern else None
