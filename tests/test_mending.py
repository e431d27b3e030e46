"""What code corrects however sure the model is. No model runs, and no fitted weight plays a part."""

import pytest

from hammer_edge import Call
from hammer_edge.calls import OutOfRange
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.mending import mend
from hammer_edge.grounding.request import Request
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.view import ToolView
from support import tool

WHOLE, TEXT, STATE = {"type": "integer", "minimum": 1}, {"type": "string"}, {"enum": ["on", "off"]}
BEDS = {"enum": ["roses", "herbs", "lawn", "orchard"], "x-aliases": {"lawn": ["grass"]}}
DEVICES = {"enum": ["Pump 1", "Pump 14", "Hi-Fi amplifier", "Jørgen's kiln", "Shed", "Shed Lamp"]}
TOOLS = [
    tool("water", ["bed"], bed=BEDS, minutes=WHOLE),
    tool("weed", ["beds"], beds={"type": "array", "items": BEDS}),
    tool("switch", ["device", "state"], device=DEVICES, state=STATE),
    tool(
        "warm_pool", ["degrees"], degrees={"type": "number", "minimum": 10, "maximum": 35, "description": "In Celsius."}
    ),
    tool("steep", ["minutes"], minutes={"type": "number"}),
    tool("charge", limit_percent=WHOLE),
    tool("count_down", hours=WHOLE, minutes=WHOLE, seconds=WHOLE),
    tool("order_bulbs", ["count"], count=WHOLE),
    tool("log_run", ["km"], km=WHOLE),
    tool("phone", ["who"], who={"enum": ["Alexandra", "Bram", "Chidi", "Dov"]}),
    tool("write_note", ["text"], text=TEXT),
    tool("find_ferry", ["start", "end"], start=TEXT, end=TEXT, date=TEXT),
]
KNOWLEDGE = Knowledge(ToolView(current_tools(TOOLS)))


def mended(query, written, may_withhold=True):
    """`written` is calls in Python's spelling, with commas between them."""
    return mend(calls_in(written), Evidence(KNOWLEDGE, Request(query)), may_withhold)


def calls_in(text):
    return eval(f"[{text}]", {name: lambda name=name, **arguments: Call(name, arguments) for name in KNOWLEDGE.tools})


@pytest.mark.parametrize(
    ("query", "written", "meant"),
    [
        ("water the herbs for an hour and a half", "water(bed='herbs', minutes=1)", "water(bed='herbs', minutes=90)"),
        ("water the herbs for two hours", "water(bed='herbs', minutes=20)", "water(bed='herbs', minutes=120)"),
        ("gieß die herbs zweieinhalb Stunden", "water(bed='herbs', minutes=25)", "water(bed='herbs', minutes=150)"),
        ("steep it for two hours and forty minutes", "steep(minutes=40)", "steep(minutes=160)"),
        (
            "weed the roses, the herbs and the lawn",
            "weed(beds=['roses']), weed(beds=['herbs', 'lawn'])",
            "weed(beds=['roses', 'herbs', 'lawn'])",
        ),
        (
            "weed the roses today and weed the herbs",
            "weed(beds=['roses']), weed(beds=['herbs'])",
            "weed(beds=['roses']), weed(beds=['herbs'])",
        ),
        ("steep it for 150 seconds", "steep(minutes=2)", "steep(minutes=2.5)"),
        ("warm the pool to 86 Fahrenheit", "warm_pool(degrees=26)", "warm_pool(degrees=30)"),
        ("count down 5 minutes", "count_down(hours=5)", "count_down(minutes=5)"),
        ("count down 1 hour 30 seconds", "count_down(hours=1, minutes=30)", "count_down(hours=1, seconds=30)"),
        ("count down 7 and a half minutes", "count_down(minutes=7)", "count_down(minutes=7, seconds=30)"),
        ("count down 2 and a half hours", "count_down(hours=2, minutes=5)", "count_down(hours=2, minutes=30)"),
        ("charge in two hours", "charge(limit_percent=2)", "charge()"),
        ("order three thousand bulbs", "order_bulbs(count=3)", "order_bulbs(count=3000)"),
        ("order 12k bulbs", "order_bulbs(count=12)", "order_bulbs(count=12000)"),
        ("log a 5k", "log_run(km=5000)", "log_run(km=5)"),
        ("order a hundred bulbs", "order_bulbs(count=10)", "order_bulbs(count=100)"),
        ("bestell bitte 1.500 Zwiebeln", "order_bulbs(count=1)", "order_bulbs(count=1500)"),
        (
            "the high fie amplifier on",
            "switch(device='Shed', state='on')",
            "switch(device='Hi-Fi amplifier', state='on')",
        ),
        ("jorgens kiln off", "switch(device='Shed', state='off')", """switch(device="Jørgen's kiln", state='off')"""),
        ("pump number fourteen on", "switch(device='Pump 1', state='on')", "switch(device='Pump 14', state='on')"),
        ("shed lamp on", "switch(device='Shed', state='on')", "switch(device='Shed Lamp', state='on')"),
        ("phone Alexander", "phone(who='Alexandra')", "phone(who=...)"),
        ("phone Alexis", "phone(who='Alexandra')", "phone(who=...)"),
        ("I'd like to phone Yusuf", "phone(who='Bram')", "phone(who=...)"),
        ("don't switch the shed off", "switch(device='Shed', state='off')", ""),
        ("please do not water the lawn, it rained", "water(bed='lawn')", ""),
        ("don't water the lawn, water the roses", "water(bed='lawn'), water(bed='roses')", "water(bed='roses')"),
        ("warm the pool to 20, no wait, 22", "warm_pool(degrees=20), warm_pool(degrees=22)", "warm_pool(degrees=22)"),
        (
            "water everything but not the grass",
            "water(bed='grass')",
            "water(bed='roses'), water(bed='herbs'), water(bed='orchard')",
        ),
        ("weed all beds except the roses and the herbs", "weed(beds=['roses'])", "weed(beds=['lawn', 'orchard'])"),
        ("weed the herbs, roses and orchard", "weed(beds=['roses'])", "weed(beds=['herbs', 'roses', 'orchard'])"),
        ("weed the herbs", "weed(beds=['herbs', 'lawn'])", "weed(beds=['herbs'])"),
        ("write a note for me quickly", "write_note(text='Hello there')", "write_note(text=...)"),
        (
            "a ferry from Oban to Mull on the 2nd of June",
            "find_ferry(start='Oban', end='Mull', date='the 2nd of June')",
            "find_ferry(start='Oban', end='Mull', date='2nd of June')",
        ),
        ("write a note", "write_note(text='note')", "write_note(text=...)"),
        (
            "water the roses for 5 minutes",
            "water(bed='roses'), water(bed='roses', minutes=5)",
            "water(bed='roses', minutes=5)",
        ),
    ],
)
def test_what_is_corrected(query, written, meant):
    assert mended(query, written).calls == calls_in(meant)


@pytest.mark.parametrize(
    ("query", "written"),
    [
        (
            "a ferry from Oban to Mull and back",
            "find_ferry(start='Oban', end='Mull'), find_ferry(start='Mull', end='Oban')",
        ),
        ("don't let me forget the twine", "write_note(text='twine')"),
        ("I don't like how dry the lawn is", "water(bed='lawn')"),
        ("count down 90 minutes", "count_down(minutes=90)"),
        ("order bulbs for me and my 3 sisters", "order_bulbs(count=4)"),
        ("podlej róże przez kwadrans", "water(bed='roses', minutes=15)"),
    ],
)
def test_what_is_left_alone(query, written):
    assert mended(query, written).calls == calls_in(written)


def test_a_number_out_of_range_stops_only_its_own_call():
    answer = mended("warm the pool to 50 and water the herbs", "warm_pool(degrees=15), water(bed='herbs')")
    assert answer.calls == calls_in("water(bed='herbs')")
    assert answer.out_of_range == [OutOfRange("warm_pool", "degrees", 50, 10, 35)]


def test_a_demanded_call_is_corrected_but_never_withdrawn():
    assert mended("count down 5 minutes", "count_down(hours=5)", False).calls == calls_in("count_down(minutes=5)")
    assert mended("don't phone", "phone(who='Dov')", False).calls == calls_in("phone(who='Dov')")


@pytest.mark.parametrize(
    ("query", "is_foreign"), [("defenestrate quokkas forthwith", False), ("arrose les roses", True)]
)
def test_rare_words_do_not_make_a_request_foreign(query, is_foreign):
    assert Evidence(KNOWLEDGE, Request(query)).is_foreign == is_foreign
