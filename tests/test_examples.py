"""Examples, shortlists and long enums: what goes into the prompt."""

import itertools
import json

import pytest

import hammer_edge
from hammer_edge import Call, ToolRegistry
from hammer_edge.errors import InputError, SchemaError
from support import HOME, ScriptedModel, run_cli, tool, write_lines

THINGS = ["kettle", "blinds", "sprinkler", "printer", "oven", "garage", "boiler", "camera", "vacuum", "router"]
VERBS = ["start", "stop", "inspect", "clean", "rename", "schedule", "reboot", "calibrate", "repair", "update"]
MANY = [tool(f"{verb}_{thing}") for verb, thing in itertools.product(VERBS, THINGS)]


def home():
    tools = ToolRegistry.from_file(HOME / "tools.py")
    tools.add_examples(HOME / "train.jsonl")
    return tools


def test_a_bounded_choice_of_examples_covers_every_tool_and_declining(real_bundle):
    model, tools = hammer_edge.load(real_bundle()), home()
    bare, taught = (model.prompt("x", own)[0] for own in (ToolRegistry.from_file(HOME / "tools.py"), tools))
    assert all(f"Call: {name}(" in taught for name in tools)
    assert taught.count("Call: none") >= bare.count("Call: none") + 3
    assert 300 < len(model._codec.tokenizer.encode(taught)) - len(model._codec.tokenizer.encode(bare)) < 900
    assert model.prompt("x", home())[0] == taught


def test_examples_stay_cached_when_a_live_enum_changes(real_bundle):
    model, tools = hammer_edge.load(real_bundle(), cache_dir=False), home()
    model.prepare(tools)
    tools.set_enum("room", ["loft"])
    stats = model.decide("loft light on", tools, max_tokens=1).stats
    assert stats.prompt_tokens - stats.cached_tokens < 100 < 900 < stats.prompt_tokens


@pytest.mark.parametrize("dialect", ["smollm", "smollm-chat", "hammer", "qwen"])
def test_examples_from_a_decorator_are_in_the_prefix_under_the_names_shown(tiny_bundle, dialect):
    tools, model = ToolRegistry(), hammer_edge.load(tiny_bundle(dialect))

    @tools.tool(examples={"make it toasty": {"degrees": 23}})
    def heat(degrees: int):
        """Warm the room."""

    text = model.prompt("brr", tools)[0]
    assert text.index("make it toasty") < text.index("23") < text.index("brr")
    masked = model.prompt("x", tools, names="masked")[0]
    assert ("toasty" in masked, "degrees" in masked) == (True, False)
    tools.remove("heat")
    tools.tool(heat)
    assert "toasty" not in model.prompt("x", tools)[0]


def test_an_example_that_is_bare_or_breaks_its_schema_is_not_shown(scripted):
    tools = ToolRegistry([tool("heat", n={"type": "integer"}) | {"x-examples": ["toasty", ["chilly", {"n": "a"}]]}])
    assert scripted.model.prompt("x", tools) == scripted.model.prompt("x", [tool("heat", n={"type": "integer"})])


@pytest.mark.parametrize("examples", [[3], {"a": 3}, {"a": {"colour": 1}}])
def test_a_bad_example_names_its_tool(examples):
    with pytest.raises(SchemaError, match="'heat'"):
        ToolRegistry([tool("heat") | {"x-examples": examples}])


def test_examples_for_other_tools_are_refused():
    with pytest.raises(InputError, match="no tool that is registered"):
        ToolRegistry([tool("heat")]).add_examples(HOME / "train.jsonl")


def test_the_examples_flag(tiny_bundle, tmp_path, capsys):
    cases = write_lines(tmp_path / "cases.jsonl", [{"query": "ding dong", "calls": [{"name": "ring"}]}])
    flags = ["--tools", write_lines(tmp_path / "tools.json", [tool("ring")]), "--examples", cases]
    output = run_cli(capsys, "call", tiny_bundle(), *flags, "--json", "--show-prompt", "x")[1]
    assert "Request: ding dong\nCall: ring()" in json.loads(output)["prompt"]


def shown(model, query, tools, **settings):
    text = model.prompt(query, tools, **settings)[0]
    return [schema["name"] for schema in MANY if f"\n{schema['name']}(" in text]


def test_of_many_tools_a_few_are_shown_and_can_be_called(scripted):
    for schema in MANY[::7]:
        query = f"please {schema['description']}"
        assert len(shown(scripted.model, query, MANY)) <= 8
        assert scripted.decide([Call(schema["name"])], MANY, query).calls == [Call(schema["name"])]


def test_a_shortlist_holds_a_named_tool_the_last_one_called_and_both_of_two(scripted):
    assert "stop_oven" in shown(scripted.model, "start the kettle", MANY, tool_choice="stop_oven")
    history = [{"role": "user", "content": "x"}, {"role": "assistant", "tool_calls": [{"name": "clean_router"}]}]
    assert "clean_router" in shown(scripted.model, "once more", MANY, history=history)
    assert {"start_kettle", "reboot_router"} <= set(
        shown(scripted.model, "start the kettle and reboot the router", MANY)
    )


def test_examples_teach_the_shortlist_new_words(scripted):
    tools = ToolRegistry(MANY)
    assert "update_router" not in shown(scripted.model, "new firmware", tools)
    tools.add_examples([{"query": "install the firmware", "calls": [{"name": "update_router"}]}])
    assert "update_router" in shown(scripted.model, "new firmware", tools)


def test_a_common_request_finds_its_shortlist_cached(tiny_bundle):
    model = hammer_edge.load(tiny_bundle(), cache_dir=False)
    first, _, again = (model.decide(query, MANY) for query in ("start the kettle", "repair the oven", "kettle, start"))
    assert first.stats.cached_tokens == 0
    assert again.stats.prompt_tokens - again.stats.cached_tokens < 30


@pytest.mark.parametrize("dialect", ["smollm", "compact", "hammer"])
def test_of_thousands_of_values_the_fitting_ones_follow_the_request(tiny_bundle, dialect):
    names = [f"{thing} {number}" for thing in THINGS for number in range(300)]
    tools, scripted = [tool("start", ["device"], device={"enum": names})], ScriptedModel(tiny_bundle(dialect))
    text = scripted.model.prompt("start oven 217", tools)[0]
    assert ("[device: oven 217" in text, "router 5" in text) == (True, False)
    calls = [Call("start", {"device": "oven 217"})]
    assert scripted.decide(calls, tools, "start oven two hundred seventeen", grounding=True).calls == calls
