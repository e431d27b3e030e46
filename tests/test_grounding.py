"""Requests held against what a scripted model writes for them."""

import dataclasses
import math
import shutil

import pytest

from hammer_edge import Call, PendingCall, ToolRegistry, load
from hammer_edge.engine.bundle import Bundle
from hammer_edge.errors import SchemaError
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.request import Request
from hammer_edge.grounding.steering import Steering
from hammer_edge.grounding.words import read_words
from hammer_edge.tools.examples import Example, Examples
from hammer_edge.tools.registry import current_tools, registry_of
from hammer_edge.tools.view import ToolView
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


def fan(**arguments):
    return Call("set_fan", arguments)


@pytest.fixture
def decide(scripted):
    return lambda query, calls, **settings: scripted.decide(calls, TOOLS, query, **{"grounding": True} | settings)


@pytest.fixture
def tuned_folder(tiny_bundle, tmp_path):
    folder = shutil.copytree(tiny_bundle("compact"), tmp_path / "tuned")
    dataclasses.replace(Bundle.open(folder).manifest, tuned=True).save(folder)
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
def test_a_room_that_was_misheard_is_asked_for_and_not_left_out(decide, said, written):
    decision = decide(f"{said} fan to 3", [fan(speed=3, room=written)])
    assert (decision.calls, decision.pending) == ([], [PendingCall("set_fan", {"speed": 3}, ["room"])])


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


def test_a_guess_that_the_model_is_unsure_of_is_asked_for(scripted):
    script = hesitating(scripted, [fan(speed=1, room="Kitchen")], [fan(speed=1, room="Study")])
    tools = [
        tool("set_fan", ["speed", "room"], speed={"type": "integer"}, room=ROOMS) | {"description": "Set the fan."}
    ]
    assert scripted.decide(script, tools, "set the garage fan to 1", grounding=True).pending[0].missing == ["room"]


@pytest.mark.parametrize("dialect", ["smollm", "qwen"])
def test_steering_is_the_same_with_and_without_drafts(tiny_bundle, dialect):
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
    assert all(word.number is None or math.isfinite(word.number) for word in read_words(query))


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
    requests = ("fan to 3", "fan to 3 like yesterday", "kitchen fan to 3", "pon el ventilador a 3 como ayer")
    plain, wordy, roomless, foreign = (decide(text, [fan(speed=3)], min_confidence=0).confidence for text in requests)
    assert plain == foreign == 1
    assert max(wordy, roomless) < 0.5


def test_a_tuned_model_is_steered_only_where_it_hesitates(tuned_folder):
    tuned, wrong, right = ScriptedModel(tuned_folder), [fan(speed=3, room="Study")], [fan(speed=3, room="Kitchen")]
    slightly, clearly = (
        tuned.decide(hesitating(tuned, wrong, right, margin), TOOLS, "kitchen fan to 3", grounding=True)
        for margin in (0.2, 6)
    )
    assert (slightly.calls, clearly.calls) == (right, [])


def test_values_that_are_used_up_are_not_dealt_out_again(decide):
    asked = [fan(speed=1, room="Kitchen"), fan(speed=2, room="Study")]
    run_on = [*asked, fan(speed=2, room="Kitchen"), fan(speed=1, room="Study")]
    assert decide("kitchen fan to 1 and study fan to 2", run_on).calls == asked
    assert decide("kitchen fan to 1, study fan to 2, then kitchen to 2", run_on[:3]).calls == run_on[:3]


APPLIANCES = [
    tool("hvac_halt", room=ROOMS) | {"description": "Stop the fans."},
    tool("open_blind", ["blind"], blind={"enum": ["Skylight", "Bay Window", "Study Shutter", "Awning"]})
    | {"description": "Open a blind."},
]


@pytest.mark.parametrize(
    ("query", "arguments", "is_made"),
    [
        ("stop the awning", {}, False),
        ("stop the study shutter", {"room": "Study"}, False),
        ("stop the mower", {}, False),
        ("stop the noisy fans", {}, True),
        ("stop the study fans", {"room": "Study"}, True),
        ("stop the lamp in the house", {}, True),
        ("silence the house", {}, True),
        ("detén los ventiladores", {}, True),
    ],
)
def test_a_call_is_withheld_if_the_request_is_about_something_else(scripted, tuned_folder, query, arguments, is_made):
    calls = [Call("hvac_halt", arguments)]
    for model in (scripted, ScriptedModel(tuned_folder)):
        assert model.decide(calls, APPLIANCES, query, grounding=True).calls == calls * is_made


@pytest.mark.parametrize("context", [None, {"floor": "ground"}])
def test_a_name_that_an_earlier_step_acted_on_does_not_withhold_the_next(scripted, context):
    opened = {"id": "1", "function": {"name": "open_blind", "arguments": {"blind": "Skylight"}}}
    results = [{"role": "assistant", "tool_calls": [opened]}, {"role": "tool", "tool_call_id": "1", "content": "ok"}]
    calls = [Call("hvac_halt")]
    for thing, expected in (("fans", calls), ("awning", [])):
        history = [{"role": "user", "content": f"open the skylight, then stop the {thing}"}, *results]
        decision = scripted.decide(calls, APPLIANCES, "", grounding=True, history=history, context=context)
        assert decision.calls == expected


def test_examples_can_make_another_tools_name_a_tools_own(scripted):
    calls = [Call("hvac_halt")]
    tools = registry_of(current_tools(ToolRegistry(APPLIANCES)), Examples((Example("stop the awning now", calls),)))
    assert scripted.decide(calls, tools, "stop the awning", grounding=True).calls == calls


def test_a_number_keeps_to_its_unit_though_the_model_likes_keys_in_order(scripted):
    in_order, meant = ([Call("start_timer", {"hours": 2, key: 15})] for key in ("minutes", "seconds"))
    steering = Steering(evidence_for(TOOLS, "quiet timer of 2 hours 15 seconds"), scripted.codec.dialect.syntax, False)
    wrong, right = (steering(scripted.codec.dialect.syntax.write(calls).encode(), True) for calls in (in_order, meant))
    assert right - wrong > steering.reach


def first_tool(scripted, tools, query):
    scores = Steering(evidence_for(tools, query), scripted.codec.dialect.syntax, False).first_tools
    return max(scores, key=scores.get)


def evidence_for(tools, query):
    return Evidence(Knowledge(ToolView(current_tools(ToolRegistry(tools))), {}), Request(query))


def test_a_required_choice_that_is_said_speaks_for_its_tool(scripted):
    tools = [tool("turn_on_oven"), tool("oven_mode", ["mode"], mode={"enum": ["grill", "steam"]})]
    assert first_tool(scripted, tools, "turn the oven to grill") == "oven_mode"


def test_a_number_may_be_missing_where_its_description_has_words_for_some(scripted):
    def tools(description):
        level = {"type": "integer", "description": description}
        return [tool("radio_station") | {"description": "Play the radio."}, tool("set_gain", ["level"], level=level)]

    assert first_tool(scripted, tools("From 0 to 11."), "gain to the top") == "radio_station"
    assert first_tool(scripted, tools("The maximum is 11."), "gain to the top") == "set_gain"


def test_a_stock_model_is_reminded_of_the_fitting_names_in_a_long_list(tiny_bundle, tuned_folder):
    names = [f"{place} Fan {number}" for place in ("Attic", "Porch") for number in range(20)]
    stock, tuned = (
        load(path).prompt("stop porch fan 17", [tool("stop", fan={"enum": names})])[0]
        for path in (tiny_bundle("compact"), tuned_folder)
    )
    assert (stock.count("Porch Fan 17"), tuned.count("Porch Fan 17")) == (2, 1)
