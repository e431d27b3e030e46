"""Random schemas, each with a value that fits it."""

import datetime

_CHARACTERS = 'ab Z09"\\\n\t/é鍵🦉'
_PATTERNS = [
    ("^[A-Z]{2}-[0-9]{1,3}$", "AB-12"),
    ("[0-9]", "gate7b"),
    (r"^(on|off)(,\s?\w+)*$", "on, né,x"),
    ("é$", "café"),
]
DEFINITIONS = {
    "Node": {
        "type": "object",
        "properties": {"n": {"type": "integer"}, "next": {"anyOf": [{"$ref": "#/$defs/Node"}, {"type": "null"}]}},
        "required": ["n"],
    }
}


def random_parameters(rng):
    schema, value = _object(rng, 0)
    return schema | {"$defs": DEFINITIONS}, value


def _any(rng, depth):
    makers = [_string, _string, _number, _number, _simple] + [_array, _object, _combined] * (depth < 3)
    return rng.choice(makers)(rng, depth + 1)


def _some(rng, **keywords):
    return {keyword: value for keyword, value in keywords.items() if rng.random() < 0.5}


def _string(rng, depth):
    value, schema = "".join(rng.choices(_CHARACTERS, k=rng.randint(0, 6))), {}
    if rng.random() < 0.25:
        schema["pattern"], value = rng.choice(_PATTERNS)
    elif rng.random() < 0.2:
        moment = datetime.datetime.fromtimestamp(rng.randrange(4 * 10**9), datetime.UTC)
        schema["format"], part = rng.choice([("date", moment.date()), ("time", moment.timetz()), ("date-time", moment)])
        value = part.isoformat()
    bounds = _some(rng, minLength=rng.randint(0, len(value)), maxLength=len(value) + rng.randint(0, 3))
    return {"type": "string"} | schema | bounds, value


def _number(rng, depth):
    step = rng.choice([1, 1, 5, 0.25])
    value = rng.randint(-(10 ** rng.randint(0, 4)), 10 ** rng.randint(0, 4)) * step
    lower = rng.choice([{"minimum": value - rng.choice([0, 0.5, 40])}, {"exclusiveMinimum": value - 0.5}, {}])
    upper = rng.choice([{"maximum": value + rng.choice([0, 0.5, 40])}, {"exclusiveMaximum": value + 1}, {}])
    kind = "number" if step == 0.25 else rng.choice(["integer", "number"])
    return {"type": kind} | lower | upper | _some(rng, multipleOf=step), value


def _simple(rng, depth):
    values = rng.sample(["a", "ab", "", "é\n", 1, 10, 1.5, None, False, [2], {"k": "v"}], 3)
    return rng.choice(
        [
            ({"type": "boolean"}, True),
            ({"type": ["null", "boolean"]}, None),
            ({"enum": values}, values[0]),
            ({"const": values[0]}, values[0]),
            ({}, values[1]),
            ({"$ref": "#/$defs/Node"}, {"next": {"n": 2, "next": None}, "n": 1}),
        ]
    )


def _array(rng, depth):
    (item, value), count = _any(rng, depth), rng.randint(0, 3)
    bounds = _some(rng, minItems=rng.randint(0, count), maxItems=count + rng.randint(0, 1), uniqueItems=count < 2)
    return {"type": "array", "items": item} | bounds, [value] * count


def _object(rng, depth):
    members = {key: _any(rng, depth) for key in rng.sample(["a", "ab", "b", "é y", "name"], rng.randint(1, 3))}
    given = rng.sample(list(members), rng.randint(0, len(members)))
    schema = {"type": "object", "properties": {key: pair[0] for key, pair in members.items()}, "required": given[1:]}
    value = {key: members[key][1] for key in given}
    if rng.random() < 0.2:
        schema["additionalProperties"], value["free"] = _number(rng, depth)
    return schema, value


def _combined(rng, depth):
    (schema, value), (other, _) = _any(rng, depth), _any(rng, depth)
    keyword = rng.choice(["anyOf", "oneOf", "allOf"])
    if keyword == "allOf":
        return {"allOf": [{key: schema[key]} for key in ("type", "required") if key in schema] + [schema]}, value
    return {keyword: rng.sample([schema, other], 2)}, value
