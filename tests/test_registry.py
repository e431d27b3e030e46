import asyncio
import datetime
import enum
import functools
import json
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, NotRequired, Optional, TypedDict

import pydantic
import pytest

from hammer_edge import Call, ToolRegistry
from hammer_edge.errors import InputError, SchemaError
from hammer_edge.tools.registry import current_tools
from hammer_edge.tools.view import ToolView
from support import tool


class Size(enum.Enum):
    SMALL = "s"
    LARGE = "l"


@dataclass
class Step:
    size: Size
    then: "Step | None" = None
    tags: list[str] = field(default_factory=list)


class Span(TypedDict):
    start: datetime.date
    days: NotRequired[int]


class Point(NamedTuple):
    x: int
    y: int = 0


class Order(pydantic.BaseModel):
    size: Size
    cups: int = pydantic.Field(1, ge=1)


def parameters_of(definition):
    return ToolRegistry([definition]).schemas()[0]["function"]["parameters"]


def echo_tools(annotation):
    def echo(value):
        return value

    echo.__annotations__ = {"value": annotation}
    return ToolRegistry([echo])


@pytest.mark.parametrize(
    "docstring",
    [
        "Brew coffee.\n\nArgs:\n    cups: How many\n        to make.\n\nReturns:\n    Nothing.",
        "Brew coffee.\n\nParameters\n----------\ncups : int\n    How many to make.\n",
        "Brew coffee.\n\n:param cups: How many to make.\n:returns: Nothing.",
    ],
)
def test_docstring_styles(docstring):
    def brew(cups: int, size: Size = Size.SMALL): ...

    brew.__doc__ = docstring
    properties = {
        "cups": {"type": "integer", "description": "How many to make."},
        "size": {"type": "string", "enum": ["s", "l"], "default": "s"},
    }
    parameters = {"type": "object", "properties": properties, "required": ["cups"]}
    assert ToolRegistry([brew]).schemas() == [
        {"type": "function", "function": {"name": "brew", "description": "Brew coffee.", "parameters": parameters}}
    ]


@pytest.mark.parametrize(
    ("annotation", "given", "received", "refused"),
    [
        (int, 2.0, 2, True),
        (float, 2, 2.0, "2"),
        (Optional[int], None, None, "x"),  # noqa: UP045
        (Literal["a", 1], 1, 1, True),
        (Size, "s", Size.SMALL, "SMALL"),
        (Annotated[int, "Percent", {"maximum": 100}], 100, 100, 101),
        (Annotated[list[int], pydantic.Field(max_length=1)], [1], [1], [1, 2]),
        (Annotated[Size | None, {"x-aliases": {"s": ["tiny"]}}], "tiny", Size.SMALL, "huge"),
        (Annotated[list[Size], {"x-aliases": {"s": ["tiny"]}}], ["tiny"], [Size.SMALL], ["huge"]),
        (list[Size] | None, ["l"], [Size.LARGE], ["x"]),
        (set[int], [1], {1}, [1, 1]),
        (tuple[int, Size], [1, "s"], (1, Size.SMALL), [1]),
        (dict[int, Size], {"1": "s"}, {1: Size.SMALL}, {"a": "s"}),
        (datetime.date, "2024-02-29", datetime.date(2024, 2, 29), "2023-02-29"),
        (datetime.time, "07:30", datetime.time(7, 30), "25:00"),
        (datetime.datetime, "2025-01-02T03:04:05", datetime.datetime(2025, 1, 2, 3, 4, 5), "tomorrow"),
        (Step, {"size": "s", "then": {"size": "l"}}, Step(Size.SMALL, Step(Size.LARGE)), {"size": "s", "x": 1}),
        (Span, {"start": "2025-01-02"}, {"start": datetime.date(2025, 1, 2)}, {"days": 1}),
        (Point | Step, {"x": 1}, Point(1), {"y": 1}),
        (list[Order], [{"size": "s"}], [Order(size=Size.SMALL)], [{"size": "s", "cups": 0}]),
    ],
    ids=str,
)
def test_arguments_are_validated_and_converted(annotation, given, received, refused):
    good, bad = echo_tools(annotation).dispatch([Call("echo", {"value": value}) for value in (given, refused)])
    assert (repr(good.value), good.error) == (repr(received), None)
    assert bad.error.startswith("Invalid arguments for 'echo'")


def test_methods_partials_and_positional_parameters():
    class Lamp:
        def dim(self, level: int, /, room: str = "den"):
            return self, level, room

    lamp, tools = Lamp(), ToolRegistry()
    tools.tool(lamp.dim)
    tools.tool(name="dim_hall")(functools.partial(lamp.dim, room="hall"))
    results = tools.dispatch([Call("dim", {"level": 1}), Call("dim_hall", {"level": 2})])
    assert [result.value for result in results] == [(lamp, 1, "den"), (lamp, 2, "hall")]
    with pytest.raises(SchemaError, match="method of an instance"):
        ToolRegistry([Lamp.dim])


def test_postponed_annotations_give_the_same_schema(tmp_path):
    source = (
        "import enum, dataclasses, typing\n"
        "class Span(typing.TypedDict):\n    days: typing.NotRequired[int]\n"
        "def make():\n"
        "    Size = enum.Enum('Size', {'S': 's'})\n"
        "    def brew(size: Size, span: Span | None = None): ...\n"
        "    return __import__('hammer_edge').ToolRegistry([brew])\n"
        "tools = make()\n"
    )
    (tmp_path / "a.py").write_text(source)
    (tmp_path / "b.py").write_text("from __future__ import annotations\n" + source)
    assert ToolRegistry.from_file(tmp_path / "a.py").schemas() == ToolRegistry.from_file(tmp_path / "b.py").schemas()


def test_every_fault_of_a_function_is_reported_at_once():
    def broken(untyped, odd: complex): ...

    with pytest.raises(SchemaError, match=r"'broken'.*'untyped' has no type.*'odd' has the type complex"):
        ToolRegistry([broken])


def test_openai_mcp_and_hammer_forms_are_one_tool():
    expected = {
        "type": "object",
        "properties": {"type": {"type": "number"}, "ids": {"type": "array", "items": {"type": "integer"}}},
        "required": ["type"],
    }
    for definition in [
        {"type": "function", "function": {"name": "f", "parameters": expected}},
        {"name": "f", "inputSchema": expected},
        {"name": "f", "parameters": expected | {"type": "dict"}},
        {"name": "f", "parameters": {"type": {"type": "float", "required": True}, "ids": {"type": "List[int]"}}},
        {"name": "f", "parameters": {"type": {"type": "float"}, "ids": {"type": "List[int], optional"}}},
    ]:
        assert parameters_of(definition) == expected


def nested(depth):
    return functools.reduce(lambda inner, _: {"items": inner}, range(depth), {})


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ({"type": "strnig"}, "parameters.v has the unknown type"),
        ({"minimum": "3"}, "'minimum' in parameters.v must be a number"),
        ({"enum": "a"}, "must be a list"),
        ({"pattern": "("}, "not a regular expression"),
        ({"pattern": "((a{999}){999}){999}"}, "repeats more than"),
        ({"$ref": "#/$defs/Gone"}, "leads to no schema"),
        ({"$ref": "https://example.invalid/schema"}, "leads to no schema"),
        ({"anyOf": [{"$ref": "#/properties/v"}]}, "leads back to itself"),
        ({"enum": ["a"], "x-aliases": {"b": ["c"]}}, "not in its enum"),
        ({"default": {1}}, "not a JSON value"),
        (nested(5000), "levels deep"),
        (7, "must be a schema"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_schema_is_named(schema, message):
    with pytest.raises(SchemaError, match="Tool 'f'") as caught:
        ToolRegistry([tool("f", v=schema)])
    assert message in str(caught.value)


def test_one_exception_keeps_the_other_results():
    def step(n: int):
        if n == 2:
            raise ValueError("jammed")
        return n

    tools = ToolRegistry([step, tool("no_handler")])
    results = tools.dispatch([*(Call("step", {"n": n}) for n in (1, 2, 3)), Call("gone"), Call("no_handler")])
    assert [result.value for result in results] == [1, None, 3, None, None]
    assert (results[1].error, type(results[1].exception)) == ("ValueError: jammed", ValueError)
    assert "no tool 'gone'" in results[3].error
    assert "no handler" in results[4].error


def test_async_handlers_run_from_anywhere():
    async def double(n: int):
        await asyncio.sleep(0)
        return n * 2

    tools, calls = ToolRegistry([double]), [Call("double", {"n": 2}), Call("plain", {"n": 3})]
    tools.add_schema(tool("plain", n={}), lambda n: n)

    async def inside_a_loop():
        return [tools.dispatch(calls), await tools.adispatch(calls)]

    for results in [tools.dispatch(calls), *asyncio.run(inside_a_loop())]:
        assert [result.value for result in results] == [4, 3]


def test_the_app_can_veto():
    opened, tools = [], ToolRegistry()
    tools.add_schema(tool("unlock", door={}), lambda door: opened.append(door))
    calls = [Call("unlock", {"door": door}) for door in ("front", "shed")]

    async def ask(call):
        return call.arguments["door"] == "front" and "not at night"

    for results in (tools.dispatch(calls, veto=ask), asyncio.run(tools.adispatch(calls, veto=ask))):
        assert [result.error for result in results] == ["Vetoed: not at night", None]
    assert tools.dispatch(calls, veto=lambda call: 1 / 0)[1].error
    assert opened == ["shed", "shed"]


def test_tools_and_enums_change_at_run_time(scripted):
    rooms, tools = {"Den": ["snug"]}, ToolRegistry()

    @tools.tool(enums={"room": lambda: rooms})
    def light(room: str | None = None):
        return room

    wanted = [Call("light", {"room": "Loft"})]
    assert scripted.decide(wanted, tools).calls != wanted
    assert tools.dispatch(wanted)[0].error
    rooms["Loft"] = []
    assert scripted.decide(wanted, tools).calls == wanted
    results = tools.dispatch([Call("light", {"room": room}) for room in ("Loft", "snug", None)])
    assert [(result.value, result.error) for result in results] == [("Loft", None), ("Den", None), (None, None)]
    tools.set_enum("room", ["Cellar"])
    assert "Loft" not in scripted.model.prompt("x", tools)[0]
    with pytest.raises(SchemaError, match="Two tools"):
        tools.tool(light)
    tools.remove("light")
    assert scripted.decide(wanted, tools).reason == "no_match"
    with pytest.raises(InputError, match="No tool has a parameter 'room'"):
        tools.set_enum("room", [])


def test_masking_hides_every_name_from_the_model_and_none_from_the_app(any_dialect):
    def queue_drink(first_step: Step, big_order: Order | None = None):
        """Make a drink."""

    call = Call("queue_drink", {"first_step": {"size": "s", "then": {"size": "l"}}, "big_order": {"size": "s"}})
    history = [{"role": "user", "content": "a"}, {"role": "assistant", "tool_calls": [vars(call)]}]
    text, _ = any_dialect.model.prompt("again", [queue_drink], names="masked", history=history)
    assert "Make a drink." in text
    assert not [name for name in ("queue_drink", "first_step", "size", "tags", "cups", "Step", "Order") if name in text]
    masked = ToolView(current_tools([tool("other"), queue_drink]), masked=True).to_model.call(call)
    assert any_dialect.decide([masked], [queue_drink], names="masked").calls == [call]


def test_schemas_are_copies():
    tools = ToolRegistry([tool("f", v={})])
    before = json.dumps(tools.schemas())
    tools.schemas()[0]["function"]["parameters"]["properties"].clear()
    assert json.dumps(tools.schemas()) == before
