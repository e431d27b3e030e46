"""A home as Home Assistant lists it for a language model: names, domains and areas, but no floors, ids or features."""

import functools
import itertools
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import yaml

from hammer_edge.home_assistant.home import Area, Entity

_HEADING = re.compile(r"An overview of the areas and the devices.*\n")
_NUMBERS = ("brightness", "percentage", "current_position", "temperature", "current_temperature", "humidity")
_RECORDS_KEPT = 8192


def has_overview(text: str) -> bool:
    return bool(_HEADING.search(text))


def read_overview(text: str) -> dict[str, Entity]:
    """The entities in the YAML list after the heading. Each has the same made-up id in every list."""
    heading = _HEADING.search(text)
    lines = text[heading.end() :].splitlines() if heading else []
    listing = "\n".join(itertools.takewhile(lambda line: not line or line.startswith(("- ", "  ")), lines))
    entities = (_read_entity(record.rstrip()) for record in re.split(r"\n(?=- )", listing))
    return {entity.id: entity for entity in entities if entity}


# Reading YAML is slow, and few entities change between two requests.
@functools.lru_cache(_RECORDS_KEPT)
def _read_entity(text: str) -> Entity | None:
    try:
        (record,) = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, TypeError, ValueError):
        return None
    if not isinstance(record, dict):
        return None
    names, domain, areas, state = (_text(record, key) for key in ("names", "domain", "areas", "state"))
    if not (names and domain):
        return None
    entity = Entity(f"{domain}.{names} in {areas}", tuple(names.split(", ")), state=state or None)
    area = Area(areas.split(", ")[0], tuple(areas.split(", "))) if areas else None
    return replace(entity, area=area, attributes=_attributes(record.get("attributes")))


def _attributes(given: Any) -> dict[str, Any]:
    texts = {key: _text(given, key) for key in given} if isinstance(given, dict) else {}
    numbers = {key: text for key, text in texts.items() if key in _NUMBERS and re.fullmatch(r"-?\d{1,9}(\.\d+)?", text)}
    words = {key: text for key, text in texts.items() if key not in _NUMBERS and text not in ("", "null")}
    return words | {key: float(text) if "." in text else int(text) for key, text in numbers.items()}


def _text(record: Mapping[str, Any], key: str) -> str:
    return value if isinstance(value := record.get(key), str) else ""
