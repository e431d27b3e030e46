"""Requests held against what a scripted model writes for them."""

import dataclasses
import shutil

import pytest

from hammer_edge import Call, PendingCall, ToolRegistry, load
from hammer_edge.engine.bundle import HINTS, Bundle, describe_file
from hammer_edge.errors import SchemaError
from hammer_edge.grounding.features import MISSES_ITS_TARGET
from hammer_edge.grounding.scorer import LEAD, MODEL, Scorer
from support import ScriptedModel, hesitating, tool

ROOMS = {
    "enum": ["Kitchen", "Bedroom", "Bedroom Lamp", "Study", "Lamp 2", "Lamp 3"],
    "x-aliases": {"Study": ["office"]},
}
TOOLS = [
    tool("set_fan", ["speed"], speed={"type": "integer"}, room=ROOMS, label={"type": "string"}),
    tool("lock_door", ["door"], door={"enum": ["front", "back"]}),
    tool("nudge_heating", ["direction"], direction={"enum": ["up", "down"]}, quiet={"type": "boolean"}),
    tool("start_timer", hours={"type": "integer"}, minutes={"type": "integer"}, seconds={"type": "integer"}),
    tool("save_note", ["text"], text={"type": "string"}, day={"type": "string", "format": "date"}),
]
for schema in TOOLS:
    schema["description"] += " in the house"


@pytest.fixture(autouse=True)
def _plain_weights(monkeypatch):
    """These tests are of the search and the features, and must not change with each fit."""
    against = {"unused choice": -1, "name that only other tools take": -1.5, "name not said": -2.5}
    words = {"word of the name": 1.5, "word of a description": 1, "spare words": -0.3, MISSES_ITS_TARGET: -1.5}
    values = {"choice named": 1.5, "number bare": 1, "number with its unit": 2, "text copied": 0.3, "value missing": -1}
    choice = {MODEL: 0.6, "call": 0.3, "word of the name not said": -0.5} | words | values | against
    monkeypatch.setattr(
        "hammer_edge.deciding.policy.fitted_scorer", lambda name: Scorer(choice, {LEAD: 0.7} | against, 0.25)
    )


def fan(**arguments):
    return Call("set_fan", arguments)


@pytest.fixture
def decide(scripted):
    return lambda query, calls, **settings: scripted.decide(
        calls, TOOLS, query, **{"grounding": True, "min_confidence": 0} | settings
    )


@pytest.fixture
def tuned_folder(tiny_bundle, tmp_path):
    folder = shutil.copytree(tiny_bundle("compact"), tmp_path / "tuned")
    manifest = Bundle.open(folder).manifest
    (folder / HINTS).write_text('{"other_tool": {"requests": 1, "words": {"other": 1}}}')
    dataclasses.replace(manifest, tuned=True, files=manifest.files | {HINTS: describe_file(folder / HINTS)}).save(
        folder
    )
    return folder


def test_unused_optional_arguments_are_left_out(any_dialect):
    for made_up in ({"room": "Kitchen", "label": ""}, {"label": "ceiling"}):
        decision = any_dialect.decide([fan(speed=3, **made_up)], TOOLS, "fan to 3", grounding=True)
        assert decision.calls == [fan(speed=3)]


def test_a_call_that_lacks_a_value_waits_and_the_others_go_ahead(decide):
    decision = decide("lock the door and fan to 3", [Call("lock_door", {"door": "front"}), fan(speed=3)])
    assert (decision.calls, decision.pending) == ([fan(speed=3)], [PendingCall("lock_door", {}, ["door"])])
    decision = decide("set the kitchen fan", [fan(speed=5, room="Kitchen")])
    assert (decision.reason, decision.pending) == (
        "missing_argument",
        [PendingCall("set_fan", {"room": "Kitchen"}, ["speed"])],
    )


@pytest.mark.parametrize("choice", ["required", "set_fan"])
def test_a_demanded_call_is_never_withheld(decide, choice):
    assert decide("the fan", [fan(speed=5, room="Study")], tool_choice=choice).calls == [fan(speed=5)]


@pytest.mark.parametrize(
    ("query", "call"),
    [
        ("fan to twenty-five", fan(speed=25)),
        ("Ventilator auf fünfundzwanzig", fan(speed=25)),
        ("fan to 1,200", fan(speed=1200)),
        ("fans in the bedrooms to 2", fan(speed=2, room="Bedroom")),
        ("fan by lamp two to 1", fan(speed=1, room="Lamp 2")),
        ("a bit warmer", Call("nudge_heating", {"direction": "up"})),
        ("heating up, quietly", Call("nudge_heating", {"direction": "up", "quiet": True})),
        ("timer for half an hour", Call("start_timer", {"minutes": 30})),
        ("timer for an hour", Call("start_timer", {"hours": 1})),
        ("note the dentist for tomorrow", Call("save_note", {"text": "Dentist", "day": "2030-01-02"})),
        ("pon el ventilador de la cocina a tres", fan(speed=3, room="Kitchen")),
        ("把厨房的风扇调到三档", fan(speed=3, room="Kitchen")),
    ],
)
def test_values_that_are_spelt_inflected_or_implied_stay(decide, query, call):
    assert decide(query, [call]).calls == [call]


def test_an_alias_is_support(decide):
    assert decide("office fan to 2", [fan(speed=2, room="office")]).calls == [fan(speed=2, room="Study")]


def test_one_number_is_not_used_for_three_units(decide):
    written = Call("start_timer", {"hours": 30, "minutes": 30, "seconds": 30})
    assert decide("timer for 30 seconds", [written]).calls == [Call("start_timer", {"seconds": 30})]


def test_history_and_context_are_evidence_but_a_clock_is_not(decide):
    call, earlier = fan(speed=3, room="Study"), {"role": "assistant", "tool_calls": [vars(fan(speed=3))]}
    assert decide("fan to 3", [call], context={"room": "Study"}).calls == [call]
    assert decide("and in the study", [call], history=[{"role": "user", "content": "fan"}, earlier]).calls == [call]
    assert decide("set the fan", [fan(speed=30)], context={"time": "2030-01-02T07:30"}).calls == []


def test_grounding_can_be_turned_off_for_a_parameter(scripted):
    tools = [tool("set_fan", ["speed"], speed={"type": "integer", "x-grounding": False}, label={"type": "string"})]
    assert scripted.decide([fan(speed=2, label="x")], tools, "fan", grounding=True).calls == [fan(speed=2)]
    with pytest.raises(SchemaError, match="true or false"):
        ToolRegistry([tool("f", speed={"x-grounding": "no"})])


def test_calls_that_differ_only_in_made_up_values_collapse(decide):
    calls = [fan(speed=3, room=room) for room in ("Kitchen", "Study", "Bedroom")]
    assert decide("fan to 3", calls).calls == [fan(speed=3)]
    assert decide("study fan to 3", calls).calls == [fan(speed=3, room="Study")]


@pytest.mark.parametrize(("said", "written"), [("study", "Kitchen"), ("bedroom lamp", "Bedroom")])
def test_the_room_that_was_said_replaces_one_that_was_not(decide, said, written):
    assert decide(f"{said} fan to 3", [fan(speed=3, room=written)]).calls == [fan(speed=3, room=said.title())]


def test_an_optional_argument_that_another_needs_is_asked_for(scripted):
    move = tool("move", x={"type": "integer"}, y={"type": "integer"})
    move["parameters"]["dependentRequired"] = {"x": ["y"]}
    decision = scripted.decide([Call("move", {"x": 1, "y": 2})], [move], "move to x 1", grounding=True)
    assert (decision.calls, decision.pending) == ([], [PendingCall("move", {"x": 1}, ["y"])])


@pytest.mark.parametrize(
    ("query", "favourite", "meant"),
    [
        ("bedroom lamp fan to 3", [fan(speed=3, room="Bedroom")], [fan(speed=3, room="Bedroom Lamp")]),
        ("kitchen fan to 3", [fan(speed=3)], [fan(speed=3, room="Kitchen")]),
        ("lock the back door", [fan(speed=3)], [Call("lock_door", {"door": "back"})]),
        ("fan to 3 and lock the back door", [fan(speed=3)], [fan(speed=3), Call("lock_door", {"door": "back"})]),
        ("what is the capital of Chad", [Call("start_timer")], []),
    ],
)
def test_the_words_settle_what_the_model_is_unsure_of(scripted, query, favourite, meant):
    script = hesitating(scripted, favourite, meant)
    assert scripted.decide(script, TOOLS, query, min_confidence=0).calls == favourite
    assert scripted.decide(script, TOOLS, query, min_confidence=0, grounding=True).calls == meant


def test_a_guess_that_the_model_is_unsure_of_is_not_made(scripted):
    script = hesitating(scripted, [fan(speed=1, room="Kitchen")], [fan(speed=1, room="Study")])
    tools = [
        tool("set_fan", ["speed", "room"], speed={"type": "integer"}, room=ROOMS) | {"description": "Set the fan."}
    ]
    assert not scripted.decide(script, tools, "set the garage fan to 1", grounding=True).calls


@pytest.mark.parametrize("dialect", ["smollm", "qwen"])
def test_the_search_is_the_same_with_and_without_drafts(tiny_bundle, dialect):
    models = [ScriptedModel(tiny_bundle(dialect), draft) for draft in (True, False)]
    scripts = [hesitating(model, [fan(speed=3)], [fan(speed=3, room="Kitchen")]) for model in models]
    drafted, plain = (
        model.decide(script, TOOLS, "kitchen fan 3", grounding=True)
        for model, script in zip(models, scripts, strict=True)
    )
    assert drafted == plain
    assert plain.calls == [fan(speed=3, room="Kitchen")]


@pytest.mark.parametrize("query", ["", "9" * 500, "\ud800 İ ß ½ ٣", "fan " * 600, "1e999 -0 3,5"])
def test_any_text_can_be_judged(decide, query):
    assert decide(query, [fan(speed=3, label="x")], tool_choice="required").calls[0].arguments["speed"] == 3


def test_the_same_words_do_not_fill_two_texts(scripted):
    tools = [tool("book_trip", start={"type": "string"}, end={"type": "string"})]
    both = [Call("book_trip", {"start": "Oslo", "end": "Oslo"})]
    assert scripted.decide(both, tools, "book a trip from Oslo to Oslo", grounding=True).calls == both
    calls = scripted.decide(both, tools, "book a trip from Oslo", grounding=True).calls
    assert calls == [Call("book_trip", {"start": "Oslo"})]


def test_text_may_hold_another_arguments_words_among_its_own(decide):
    call = fan(speed=3, room="Kitchen", label="airing the kitchen")
    assert decide("fan to 3 for airing the kitchen", [call]).calls == [call]


def test_confidence_falls_with_what_the_call_does_not_account_for(decide):
    plain, roomless = (decide(text, [fan(speed=3)]).confidence for text in ("fan to 3", "kitchen fan to 3"))
    assert roomless < plain
    assert plain > 0.8


def test_a_tuned_model_is_overruled_only_where_it_hesitates(tuned_folder):
    tuned, wrong, right = ScriptedModel(tuned_folder), [fan(speed=3)], [fan(speed=3, room="Kitchen")]
    slightly, clearly = (
        tuned.decide(
            hesitating(tuned, wrong, right, margin), TOOLS, "kitchen fan to 3", grounding=True, min_confidence=0
        )
        for margin in (0.2, 5)
    )
    assert (slightly.calls, clearly.calls) == (right, wrong)


APPLIANCES = [
    tool("hvac_halt", room=ROOMS) | {"description": "Stop the fans."},
    tool("open_blind", ["blind"], blind={"enum": ["Skylight", "Bay Window", "Study Shutter", "Awning"]})
    | {"description": "Open a blind."},
]


@pytest.mark.parametrize(
    ("query", "is_made"),
    [("stop the awning", False), ("stop the mower", False), ("stop the fans", True), ("stop the noisy fans", True)],
)
def test_a_call_is_not_made_if_the_request_is_about_something_else(scripted, tuned_folder, query, is_made):
    calls = [Call("hvac_halt")]
    for model in (scripted, ScriptedModel(tuned_folder)):
        assert model.decide(hesitating(model, calls, []), APPLIANCES, query, grounding=True).calls == calls * is_made


def test_a_tuned_model_is_not_trusted_with_a_thing_that_is_not_there(tuned_folder):
    decision = ScriptedModel(tuned_folder).decide([Call("hvac_halt")], APPLIANCES, "stop the mower", grounding=True)
    assert decision.reason == "low_confidence"


def test_words_do_not_overrule_a_firm_refusal(scripted):
    calls, query = [Call("lock_door", {"door": "back"})], "the back door has a fine lock"
    firm, unsure = (
        scripted.decide(hesitating(scripted, [], calls, margin), TOOLS, query, grounding=True) for margin in (3, 0.2)
    )
    assert (firm.calls, unsure.calls) == ([], calls)


@pytest.mark.parametrize("context", [None, {"floor": "ground"}])
def test_a_name_that_an_earlier_step_acted_on_does_not_count_against_the_next(scripted, context):
    def confidence(blind):
        opened = {"id": "1", "function": {"name": "open_blind", "arguments": {"blind": blind}}}
        results = [
            {"role": "assistant", "tool_calls": [opened]},
            {"role": "tool", "tool_call_id": "1", "content": "ok"},
        ]
        history = [{"role": "user", "content": "open the skylight, then stop the fans"}, *results]
        settings = {"grounding": True, "history": history, "context": context}
        return scripted.decide([Call("hvac_halt")], APPLIANCES, "", **settings).confidence

    assert confidence("Skylight") > confidence("Awning")


def test_a_value_that_runs_on_is_cut_short_and_asked_for(any_dialect):
    written = [Call("save_note", {"text": "Dear Sir, " * 100})]
    decision = any_dialect.decide(written, TOOLS, "I want to save a note.", grounding=True)
    assert (decision.calls, decision.pending) == ([], [PendingCall("save_note", {}, ["text"])])
    assert decision.stats.answer_tokens < 150


def test_the_explanation_names_the_tools_and_the_words(scripted):
    shown = scripted.shown_calls(TOOLS, "masked")
    script = hesitating(scripted, shown([fan(speed=3, room="Kitchen")]), shown([Call("start_timer")]))
    settings = {"grounding": True, "names": "masked", "explain": True}
    why = scripted.decide(script, TOOLS, "kitchen fan to three", **settings).explanation
    assert [own["name"] for own in why.tools][:2] == ["set_fan", "start_timer"]
    assert {own["parameter"]: own["words"] for own in why.arguments} == {"speed": "three", "room": "kitchen"}
    assert why.withheld is None
    assert 'set_fan.speed = 3: bare, from "three"' in str(why)
    withheld = scripted.decide(script, TOOLS, "kitchen fan to three", min_confidence=1, **settings)
    assert "is below 1" in withheld.to_dict()["explanation"]["withheld"]
    assert "explanation" not in scripted.decide(script, TOOLS, "fan").to_dict()


def test_a_stock_model_is_reminded_of_the_fitting_names_in_a_long_list(tiny_bundle, tuned_folder):
    names = [f"{place} Fan {number}" for place in ("Attic", "Porch") for number in range(20)]
    stock, tuned = (
        load(path).prompt("stop porch fan 17", [tool("stop", fan={"enum": names})])[0]
        for path in (tiny_bundle("compact"), tuned_folder)
    )
    assert (stock.count("Porch Fan 17"), tuned.count("Porch Fan 17")) == (2, 1)
