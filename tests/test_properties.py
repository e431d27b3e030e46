"""Random schemas and random logits, judged by jsonschema."""

import random

from jsonschema import Draft202012Validator

from hammer_edge import Call
from hammer_edge.schema.validation import first_fault
from random_schemas import random_parameters
from support import random_script


def judge(schema):
    return Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)


def rounds_for(scripted):
    """Fewer for the dialects whose grammar is mostly that of another, to keep the tests quick."""
    return {"llama": 10, "functiongemma": 40}.get(scripted.codec.dialect.name, 150)


def test_whatever_the_model_prefers_the_calls_are_valid(any_dialect):
    rng, made = random.Random(any_dialect.codec.dialect.name), 0
    for seed in range(rounds := rounds_for(any_dialect)):
        schemas = {name: random_parameters(rng)[0] for name in ("f", "fg")}
        decision = any_dialect.decide(
            random_script(any_dialect, seed),
            [{"name": name, "parameters": schema} for name, schema in schemas.items()],
            tool_choice=rng.choice(["auto", "required", "required", "f"]),
            names=rng.choice(["original", "masked"]),
            min_confidence=0,
            parallel_calls=rng.random() < 0.3,
        )
        assert bool(decision.calls) != bool(decision.reason)
        for call in decision.calls:
            judge(schemas[call.name]).validate(call.arguments)
        made += bool(decision.calls)
    assert made >= rounds / 2  # The rest decline, or run out of tokens.


def test_a_valid_value_can_always_be_written(any_dialect):
    rng, written = random.Random(any_dialect.codec.dialect.name), 0
    for _ in range(rounds := rounds_for(any_dialect)):
        schema, value = random_parameters(rng)
        if judge(schema).is_valid(value):  # It may fit both sides of a oneOf.
            calls = [Call("f", value)]
            assert any_dialect.decide(calls, [{"name": "f", "parameters": schema}], max_tokens=2000).calls == calls
            written += 1
    assert written >= rounds * 0.8


def test_validation_agrees_with_jsonschema():
    rng, verdicts = random.Random(0), []
    pairs = [random_parameters(rng) for _ in range(400)]
    extras = [
        {},
        {"minProperties": 2, "propertyNames": {"maxLength": 2}},
        {"if": {"required": ["a"]}, "then": {"required": ["b"]}, "else": {"not": {"required": ["ab"]}}},
        {"anyOf": [{"properties": {"b": True}}, {"required": ["a"]}], "unevaluatedProperties": False},
        {"dependentRequired": {"a": ["b"]}, "patternProperties": {"^n": {"contains": {"type": "string"}}}},
    ]
    for schema, own in pairs:
        schema = schema | rng.choice(extras)
        for value in [own, *(own | other for _, other in rng.sample(pairs, 8))]:
            verdicts.append(judge(schema).is_valid(value))
            assert (first_fault(value, schema) is None) == verdicts[-1], (schema, value)
    assert 0.1 < sum(verdicts) / len(verdicts) < 0.9
