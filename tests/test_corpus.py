"""The general model's corpus, its check, and the lessons that are made of it."""

from collections import Counter

import pytest

from hammer_edge import Call
from hammer_edge.errors import InputError
from hammer_edge.schema.validation import first_fault
from hammer_edge_export.general.check import copy_faults, label_faults
from hammer_edge_export.general.corpus import CORPUS, KINDS, LANGUAGES, read_app, read_apps
from hammer_edge_export.general.curriculum import Curriculum
from support import ROOT

APP = """
tools:
  - name: feed
    description: Feed an animal.
    parameters:
      animal: {enum: [goat, hen], required: true}
      scoops: {type: integer, maximum: 5}
      from: {type: string}
requests:
"""


@pytest.fixture(scope="module")
def apps():
    return read_apps([ROOT / CORPUS])


def app_with(tmp_path, kind, *lines, name="farm"):
    (tmp_path / f"{name}.yaml").write_text(APP + f"  {kind}: |\n" + "".join(f"    {line}\n" for line in lines))
    return read_app(tmp_path / f"{name}.yaml")


def test_the_corpus_is_valid_and_holds_no_near_copies(apps):
    assert [fault for app in apps for fault in label_faults(app)] == []
    assert [request.line for _, request, _ in copy_faults(apps)] == []


def test_every_kind_and_language_is_spread_over_many_apps(apps):
    assert len(apps) >= 200
    assert sum(len(app.tools) for app in apps) >= 2000
    assert sum(len(app.requests) for app in apps) >= 12_000
    spread = Counter(key for app in apps for key in {k for own in app.requests for k in (own.kind, own.language)})
    assert min(spread[key] for key in (*KINDS, *LANGUAGES)) >= 20


def test_a_conversation_with_context_and_a_missing_argument_is_read(tmp_path):
    line = 'feed from the bin @{barn: north} => feed(animal=..., from="bin") || the hen => feed(animal="hen")'
    first, second = app_with(tmp_path, "missing/de", line).requests[0].exchanges
    assert (first.text, first.context) == ("feed from the bin", {"barn": "north"})
    assert first.calls == (Call("feed", {"animal": ..., "from": "bin"}),)
    assert second.calls == (Call("feed", {"animal": "hen"}),)


@pytest.mark.parametrize(
    ("kind", "line", "fault"),
    [
        ("plain", 'feed the pig => feed(animal="pig")', "'animal'"),
        ("plain", 'nine scoops for the hen => feed(animal="hen", scoops=9)', "'scoops'"),
        ("plain", "milk the goat => milk()", "no tool"),
        ("plain", 'feed the hen => feed(animal="hen", from="sack")', "'sack' is not said"),
        ("plain", 'feed the hen => feed(animal="hen", scoops=...)', "only a required argument"),
        ("plain", "feed the hen", "cannot be read"),
        ("negated", 'do not feed the hen => feed(animal="hen")', "gets no call"),
        ("rude", 'feed the hen => feed(animal="hen")', "no kind 'rude'"),
    ],
)
def test_a_bad_label_is_named(tmp_path, kind, line, fault):
    assert fault in " ".join(label_faults(app_with(tmp_path, kind, line)))


def test_a_file_that_is_no_app_is_refused(tmp_path):
    (tmp_path / "list.yaml").write_text("- one\n- two\n")
    with pytest.raises(InputError, match="is not an app"):
        read_app(tmp_path / "list.yaml")


def test_near_copies_are_found_across_apps_and_in_a_suite(tmp_path):
    long, short = "could you go and give the old grey goat her breakfast", "feed the hen"
    first = app_with(tmp_path, "plain", f'{long} => feed(animal="goat")', f'{short} => feed(animal="hen")')
    second = app_with(
        tmp_path, "plain", f'{long} now => feed(animal="goat")', f'{short} => feed(animal="hen")', name="b"
    )
    assert [(app.name, request.exchanges[0].text) for app, request, _ in copy_faults([first, second])] == [
        ("b", f"{long} now")
    ]
    assert [request.exchanges[0].text for _, request, _ in copy_faults([first], ["Feed the hen!"])] == [short]


def test_lessons_are_seeded_and_every_answer_fits_the_tools_that_are_shown(apps):
    some = apps[::12]
    lessons = Curriculum(some, 0).lessons(0)
    assert repr(lessons) == repr(Curriculum(some, 0).lessons(0)) != repr(Curriculum(some, 1).lessons(0))
    for lesson in lessons:
        tools = {tool.name: tool for tool in lesson.tools}
        for call in (call for example in lesson.examples for call in example.calls):
            if ... not in call.arguments.values():
                assert first_fault(call.arguments, tools[call.name].parameters) is None


def test_lessons_mask_names_and_take_the_right_tool_away(apps):
    some = apps[::12]
    lessons, names = Curriculum(some, 0).lessons(0), {name for app in some for name in app.tools}
    assert 0.2 < sum(lesson.tools[0].name not in names for lesson in lessons) / len(lessons) < 0.7
    served = {own.text for app in some for request in app.requests for own in request.exchanges if own.calls}
    examples = [example for lesson in lessons for example in lesson.examples]
    assert 0.05 < sum(not own.calls and own.text in served for own in examples) / len(examples) < 0.25
