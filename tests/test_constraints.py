"""Which texts the grammar takes."""

import json
import random
from decimal import Decimal

import pytest

from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.matcher import Matcher
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge.tools.tool import tool_from_schema

SLOT = {"type": "object", "properties": {"hour": {"type": "integer"}}, "required": ["hour"]}
TREE = {"type": "object", "properties": {"kids": {"type": "array", "items": {"$ref": "#/$defs/Tree"}}}}
TWO_KEYS = {"type": "object", "properties": {"hue": {"type": "integer"}, "level": {"type": "integer"}}}

# A schema, texts that it takes, and texts that it refuses.
TABLE = [
    ({"$ref": "#/$defs/Slot"}, ['{"hour": 7}'], ['"7"', "{}"]),
    ({"$ref": "#/$defs/Tree"}, ['{"kids": [{}, {"kids": [{"kids": []}]}]}'], ['{"kids": [1]}']),
    ({"type": ["integer", "null"]}, ["2", "null"], ['"2"', "2.5"]),
    ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, ["2", "null"], ['"2"']),
    ({"allOf": [{"type": "number", "minimum": 3}, {"type": "integer", "maximum": 5}]}, ["3", "5"], ["2", "6", "3.5"]),
    ({"oneOf": [{"const": "a"}, {"type": "boolean"}]}, ['"a"', "true"], ['"b"']),
    ({"description": "whatever fits"}, ["4", '"a"', "[1]", '{"k": true}', "1e-9"], ["nul", "01", "1.", "1e1e1"]),
    ({"type": "string", "pattern": "[0-9]"}, ['"gate7b"'], ['"gate"']),
    ({"type": "string", "pattern": r"^\w+-\d{2}$|^x"}, ['"Küche-12"', '"x y"'], ['"a-1"', '"a-123"', '" x"']),
    ({"type": "string", "pattern": r'^["\n]é$'}, [r'"\"é"', r'"\né"'], [r'"\té"', '"\né"']),
    ({"type": "string", "maxLength": 3}, [r'"a\"\n"', '"鍵🦉é"', r'"\ud83e\udd89ab"'], ['"\t"', '"abcd"', r'"\ud83e"']),
    ({"type": "string", "minLength": 2}, ['"ab"', r'"\u00e9\/"'], ['"é"', r'"a\x"', r'"\udd89a"']),
    ({"type": "string", "format": "date"}, ['"2024-02-29"', '"2000-02-29"'], ['"2100-02-29"', '"2025-04-31"']),
    ({"type": "string", "format": "time"}, ['"07:30:00Z"'], ['"24:00:00Z"', '"07:30:00"']),
    ({"type": "string", "format": "date-time", "x-local-time": True}, ['"2025-01-02T07:30"'], ['"2025-01-02"']),
    ({"type": "integer", "minimum": -5, "maximum": 120}, ["-5", "0", "120"], ["-6", "121", "007"]),
    ({"type": "integer", "minimum": 10, "multipleOf": 5}, ["10", "1005"], ["5", "12"]),
    ({"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1}, ["0.001"], ["0", "0.0", "1", "0." + "9" * 18]),
    ({"type": "number", "multipleOf": 0.1}, ["0.3", "-2"], ["0.35"]),
    ({"type": "integer", "enum": [1, 12, "x"]}, ["1", "12"], ['"x"', "2"]),
    (
        {"type": "array", "items": {"type": "null"}, "minItems": 1, "maxItems": 2},
        ["[null]"],
        ["[]", "[null, null, null]"],
    ),
    ({"type": "array", "items": {"enum": [1, 2]}, "uniqueItems": True}, ["[2, 1]", "[]"], ["[1, 1]", "[1, ]"]),
    ({"type": "array", "prefixItems": [{"const": 1}], "items": False}, ["[1]"], ["[2]", "[1, 1]"]),
    (TWO_KEYS, ['{"level": 30, "hue": 120}'], ['{"level": 30, "level": 1}', '{"extra": 1}']),
    (TWO_KEYS | {"additionalProperties": {"type": "string"}}, ['{"h": "x", "hue": 1}'], ['{"hue": "x"}', '{"h": 1}']),
    (TWO_KEYS | {"dependentRequired": {"hue": ["level"]}}, ['{"level": 1}'], ['{"hue": 1}']),
    ({"type": "object"}, ['{"any": {"thing": []}}'], ["[]"]),
    ({"type": "object", "patternProperties": {"^x": {"type": "null"}}}, ['{"xy": null}'], ['{"y": null}']),
]


def matcher_for(schema):
    parameters = {"properties": {"v": schema}, "required": ["v"], "$defs": {"Slot": SLOT, "Tree": TREE}}
    normalized = tool_from_schema({"name": "f", "parameters": parameters}).parameters
    return Matcher(answer_grammar({"f": normalized}, SYNTAXES["smollm-chat"]))


def takes(matcher, value):
    state = matcher.start.read(b'<tool_call>[{"name": "f", "arguments": {"v": ' + value + b"}}]</tool_call>")
    return state is not None and state.is_complete


@pytest.mark.parametrize(("schema", "valid", "invalid"), TABLE, ids=[json.dumps(row[0])[:60] for row in TABLE])
def test_texts(schema, valid, invalid):
    matcher = matcher_for(schema)
    assert [text for text in valid + invalid if takes(matcher, text.encode())] == valid


def test_numbers_that_share_a_state_keep_their_own_bounds():
    rng = random.Random(0)

    def number():
        whole = str(rng.choice([0, rng.randrange(10), rng.randrange(130), rng.randrange(1300)]))
        return rng.choice(["", "-"]) + whole + rng.choice(["", f".{rng.randrange(10)}", f".{rng.randrange(100):02}"])

    for step in ["1", "0.5", "0.01", "3", None] * 6:
        low, high = sorted(Decimal(number()) for _ in range(2))
        high += 3  # So that some value fits.
        schema = {"type": "number", "minimum": float(low), "maximum": float(high)}
        matcher = matcher_for(schema | ({"multipleOf": float(step)} if step else {}))
        near = [str(bound + Decimal(change)) for bound in (low, high) for change in ("-1", "-.01", "0", ".01", "1")]
        for text in [*(number() for _ in range(100)), *near]:
            is_valid = low <= Decimal(text) <= high and not Decimal(text) % Decimal(step or "0.01")
            assert text in ("-0", "-0.0", "-0.00") or takes(matcher, text.encode()) == is_valid, (schema, step, text)


def test_a_new_number_builds_no_new_states():
    matcher = matcher_for({"type": "integer", "minimum": 1})
    assert takes(matcher, b"250")
    built = len(matcher)
    assert all(takes(matcher, str(number).encode()) for number in range(200, 900))
    assert len(matcher) == built


@pytest.mark.parametrize("data", [b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xe9\x8d", b"\x80"])
def test_broken_utf8_is_refused(data):
    assert not takes(matcher_for({"type": "string"}), b'"' + data + b'"')


@pytest.mark.parametrize(
    ("schema", "dead_end"),
    [
        ({"type": "integer", "minimum": 50, "maximum": 60}, b"7"),
        ({"type": "string", "pattern": "^[0-9]+$"}, b'"\xe9'),
        ({"type": "string", "pattern": "^[0-9]+$"}, b'"\\'),
        ({"type": "string", "pattern": "x$", "maxLength": 2}, b'"ab'),
        ({"type": "string", "format": "date"}, b'"2025-02-3'),
    ],
)
def test_a_dead_end_is_refused_at_its_first_byte(schema, dead_end):
    state = matcher_for(schema).start.read(b'<tool_call>[{"name": "f", "arguments": {"v": ' + dead_end[:-1])
    assert state is not None
    assert state.step(dead_end[-1]) is None
