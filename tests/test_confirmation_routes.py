"""However a tool says that it wants confirmation, and whatever runs it, that is not lost in silence."""

import json
import os
import sys
from typing import Annotated, Literal

import httpx2
import pytest

from answering import AnsweringModel
from hammer_edge import Assistant, Call, ToolRegistry
from hammer_edge.cli import main
from hammer_edge.errors import SchemaError
from hammer_edge.serve.bridge import Bridge
from serving import serving_chat
from support import run_cli, tool

WIPE = Call("wipe")
DOOR = tool("set_door", ["action"], action={"enum": ["lock", "unlock"], "x-aliases": {"unlock": ["open"]}})


def asks(definition):
    return ToolRegistry([definition]).needs_confirmation(WIPE)


@pytest.mark.parametrize(
    "key",
    [
        *("confirm", "x_confirm", "xConfirm", "X-Confirm", "xconfirm", "x-confirm ", "x-confrim", "x-comfirm"),
        *("x-confim", "x-confirmation", "requires_confirmation", "needsApproval", "destructive", "destructiveHint"),
        *("is_dangerous", "ask_first", "bestätigen", "confirmar", "conferma", "bevestigen"),
    ],
)
@pytest.mark.parametrize("value", [True, "yes", 1, "Really?"])
def test_a_near_miss_key_asks_and_is_named(key, value, caplog):
    assert asks({"name": "wipe", key: value})
    assert repr(key) in caplog.text


@pytest.mark.parametrize(
    "definition",
    [
        {"type": "function", "confirm": True, "function": {"name": "wipe"}},
        {"type": "function", "function": {"name": "wipe", "confirm": True}},
        {"name": "wipe", "x-confirm": False, "confirm": True},
        {"name": "wipe", "parameters": {"type": "object", "x-confirm": True}},
        {"name": "wipe", "parameters": {"disk": {"type": "string", "x-confirm": True}}},
        {"name": "wipe", "annotations": {"destructive_hint": True}},
        {"name": "wipe", "annotation": {"destructiveHint": True}},
        {"name": "wipe", "_meta": {"x-confirm": True}},
        {"name": "wipe", "skip_confirmation": False},
    ],
)
def test_a_key_in_the_wrong_place_asks_with_a_warning(definition, caplog):
    assert asks(definition)
    assert "Write 'x-confirm'" in caplog.text


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ({"annotations": {"destructiveHint": True}}, True),
        ({"annotations": {"destructiveHint": "yes"}}, True),
        ({"annotations": {"readOnlyHint": False}}, True),
        ({"annotations": {"readOnlyHint": False, "destructiveHint": False}}, False),
        ({"annotations": {"readOnlyHint": True}}, False),
        ({"annotations": {"destructiveHint": True}, "x-confirm": False}, False),
        ({"x-confirm": ""}, True),
        ({"parameters": {"confirm": {"type": "boolean"}, "confirmation_code": {"type": "string"}}}, False),
        ({"x-config": 1, "configuration": 1, "information": 1, "strict": True, "task": 1}, False),
    ],
)
def test_what_needs_no_warning(extra, expected, caplog):
    assert (asks({"name": "wipe"} | extra), caplog.text) == (expected, "")


def test_a_key_with_no_value_is_named(caplog):
    assert not asks({"name": "wipe", "x-confirm": None})
    assert "'x-confirm' with no value" in caplog.text


def test_of_two_statements_the_safe_one_holds():
    assert asks({"x-confirm": True, "function": {"name": "wipe", "x-confirm": False}})


@pytest.mark.parametrize(
    ("text", "note"),
    [
        *((f"- name: wipe\n  x-confirm: {word}", True) for word in ("yes", "Yes", "on", "y", "'true'")),
        *((f"- name: wipe\n  x-confirm: {word}", None) for word in ("no", "off", "false")),
        ("x-confirm: true\ntools:\n- name: wipe", True),
        ("require_confirmation: [wipe]\ntools:\n- name: wipe", True),
        ("require_confirmation: [other]\ntools:\n- name: wipe", None),
    ],
)
def test_yaml(text, note, tmp_path):
    (tmp_path / "tools.yaml").write_text(text)
    assert ToolRegistry.from_file(tmp_path / "tools.yaml").schemas()[0].get("x-confirm") is note


def test_functions_keep_their_confirmation():
    tools = ToolRegistry()

    @tools.tool(confirm=True)
    def wipe(): ...

    def erase(disk: Annotated[str, {"x-confirm": True}]): ...

    again = ToolRegistry([wipe, erase])
    assert again.needs_confirmation(WIPE)
    assert again.needs_confirmation(Call("erase", {"disk": "a"}))


def test_confirmation_that_depends_on_the_arguments(tiny_bundle):
    rule = {"when": {"action": "unlock"}, "question": {"en": "Unlock it?", "de": "Aufschließen?"}}
    tools = ToolRegistry(ToolRegistry([DOOR | {"x-confirm": rule}]).schemas())
    calls = {action: [Call("set_door", {"action": action})] for action in ("lock", "unlock", "open")}
    assert [tools.needs_confirmation(call) for (call,) in calls.values()] == [False, True, True]
    assistant = Assistant(AnsweringModel(tiny_bundle(), calls), tools)
    assert assistant.ask("lock").calls == calls["lock"]
    assert assistant.ask("unlock").question == "Unlock it?"
    assistant.reset()
    assert assistant.ask("unlock", context={"language": "de"}).question == "Aufschließen?"


@pytest.mark.parametrize(
    ("when", "arguments", "expected"),
    [
        ({"amount": {"minimum": 100}}, {"amount": 100}, True),
        ({"amount": {"minimum": 100}}, {"amount": 99}, False),
        ({"amount": {"minimum": 100}}, {}, True),
        ({"is_instant": True}, {"amount": 1}, False),
        ({"accounts": ["b"]}, {"accounts": ["a", "b"]}, True),
        ({"accounts": "b", "is_instant": True}, {"accounts": ["b"]}, False),
    ],
)
def test_rules(when, arguments, expected):
    def pay(amount: int, accounts: list[Literal["a", "b"]], is_instant: bool = False): ...

    tools = ToolRegistry()
    tools.tool(pay, confirm={"when": when})
    assert tools.needs_confirmation(Call("pay", arguments)) is expected


@pytest.mark.parametrize("rule", [{"when": {"acton": "unlock"}}, {"when": {"action": "unlok"}}, {"wen": {}}, [], 3])
def test_a_rule_that_could_never_apply_is_refused(rule):
    with pytest.raises(SchemaError, match="confirm"):
        ToolRegistry([DOOR | {"x-confirm": rule}])


def test_dispatch_runs_and_warns_once(caplog):
    tools = ToolRegistry()
    tools.add_schema({"name": "wipe", "x-confirm": True}, lambda: "wiped")
    tools.dispatch([WIPE], confirmed=True)
    assert not caplog.messages
    assert [result.value for result in tools.dispatch([WIPE, WIPE])] == ["wiped"] * 2
    assert ["'wipe' wants confirmation" in message for message in caplog.messages] == [True]


@pytest.fixture
def run_wipe(tiny_bundle, tmp_path):
    source = "import hammer_edge\ntools = hammer_edge.ToolRegistry()\n"
    source += "tools.add_schema({'name': 'wipe', 'x-confirm': 'Wipe it?'}, lambda: 'wiped')"
    (tmp_path / "tools.py").write_text(source)
    return ["call", tiny_bundle(), "--tools", tmp_path / "tools.py", "--tool-choice", "wipe", "--run", "--json", "wipe"]


@pytest.mark.parametrize(("typed", "value"), [("y", "wiped"), ("Yes please", "wiped"), ("", None), ("sure?", None)])
def test_the_command_asks_on_a_terminal(run_wipe, typed, value, capsys, monkeypatch):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "w") as keys, os.fdopen(terminal) as stdin:
        print(typed, file=keys, flush=True)
        monkeypatch.setattr(sys, "stdin", stdin)
        main(list(map(str, run_wipe)))
    output, error = capsys.readouterr()
    assert (json.loads(output)["results"][0]["value"], error) == (value, "Wipe it? [y/N] ")


def test_with_no_terminal_the_command_runs_and_says_so(run_wipe, capsys):
    code, output, error = run_cli(capsys, *run_wipe)
    assert (code, json.loads(output)["results"][0]["value"]) == (0, "wiped")
    assert "'wipe' wants confirmation, and is run without it" in error


def test_an_http_client_is_given_the_question(tiny_bundle, caplog):
    model = AnsweringModel(tiny_bundle(), {"wipe": [WIPE]})
    body = {"messages": [{"role": "user", "content": "wipe"}], "tools": [{"name": "wipe", "x-confirm": "Wipe it?"}]}
    with serving_chat(model) as port:
        response = httpx2.post(f"http://127.0.0.1:{port}/v1/chat/completions", json=body, timeout=60).json()
    assert (response["choices"][0]["finish_reason"], response["hammer_edge"]["confirm"]) == ("tool_calls", ["Wipe it?"])
    assert "'wipe' wants confirmation" in caplog.text


def test_the_android_bridge(tiny_bundle, monkeypatch, caplog):
    class Host:
        calls = 0

        def run(self, call):
            self.calls += 1
            return "{}"

    def send(action, **fields):
        return json.loads(bridge.send(json.dumps({"do": action, **fields})))["value"]

    model = AnsweringModel(tiny_bundle(), {"wipe": [WIPE]})
    monkeypatch.setattr("hammer_edge.serve.bridge.load", lambda path: model)
    bridge = Bridge(host := Host())
    send("load", model={"path": str(tiny_bundle())}, assistant={})
    send("add_tool", schema={"name": "wipe", "confirm": "Wipe it?"})
    assert (send("ask", text="wipe")["question"], send("ask", text="sure?")["calls"], host.calls) == ("Wipe it?", [], 0)
    assert "nobody was asked" not in caplog.text
    assert send("decide", text="wipe")["calls"]
    assert "nobody was asked" in caplog.text
