"""Random valid calls to a tool, with the kind of values that people ask for."""

import datetime
import json
import math
import random
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.schema.flattening import TooComplex, alternatives
from hammer_edge.schema.structure import Schema
from hammer_edge.schema.validation import first_fault, types_of
from hammer_edge.tools.tool import Tool

# Given a tool, a key and its description: some text that might be its value.
TextSource = Callable[[Tool, str, str], Sequence[str]]

_TRIES = 30
_DEEPEST = 4
_USUAL_NUMBERS = (1, 2, 3, 4, 5, 8, 10, 12, 15, 18, 20, 21, 25, 30, 40, 45, 50, 60, 70, 75, 80, 90, 100)


class CallSampler:
    def __init__(self, tool: Tool, texts: TextSource, rng: random.Random) -> None:
        self._tool, self._texts, self._rng = tool, texts, rng
        self._uses: Counter[tuple[str, str]] = Counter()

    def calls(self, count: int) -> list[Call]:
        """Fewer if no valid call is found. A tool with few possible calls gets some of them twice."""
        found = []
        for _ in range(count * _TRIES):
            try:
                arguments = self._value(self._tool.parameters, "", 0)
            except (TooComplex, IndexError, ValueError):
                continue
            if first_fault(arguments, self._tool.parameters) is None:
                found.append(Call(self._tool.name, arguments))
            if len(found) == count:
                break
        return found

    def _value(self, schema: Schema, key: str, depth: int) -> Any:
        rng, flats = self._rng, alternatives(schema, self._tool.parameters)
        flat = rng.choice([own for own in flats if types_of(own) != ["null"]] or flats)
        if "enum" in flat:
            return self._least_used(key, [value for value in flat["enum"] if value is not None] or flat["enum"])
        kind = rng.choice(
            [own for own in types_of(flat) if own != "null"] or ["object" if "properties" in flat else "string"]
        )
        if depth > _DEEPEST:
            raise ValueError("the schema is too deep")
        if kind == "object":
            return self._object(flat, depth)
        if kind == "array":
            count = min(max(flat.get("minItems", 0), rng.randint(1, 2)), flat.get("maxItems", 8), 8)
            items = [*flat.get("prefixItems", ()), *[flat.get("items", True)] * count][:count]
            return [self._value(item, key, depth + 1) for item in items]
        if kind == "string":
            description = schema.get("description", "") if isinstance(schema, dict) else ""
            given = schema.get("examples") if isinstance(schema, dict) else None
            return self._formatted(flat) or self._least_used(key, given or self._texts(self._tool, key, description))
        return self._least_used(key, [True, False]) if kind == "boolean" else self._number(flat, kind == "integer")

    def _object(self, flat: dict[str, Any], depth: int) -> dict[str, Any]:
        """People give few of the optional arguments at once."""
        properties, required = flat.get("properties", {}), flat.get("required", ())
        optional = [key for key in properties if key not in required]
        least = int(not required and len(optional) > 2)
        chosen = self._rng.sample(optional, min(len(optional), max(least, self._rng.choice([0, 0, 1, 1, 2, 2, 3]))))
        return {
            key: self._value(properties[key], key, depth + 1) for key in properties if key in required or key in chosen
        }

    def _least_used(self, key: str, values: Sequence[Any]) -> Any:
        value = min(self._rng.sample(list(values), len(values)), key=lambda own: self._uses[key, json.dumps(own)])
        self._uses[key, json.dumps(value)] += 1
        return value

    def _number(self, flat: dict[str, Any], is_whole: bool) -> float:
        low = flat.get("minimum", flat.get("exclusiveMinimum", -math.inf))
        high = flat.get("maximum", flat.get("exclusiveMaximum", math.inf))
        usual = [number for number in _USUAL_NUMBERS if low <= number <= min(high, 45 if high == math.inf else high)]
        if len(usual) > 2:
            number: float = self._rng.choice(usual) + (0.5 if not is_whole and self._rng.random() < 0.3 else 0)
        else:
            low = low if low > -math.inf else high - 100
            number = round(self._rng.uniform(low, min(high, low + 10_000)), None if is_whole else 1)
        step = flat.get("multipleOf")
        return round(number / step) * step if step else number

    def _formatted(self, flat: dict[str, Any]) -> str | None:
        rng = self._rng
        moment = datetime.datetime(2030, 1, 1) + datetime.timedelta(minutes=15 * rng.randrange(35_000))
        return {
            "date": moment.date().isoformat(),
            "time": f"{moment.time().isoformat()}Z",
            "date-time": f"{moment.isoformat()}Z",
            "uuid": str(uuid.UUID(int=rng.getrandbits(128), version=4)),
            "ipv4": f"192.0.2.{rng.randrange(1, 255)}",
            "email": f"{rng.choice(['info', 'office', 'team'])}@example.org",
        }.get(flat.get("format", ""))
