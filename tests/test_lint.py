import json

import pytest

from hammer_edge.authoring.lint import lint
from hammer_edge.tools.registry import current_tools
from support import HOME, run_cli, tool, write_lines


def rules(*schemas):
    return [finding.rule for finding in lint(current_tools(schemas))]


@pytest.mark.parametrize(
    ("name", "kind", "description", "more", "rule"),
    [
        ("colour", "string", " ", {}, "no-description"),
        ("timeout", "integer", "How long to wait.", {}, "no-unit"),
        ("timeout", "integer", "Seconds to wait.", {}, None),
        ("timeout_ms", "integer", "How long to wait.", {}, None),
        ("timeout", "string", "How long to wait.", {}, "no-format"),
        ("timeout", "string", 'How long to wait, such as "10s".', {}, None),
        ("start_date", "string", "The first day.", {"format": "date"}, None),
        ("level", "integer", "The level.", {"maximum": 5, "default": 9}, "bad-default"),
        ("level", "integer", "The level.", {"default": "3"}, "bad-default"),
        ("mode", "string", "One of: eco, boost or off.", {}, "choices-in-prose"),
        ("mode", "string", "The mode, either 'eco' or 'boost'.", {}, "choices-in-prose"),
        ("mode", "string", "The mode (eco, boost, off).", {}, "choices-in-prose"),
        ("mode", "string", "One of: eco, boost.", {"enum": ["eco", "boost"]}, None),
        ("place", "string", "State or territory.", {}, None),
        ("dish", "string", "A dish, such as: soup, pie or stew.", {}, None),
    ],
)
def test_parameters(name, kind, description, more, rule):
    assert rules(tool("run_pump", **{name: {"type": kind, "description": description, **more}})) == [rule] * bool(rule)


@pytest.mark.parametrize(
    ("description", "more", "added"),
    [
        ("The level, 0 to 100.", {}, '"minimum": 0, "maximum": 100'),
        ("The level (0-100%).", {"minimum": 0}, '"maximum": 100'),
        ("Between -5 and 5.5.", {}, '"minimum": -5, "maximum": 5.5'),
        ("From 1 (slow) to five (fast).", {}, '"minimum": 1, "maximum": 5'),
        ("In minutes, from 5 minutes to 2 hours.", {}, '"minimum": 5, "maximum": 120'),
        ("How many. At most 20.", {}, '"maximum": 20'),
        ("Die Stufe, von 1 bis 10.", {}, '"minimum": 1, "maximum": 10'),
        ("The level, 0 to 100.", {"exclusiveMinimum": 0, "maximum": 100}, None),
        ("The level, usually 3 to 5.", {}, None),
        ("Use 0 to switch it off, and 1 for eco.", {}, None),
        ("1-5 for the pond, and 1-9 for the pool.", {}, None),
    ],
)
def test_a_range_in_the_description_belongs_in_the_schema(description, more, added):
    findings = lint(current_tools([tool("run_pump", level={"type": "number", "description": description, **more})]))
    assert [(own.rule, own.fix) for own in findings] == [("range-in-prose", f"Add {added}.")] * bool(added)


@pytest.mark.parametrize(
    ("name", "description", "rule"),
    [
        ("ring", "", "no-description"),
        ("fetch_data", "Deletes the data.", "name-at-odds"),
        ("lights_on", "Turn the lights off.", "name-at-odds"),
        ("play_music", "Book a flight.", "name-at-odds"),
        ("search_events", "Find what is on.", None),
        ("set_heating", "Set how much the house is heated.", None),
        ("play_music", "Spielt Lieder ab.", None),
    ],
)
def test_tools(name, description, rule):
    assert rules({"name": name, "description": description}) == [rule] * bool(rule)


def test_tools_that_only_their_names_tell_apart():
    lamp = [{"name": f"lamp_{state}", "description": "Switch the lamp."} for state in ("on", "off")]
    assert rules(*lamp) == ["lookalike"]
    assert rules(*(own | {"description": f"Switch the {own['name'].replace('_', ' ')}."} for own in lamp)) == []


def test_the_odd_style_is_the_one_reported():
    tools = current_tools([tool("ring_bell"), tool("open_gate"), tool("feedCat") | {"description": "Feed the cat."}])
    assert [(finding.rule, finding.tool) for finding in lint(tools)] == [("mixed-styles", "feedCat")]


def test_the_exit_code_and_the_token_costs(real_bundle, tmp_path, capsys):
    code, output, _ = run_cli(capsys, "lint", HOME / "tools.py", "--json")
    estimated = json.loads(output)["tokens"]
    exact = json.loads(run_cli(capsys, "lint", HOME / "tools.py", "--json", "--bundle", real_bundle())[1])["tokens"]
    assert code == 0
    assert sum(estimated.values()) == pytest.approx(sum(exact.values()), rel=0.35)
    bad = write_lines(tmp_path / "tools.json", [{"name": "ring"}])
    code, output, _ = run_cli(capsys, "lint", bad)
    assert (code, "Fix: Say" in output) == (1, True)
    assert run_cli(capsys, "lint", bad, "--ignore", "no-description")[0] == 0
