"""The whole runtime, against a model that wants the wrong thing."""

import numpy as np
import pytest

from checkpoints import make_checkpoint, sentencepiece_tokenizer
from hammer_edge import Assistant, Call, PendingCall, ToolRegistry, load
from hammer_edge.errors import InputError
from hammer_edge_export.exporter import export
from support import ScriptedModel, tool

TEXT, INTEGER = {"type": "string"}, {"type": "integer"}
NOTE = tool("save_note", ["text"], text=TEXT)
LAMP = tool("toggle_lamp", ["room"], room={"enum": ["den", "attic"]})


def favouring(scripted, token, then):
    def script(answer):
        logits = scripted.wanting(then)(answer)
        logits[token] = 1000
        return logits

    return script


def test_calls_come_back_as_written(any_dialect):
    calls = [Call("save_note", {"text": ' two\n"lines" \\ '}), Call("toggle_lamp", {"room": "attic"})]
    decision = any_dialect.decide(calls, [NOTE, LAMP])
    assert (decision.calls, decision.reason) == (calls, None)
    assert decision.confidence > 0.99


def test_declining_is_open_unless_tool_choice_forbids_it(any_dialect):
    declined = any_dialect.decide([], [NOTE, LAMP])
    assert (declined.calls, declined.reason) == ([], "no_match")
    assert any_dialect.decide([], [NOTE, LAMP], tool_choice="required").calls
    for choice in ("save_note", {"type": "function", "function": {"name": "save_note"}}):
        wanted = [Call("toggle_lamp", {"room": "den"})]
        (call,) = any_dialect.decide(wanted, [NOTE, LAMP], tool_choice=choice, names="masked").calls
        assert call.name == "save_note"


def test_an_unsure_call_is_withheld_unless_a_call_is_demanded(tiny_bundle):
    hammer, rooms = ScriptedModel(tiny_bundle("hammer")), [tool("f", ["room"], room={"enum": list("wxyz")})]
    start = hammer.wanting('```\n[{"name": "f", "arguments": {"room": "')
    unsure = hammer.decide(start, rooms, min_confidence=0.3)
    assert (unsure.calls, unsure.reason) == ([], "low_confidence")
    assert 0.1 < unsure.confidence <= 0.25
    assert hammer.decide(start, rooms, min_confidence=0.1).calls
    assert hammer.decide(start, rooms, tool_choice="required", min_confidence=0.3).calls


def test_prose_declines(tiny_bundle):
    scripted = ScriptedModel(tiny_bundle("smollm-chat"))
    assert scripted.decide("Good evening to you too", [NOTE]).reason == "no_match"


def test_no_pass_is_spent_where_no_call_can_come(scripted):
    for tools, settings in [([], {}), ([NOTE], {"query": " "}), ([NOTE], {"tool_choice": "none"})]:
        decision = scripted.decide([Call("save_note", {"text": "x"})], tools, **settings)
        assert (decision.reason, decision.stats.passes) == ("no_match", 0)


def test_an_unknown_tool_choice_is_refused(scripted):
    with pytest.raises(InputError, match=r"'fly'.*save_note"):
        scripted.decide([], [NOTE], tool_choice="fly")


def test_endless_whitespace_still_ends(any_dialect):
    script = favouring(any_dialect, any_dialect.ids[b"\n"], "")
    decision = any_dialect.decide(script, [tool("s", ["on"], on={"type": "boolean"})], tool_choice="s", max_tokens=64)
    assert isinstance(decision.calls[0].arguments["on"], bool)


def test_a_cut_off_call_is_never_returned(any_dialect):
    calls = [Call("toggle_lamp", {"room": "den"}), Call("save_note", {"text": "la " * 200})]
    for max_tokens in (12, 120):
        decision = any_dialect.decide(calls, [NOTE, LAMP], max_tokens=max_tokens)
        assert (decision.calls, decision.reason) == ([], "truncated")


def test_a_character_split_over_tokens_is_whole(any_dialect):
    calls = [Call("save_note", {"text": "鍵🦉"})]
    script = any_dialect.wanting(any_dialect.codec.dialect.syntax.write(calls), longest=1)
    assert any_dialect.decide(script, [NOTE]).calls == calls


def test_keys_come_in_any_order(any_dialect):
    (call,) = any_dialect.decide([Call("f", {"level": 30, "hue": 120})], [tool("f", hue=INTEGER, level=INTEGER)]).calls
    assert list(call.arguments.items()) == [("level", 30), ("hue", 120)]


def test_a_big_integer_reaches_the_handler_exactly(any_dialect):
    def register(serial: float):
        return serial

    tools = ToolRegistry([register])
    (result,) = tools.dispatch(any_dialect.decide([Call("register", {"serial": 72057594037927937})], tools).calls)
    assert repr(result.value) == "72057594037927937"


def test_numbers_are_never_written_as_strings(any_dialect):
    def area(w: int, h: int):
        return w * h

    syntax, tools = any_dialect.codec.dialect.syntax, ToolRegistry([area])
    plain = any_dialect.wanting(syntax.write([Call("area", {"w": 6, "h": 7})]), longest=1)

    def script(answer):
        logits = plain(answer)
        logits[any_dialect.ids[b'"']] += 1000 * answer.endswith((b"=", b": "))
        return logits

    calls = any_dialect.decide(script, tools).calls
    assert (calls, tools.dispatch(calls)[0].value) == ([Call("area", {"w": 6, "h": 7})], 42)


def test_invented_keys_are_not_written(any_dialect):
    wanted = [Call("f", {"extra": 1})]
    (call,) = any_dialect.decide(wanted, [tool("f", level=INTEGER)], min_confidence=0).calls
    assert "extra" not in call.arguments
    open_ended = {"name": "f", "parameters": {"type": "object", "additionalProperties": True}}
    assert any_dialect.decide(wanted, [open_ended]).calls == wanted


@pytest.mark.parametrize("query", ["note a\ud83e b", "note a\0b \ufdd0", "запиши ٣ 鍵", "note " + "9" * 400], ids=ascii)
def test_any_text_is_a_request(any_dialect, query):
    calls = [Call("save_note", {"text": "a b", "n": 0})]
    assert any_dialect.decide(calls, [tool("save_note", ["text"], text=TEXT, n=INTEGER)], query).calls == calls


def test_odd_names_can_be_called(any_dialect):
    calls = [Call('küche "an" (1)', {"a b=c": 1, "x.y": 2})]
    assert any_dialect.decide(calls, [tool(calls[0].name, **{"a b=c": INTEGER, "x.y": INTEGER})]).calls == calls


@pytest.mark.parametrize(
    "parameters", [{"parameters": {"type": "object"}}, {"parameters": {}}, {"parameters": None}, {}]
)
def test_a_tool_without_parameters_breaks_nothing(any_dialect, parameters):
    calls = [Call("ring_bell", {}), Call("toggle_lamp", {"room": "den"})]
    assert any_dialect.decide(calls, [{"name": "ring_bell"} | parameters, LAMP]).calls == calls


@pytest.mark.parametrize(
    "odd",
    [
        {"enum": []},
        {"type": "integer", "minimum": 5, "maximum": 4},
        {"allOf": [{"anyOf": [{"minimum": n}, {"maximum": -n}]} for n in range(30)]},
        {"type": "object", "properties": {"again": {"$ref": "#/properties/v"}}, "required": ["again"]},
        {"type": "string", "pattern": r"(?i)^(a)\1(?<!b)\p{Lu}"},
    ],
    ids=str,
)
def test_one_odd_tool_never_breaks_the_others(scripted, odd):
    calls = [Call("toggle_lamp", {"room": "den"})]
    assert scripted.decide(calls, [tool("odd", ["v"], v=odd), LAMP]).calls == calls


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"type": "integer", "not": {"const": 3}}, 4, 3),
        ({"oneOf": [{"type": "integer"}, {"minimum": 5}]}, 4, 6),
        ({"type": "string", "pattern": r"^(?!admin)\w+$"}, "guest", "admin"),
        ({"type": "array", "items": TEXT, "uniqueItems": True}, ["a", "b"], ["a", "a"]),
    ],
)
def test_what_the_grammar_cannot_hold_is_checked_afterwards(scripted, schema, good, bad):
    tools = [tool("f", ["v"], v=schema)]
    assert scripted.decide([Call("f", {"v": good})], tools).calls == [Call("f", {"v": good})]
    decision = scripted.decide([Call("f", {"v": bad})], tools)
    assert (decision.calls, decision.reason) == ([], "no_match")


def test_ids_beyond_the_tokenizer_and_control_tokens_are_never_chosen(scripted):
    assert len(scripted.pieces) == 320
    calls = [Call("save_note", {"text": "milk"})]
    for token in (317, 1, 2):
        script = favouring(scripted, token, scripted.codec.dialect.syntax.write(calls))
        assert scripted.decide(script, [NOTE], tool_choice="required").calls == calls


def test_logits_that_are_not_numbers_give_no_invalid_call(scripted):
    decision = scripted.decide(lambda _: np.full(320, np.nan), [LAMP], tool_choice="toggle_lamp")
    assert decision.calls[0].arguments["room"] in ("den", "attic")


def test_repeated_calls_collapse(any_dialect):
    call, other = Call("toggle_lamp", {"room": "den"}), Call("toggle_lamp", {"room": "attic"})
    assert any_dialect.decide([call] * 5, [LAMP]).calls == [call]
    assert any_dialect.decide([call, other], [LAMP], parallel_calls=False).calls == [call]


def test_a_missing_argument_makes_its_call_pending(tiny_bundle):
    compact = ScriptedModel(tiny_bundle("compact"))
    lacking, whole = Call("save_note", {"text": ...}), Call("toggle_lamp", {"room": "den"})
    alone, both = compact.decide([lacking], [NOTE, LAMP]), compact.decide([lacking, whole], [NOTE, LAMP])
    assert (alone.calls, alone.reason) == ([], "missing_argument")
    assert (both.calls, both.reason) == ([whole], None)
    assert alone.pending == both.pending == [PendingCall("save_note", {}, ["text"])]
    assert compact.decide([lacking], [NOTE], tool_choice="required").calls


def test_the_app_gets_the_value_and_never_the_alias(any_dialect):
    aliases = {"Porch lantern": ["front light", "lamp"], "Desk lamp": ["lamp"]}
    tools = [tool("on", ["name"], name={"type": "string", "enum": list(aliases), "x-aliases": aliases})]
    assert any_dialect.decide([Call("on", {"name": "front light"})], tools).calls == [
        Call("on", {"name": "Porch lantern"})
    ]
    fused = any_dialect.decide([Call("on", {"name": "Porch lantern, front light"})], tools)
    assert fused.calls == [Call("on", {"name": "Porch lantern"})]
    assert any_dialect.decide([Call("on", {"name": "lamp"})], tools).pending == [PendingCall("on", {}, ["name"])]


@pytest.mark.parametrize("stop", [11, 12, 2])
def test_every_end_token_ends_the_answer(tmp_path, stop):
    make_checkpoint(tmp_path / "in", eos_token_id=[11, 12])
    export(str(tmp_path / "in"), tmp_path / "out", dialect="qwen")
    scripted, calls = (
        ScriptedModel(tmp_path / "out"),
        [Call("toggle_lamp", {"room": room}) for room in ("den", "attic")],
    )
    script = favouring(scripted, stop, scripted.codec.dialect.syntax.write(calls))
    assert scripted.codec.stop_tokens == [2, 11, 12]
    assert scripted.decide(script, [LAMP], tool_choice="required").calls == calls[:1]


def test_sentencepiece_pieces_are_mapped_to_bytes(tmp_path):
    make_checkpoint(tmp_path / "in", tokenizer=sentencepiece_tokenizer())
    export(str(tmp_path / "in"), tmp_path / "out")
    scripted, calls = ScriptedModel(tmp_path / "out"), [Call("f", {"room": "back porch", "n": 1})]
    tools = [tool("f", ["room", "n"], room={"enum": ["back porch", "back", "hall"]}, n=INTEGER)]
    assert scripted.decide(calls, tools).calls == calls
    assert b"|back| porch|" in b"|".join(scripted.pieces[token] for token in scripted.backend.tokens[-30:])


@pytest.mark.parametrize("family", ["smollm", "qwen"])
def test_forced_text_costs_no_pass_and_is_split_as_the_tokenizer_would(real_bundle, qwen_bundle, family):
    scripted = ScriptedModel(real_bundle() if family == "smollm" else qwen_bundle()[1], draft=False)
    tools = [tool("set_kitchen_temperature", ["temperature_in_celsius"], temperature_in_celsius=INTEGER), NOTE]
    calls = [Call("set_kitchen_temperature", {"temperature_in_celsius": 21})]
    scripted.decide([], tools)
    decision = scripted.decide(calls, tools)
    natural = scripted.codec.tokenizer.encode(scripted.codec.dialect.syntax.write(calls))
    fed = scripted.backend.tokens[scripted.backend.prompt_length :]
    assert decision.calls == calls
    assert fed == natural[: len(fed)]
    assert decision.stats.passes <= min(9, len(natural) // 2)


def test_a_multiple_that_a_float_cannot_hold_is_no_call(scripted):
    tools = [tool("f", ["v"], v={"type": "number", "multipleOf": 5})]
    assert scripted.decide(" f(v=72424286431286800000.0)\n", tools).reason == "no_match"
    assert scripted.decide(" f(v=72424286431286800000)\n", tools).calls


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda path: load(path, disk_cache_mb="512"), "disk_cache_mb must be a number"),
        (lambda path: load(path).decide("den", [LAMP], timeout="5"), "timeout must be a number"),
        (lambda path: load(path).decide("den", [LAMP], cancel=True), "cancel must be a threading.Event"),
        (lambda path: Assistant(path, [LAMP]), r"hammer_edge\.load"),
    ],
)
def test_a_setting_of_the_wrong_kind_is_named(tiny_bundle, slip, message):
    with pytest.raises(InputError, match=message):
        slip(tiny_bundle())
