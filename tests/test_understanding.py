"""Whole decisions of the general model, on kinds of request that small models get wrong."""

import json

import pytest

import hammer_edge
from hammer_edge import Call
from hammer_edge.calls import OutOfRange
from hammer_edge.evaluation.trial import same_calls
from support import run_cli, tool, write_lines

ROOMS = {"enum": ["attic", "porch", "cellar", "pantry"], "description": "Which room."}
STATE, TEXT = {"enum": ["on", "off"]}, {"type": "string"}
DEGREES = {"type": "number", "minimum": 5, "maximum": 28, "description": "In degrees Celsius."}
TOOLS = [
    tool("switch_lights", ["room", "state"], room=ROOMS, state=STATE)
    | {"description": "Turn a room's lights on or off."},
    tool("lock_doors") | {"description": "Lock the doors."},
    tool("unlock_doors") | {"description": "Unlock the doors."},
    tool("set_heating", ["degrees"], degrees=DEGREES) | {"description": "Set the heating's temperature."},
    tool("change_volume", ["direction"], direction={"enum": ["up", "down"]})
    | {"description": "Turn the volume up or down."},
    tool("call_contact", ["name"], name={"enum": ["Dad", "Martina", "Olu", "Wen"]})
    | {"description": "Phone a contact."},
    tool("add_to_list", ["item"], item=TEXT) | {"description": "Add one item to the shopping list."},
    tool("vacuum", ["rooms"], rooms={"type": "array", "items": ROOMS}) | {"description": "Vacuum some rooms."},
    tool("find_train", ["origin", "destination"], origin=TEXT, destination=TEXT) | {"description": "Find a train."},
    tool("request_payment", ["payer"], payer=TEXT) | {"description": "Request a payment from someone."},
]


@pytest.fixture(scope="module")
def model(general_bundle):
    return hammer_edge.load(general_bundle, threads=1)


def lights(state, *rooms):
    return [Call("switch_lights", {"room": room, "state": state}) for room in rooms]


def train(origin, destination):
    return Call("find_train", {"origin": origin, "destination": destination})


@pytest.mark.parametrize(
    ("query", "calls"),
    [
        ("don't turn the porch lights off", []),
        ("mach das Licht im attic nicht an", []),
        ("Dad called me yesterday", []),
        ("call Martin", []),
        ("Lock the doors", [Call("lock_doors")]),
        ("all lights on but not the cellar", lights("on", "attic", "porch", "pantry")),
        ("attic and porch lights off", lights("off", "attic", "porch")),
        (
            "add rye flour and figs to the shopping list",
            [Call("add_to_list", {"item": own}) for own in ("rye flour", "figs")],
        ),
        ("lock the doors and turn the porch lights on", [Call("lock_doors"), *lights("on", "porch")]),
        ("vacuum the porch, the attic and the pantry", [Call("vacuum", {"rooms": ["porch", "attic", "pantry"]})]),
        ("set the heating to 68 Fahrenheit", [Call("set_heating", {"degrees": 20})]),
        (
            "find a train from Ghent to Lille and one from Lille to Ghent",
            [train("Ghent", "Lille"), train("Lille", "Ghent")],
        ),
    ],
)
def test_the_calls(model, query, calls):
    decision = model.decide(query, TOOLS, explain=True)
    assert same_calls(decision.calls, calls), f"{decision.calls}\n{decision.explanation}"


def test_a_number_out_of_range_gives_no_call_and_its_limits(model):
    decision = model.decide("put the heating on 60", TOOLS, explain=True)
    assert (decision.calls, decision.out_of_range) == ([], [OutOfRange("set_heating", "degrees", 60, 5, 28)])
    assert "from 5 up to 28" in decision.explanation.withheld


def test_a_follow_up_keeps_to_its_topic(model):
    louder = Call("change_volume", {"direction": "up"})
    history = [{"role": "user", "content": "turn the volume up"}, {"role": "assistant", "tool_calls": [vars(louder)]}]
    assert model.decide("louder", TOOLS, history=history).calls == [louder]


def test_text_that_was_not_said_is_asked_for_at_once(model):
    decision = model.decide("I want to request a payment.", TOOLS)
    assert (decision.calls, [own.missing for own in decision.pending]) == ([], [["payer"]])
    assert decision.stats.passes < 12


def test_call_explains_itself(general_bundle, tmp_path, capsys):
    command = [
        "call",
        general_bundle,
        "--tools",
        write_lines(tmp_path / "tools.json", TOOLS),
        "--threads",
        1,
        "--explain",
    ]
    assert "switch_lights.room = 'attic': named, from \"attic\"" in run_cli(capsys, *command, "attic lights on")[1]
    explanation = json.loads(run_cli(capsys, *command, "--json", "attic lights on")[1])["explanation"]
    assert explanation["tools"][0]["name"] == "switch_lights"
