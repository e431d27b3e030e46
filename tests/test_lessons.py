"""What tuning shows the model."""

import random
from dataclasses import asdict, replace

import pytest

from hammer_edge import Call, ToolRegistry
from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.matcher import Matcher
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge.text.languages import OTHER, detect_language, known_languages
from hammer_edge.tools.cases import Case, read_cases
from hammer_edge.tools.registry import current_tools
from hammer_edge_export.tune.case_checks import hold_back
from hammer_edge_export.tune.examples import example_from_case
from hammer_edge_export.tune.lessons import Curriculum
from hammer_edge_export.tune.phrasing import incomplete_examples, off_topic_examples
from hammer_edge_export.tune.settings import Shares
from hammer_edge_export.tune.values import with_new_defaults
from support import HOME, tool

ENGLISH, GERMAN = known_languages()["en"], known_languages()["de"]
TOOLS = current_tools(ToolRegistry.from_file(HOME / "tools.py"))
CASES = read_cases(HOME / "train.jsonl")
NOTHING = Shares(**dict.fromkeys(asdict(Shares()), 0))


def lessons(shares, tools=TOOLS, cases=CASES, language=ENGLISH, count=40):
    curriculum = Curriculum(tools, cases, language, ["cellar", "porch", "sauna"], shares, seed=0)
    return [curriculum.lesson(step) for step in range(count)]


def examples(*arguments, **settings):
    return [example for lesson in lessons(*arguments, **settings) for example in lesson.examples]


def test_every_answer_fits_the_tools_that_its_lesson_shows():
    compact = SYNTAXES["compact"]
    for lesson in lessons(Shares(), count=150):
        matcher = Matcher(answer_grammar({item.name: item.parameters for item in lesson.tools}, compact))
        for example in lesson.examples:
            assert matcher.start.read(compact.write(example.calls).encode()), example


def test_lessons_follow_from_the_seed():
    assert examples(Shares(), count=5) == examples(Shares(), count=5)


def test_with_no_variation_the_cases_are_shown_as_they_are():
    assert {example.text for example in examples(NOTHING)} <= {case.query for case in CASES}
    assert len({tuple(item.name for item in lesson.tools) for lesson in lessons(NOTHING)}) > 20


def test_masking_changes_every_name_and_no_description():
    real = {name for item in TOOLS for name in (item.name, *item.parameters["properties"])}
    for lesson in lessons(replace(NOTHING, masked=1)):
        for item in lesson.tools:
            assert item.description in {original.description for original in TOOLS}
            assert 5 <= len(item.name) <= 15
            assert real.isdisjoint([item.name, *item.parameters["properties"]])


def test_misleading_names_belong_to_other_tools():
    described = {item.name: item.description for item in TOOLS}
    for lesson in lessons(replace(NOTHING, misleading=1)):
        assert all(described[item.name] != item.description for item in lesson.tools)


def test_a_request_is_declined_only_when_its_tool_is_gone():
    meant = {case.query: case.calls[0].name for case in CASES if case.calls}
    seen = set()
    for lesson in lessons(replace(NOTHING, irrelevant=0.3)):
        for example in (example for example in lesson.examples if example.text in meant):
            is_offered = meant[example.text] in {item.name for item in lesson.tools}
            assert bool(example.calls) == is_offered
            seen.add(is_offered)
    assert seen == {True, False}


def test_new_values_are_said_in_the_request():
    calls = [(example.text, call) for example in examples(replace(NOTHING, new_values=1)) for call in example.calls]
    rooms = [(text, call.arguments["room"]) for text, call in calls if call.arguments.get("room", ...) is not ...]
    assert all(room in text for text, room in rooms)
    assert {"cellar", "sitting room"} <= {room for _, room in rooms}
    levels = [
        (text, call.arguments["percent"]) for text, call in calls if call.arguments.get("percent", ...) is not ...
    ]
    assert len({level for _, level in levels}) > 30
    assert any(ENGLISH.spellings(level)[0] in text for text, level in levels if level not in (10, 80))


def test_an_optional_choice_is_taken_out_and_put_in():
    tools = current_tools([tool("play_music", room={"enum": ["Den"]})])
    cases = [
        Case(1, "play music in the den now", [Call("play_music", {"room": "Den"})]),
        Case(2, "start the songs!", [Call("play_music")]),
    ]
    found = {
        example.text: example.calls[0].arguments for example in examples(replace(NOTHING, optional=1), tools, cases)
    }
    assert found == {"play music now": {}, "start the songs in the den!": {"room": "Den"}}


def test_joined_requests_get_both_calls():
    assert sum(len(example.calls) == 2 for example in examples(replace(NOTHING, joined=1), count=5)) > 70


def test_spoken_german_keeps_its_values():
    tools = current_tools([tool("dimmen", ["prozent"], prozent={"type": "integer"}, name={"type": "string"})])
    cases = [Case(1, "Dimme die Lampe Süd auf 21%!", [Call("dimmen", {"prozent": 21, "name": "Süd"})])]
    assert detect_language([cases[0].query]) is GERMAN
    found = {example.text: example.calls for example in examples(replace(NOTHING, spoken=1), tools, cases, GERMAN)}
    assert found["dimme die lampe süd auf einundzwanzig prozent"] == (Call("dimmen", {"name": "süd", "prozent": 21}),)


@pytest.mark.parametrize(
    ("number", "english", "german"),
    [
        (1, "one", "eins"),
        (40, "forty", "vierzig"),
        (131, "one hundred thirty one", "einhunderteinunddreißig"),
        (-2.5, "minus two point five", "minus zwei Komma fünf"),
    ],
)
def test_number_words(number, english, german):
    assert (ENGLISH.spellings(number)[0], GERMAN.spellings(number)[0]) == (english, german)


def test_a_language_without_data_gets_no_english():
    cases = [Case(1, "点亮台灯 30", [Call("dim_light", {"room": "study", "percent": 30})])]
    assert detect_language([cases[0].query]) is OTHER
    assert not any(
        letter.isascii() and letter.isalpha()
        for e in examples(Shares(), cases=cases, language=OTHER)
        for letter in e.text
    )


def test_a_value_is_cut_out_only_if_the_rest_is_no_other_request():
    tools = {item.name: item for item in current_tools([tool("set_volume", ["n"], n={}), tool("volume_down")])}
    cases = [
        Case(1, "set the volume level to 30%", [Call("set_volume", {"n": 30})]),
        Case(2, "turn the volume down to 10", [Call("set_volume", {"n": 10})]),
        Case(3, "turn the volume down", [Call("volume_down")]),
    ]
    cut = incomplete_examples([example_from_case(case, tools, ENGLISH) for case in cases], tools, ENGLISH)
    assert [(example.text, example.calls) for example in cut] == [
        ("set the volume level", (Call("set_volume", {"n": ...}),))
    ]


def test_built_in_off_topic_requests_stay_clear_of_the_tools():
    texts = [example.text for example in off_topic_examples([], current_tools([tool("send_email")]), ENGLISH)]
    assert "tell me a joke" in texts
    assert not [text for text in texts if "email" in text]


def test_a_changed_default_is_followed_unless_the_value_was_said():
    (wait,) = current_tools([tool("wait", seconds={"type": "integer", "default": 10, "description": "Usually 10."})])
    cases = [Case(1, query, [Call("wait", {"seconds": 10})]) for query in ("wait", "wait 10 seconds")]
    before = [example_from_case(case, {"wait": wait}, ENGLISH) for case in cases]
    (changed,), after = with_new_defaults([wait], before, random.Random(0))
    schema = changed.parameters["properties"]["seconds"]
    assert schema["description"] == f"Usually {schema['default']}." != "Usually 10."
    assert [example.calls[0].arguments["seconds"] for example in after] == [schema["default"], 10]


def test_cases_with_their_own_tools_share_a_prefix():
    cases = [Case(n, f"do {n}", [Call(f"tool_{n}")], tools=current_tools([tool(f"tool_{n}")])) for n in range(60)]
    for lesson in lessons(NOTHING, [], cases, count=10):
        called = {example.calls[0].name for example in lesson.examples}
        assert len(called) > 1
        assert called <= {item.name for item in lesson.tools}


def test_held_back_cases_are_never_trained_on():
    trained_on, held = hold_back([*CASES, *CASES], 0.1, seed=0)
    assert {case.query for case in trained_on}.isdisjoint(case.query for case in held)
    assert 0.07 < len(held) / (2 * len(CASES)) < 0.13
