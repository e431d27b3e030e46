"""The Wyoming agent, through the `wyoming` library's client."""

import asyncio
import contextlib
import functools
import json
import socket

import jinja2
import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncClient
from wyoming.event import read_event, write_event
from wyoming.info import Describe, Info
from wyoming.intent import Intent, Recognize

from answering import AnsweringModel
from hammer_edge import Assistant, Call, ToolRegistry
from hammer_edge.serve.listening import serving_wyoming
from hammer_edge.serve.turns import Turns
from hammer_edge.serve.wyoming import Agent
from serving import running, serve_command, wait_until
from support import HOME, run_cli, tool

TEMPLATE = "{{ 7 * 7 }} {% raise %} {# x"
LAMP = tool("lamp_on", ["room"], room={"enum": ["café", "attic"]}) | {"x-reply": "Lit the {room}."}
TIMER = tool("set_timer", ["minutes"], minutes={"type": "integer"})
NOTE = tool("save_note", ["text"], text={"type": "string"}) | {"x-reply": "Saved {text}"}
ANSWERS = {
    "café lamp on": [Call("lamp_on", {"room": "café"})],
    "attic lamp on, timer 4": [Call("lamp_on", {"room": "attic"}), Call("set_timer", {"minutes": 4})],
    "set a timer": [Call("set_timer", {"minutes": 4})],
    "timer 0": [Call("set_timer", {"minutes": 0})],
    f"note {TEMPLATE}": [Call("save_note", {"text": TEMPLATE})],
}


class Connection:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.file = self.socket.makefile("rwb")

    def send(self, message):
        self.socket.sendall(message) if isinstance(message, bytes) else write_event(message.event(), self.file)

    def read(self):
        return read_event(self.file)

    def say(self, text, conversation=None):
        self.send(Transcript(text, conversation and {"conversation_id": conversation}))
        return self.read()

    def close(self):
        self.file.close()
        self.socket.close()


@pytest.fixture
def model(tiny_bundle):
    return AnsweringModel(tiny_bundle(), ANSWERS)


@pytest.fixture
def agent(model):
    """`agent(**handlers)` starts one, and returns a function that connects to it."""
    with contextlib.ExitStack() as stack:

        def start(waiting=8, **handlers):
            tools = ToolRegistry()
            for schema in (LAMP, TIMER, NOTE):
                tools.add_schema(schema, handlers.get(schema["name"]))
            own = Agent(tools, functools.partial(Assistant, model, tools), Turns(waiting), "tiny", None)
            port = stack.enter_context(running(lambda bound: serving_wyoming(own, bound, False)))
            return lambda: stack.enter_context(contextlib.closing(Connection(port)))

        yield start


def test_tools_with_no_handler_are_intents(agent):
    client = agent()()
    intent = Intent.from_event(client.say("café lamp on", "a"))
    assert (intent.name, vars(intent.entities[0]), intent.text) == (
        "lamp_on",
        {"name": "room", "value": "café"},
        "Lit the café.",
    )
    events = [client.say("attic lamp on, timer 4"), client.read(), client.read(), client.read()]
    assert [event.type for event in events] == ["intents-start", "intent", "intent", "intents-stop"]
    assert client.say("good evening").type == client.say("").type == "not-recognized"


def test_tools_with_handlers_are_run(agent):
    client = agent(set_timer=lambda minutes: f"{60 // minutes} an hour", lamp_on=lambda room: None)()
    event = client.say("attic lamp on, timer 4")
    assert (event.type, event.data["text"]) == ("handled", "Lit the attic. 15 an hour")
    assert client.say("timer 0").type == client.say("good evening").type == "not-handled"
    client.send(Recognize("timer 0"))
    assert client.read().type == "intent"
    client.send(Describe())
    info = Info.from_event(client.read())
    assert (info.handle[0].installed, info.intent[0].models[0].name) == (True, "tiny")


@pytest.mark.parametrize("has_handler", [True, False])
def test_a_confirmation_takes_a_plain_yes_from_the_same_conversation(agent, monkeypatch, has_handler):
    monkeypatch.setitem(LAMP, "x-confirm", "Light the {room}?")
    lit = []
    client = agent(**{"lamp_on": lambda room: lit.append(room)} if has_handler else {})()
    turns = [("café lamp on", "a"), ("yes", "b"), ("yes, the attic", "a"), ("sure?", "a")]
    said = [json.dumps(client.say(*turn).data) for turn in turns]
    assert (lit, any("lamp_on" in own for own in said), "Light the attic?" in said[-1]) == ([], False, True)
    event = client.say("yes", "a")
    assert (lit if has_handler else [Intent.from_event(event).entities[0].value]) == ["attic"]


def test_a_users_words_never_arrive_as_a_template(agent):
    intent = Intent.from_event(agent()().say(f"note {TEMPLATE}"))
    assert intent.entities[0].value == TEMPLATE
    assert jinja2.Template(intent.text).render() == intent.text == "Saved (( 7 * 7 )) (% raise %) (# x"


def test_conversations_outlive_connections_and_are_kept_apart(agent):
    connect = agent()
    question = connect().say("set a timer", "one")
    assert (question.data["text"], question.data["continue_conversation"]) == ("For how long?", True)
    assert connect().say("ten minutes", "two").type == connect().say("ten minutes").type == "not-recognized"
    assert connect().say("ten minutes", "one").data["entities"] == [{"name": "minutes", "value": 10}]


def test_describe_is_answered_while_the_model_is_busy(model, agent):
    connect, data = agent(waiting=0), '{"text":"café lamp on"}'.encode()
    client = connect()
    model.gate.clear()
    client.send(
        json.dumps({"type": "transcript", "data_length": len(data)}).encode() + b"\n" + data + b'{"type":"describe"}\n'
    )
    assert client.read().type == "info"
    model.in_pass.wait()
    assert "already waiting" in connect().say("café lamp on").data["text"]
    model.gate.set()
    assert client.read().data["entities"][0]["value"] == "café"


def test_nothing_is_run_for_a_client_that_has_left(model, agent):
    lit = []
    connect = agent(lamp_on=lambda room: lit.append(room))
    model.gate.clear()
    client = connect()
    client.send(Transcript("café lamp on"))
    model.in_pass.wait()
    client.close()
    wait_until(lambda: model.ended)
    model.gate.set()
    assert (connect().say("attic lamp on, timer 4").type, lit) == ("intent", ["attic"])


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        (b"hello\n", "error"),
        (b"[1]\n", "error"),
        (b'{"type":"transcript","data_length":99999999999}\n', "error"),
        (b'{"type":"transcript","data_length":2}\n[]', "error"),
        (b'{"type":"transcript"}\n', "not-recognized"),
        (b'{"type":"transcript","data":{"text":7,"context":[]}}\n', "not-recognized"),
        (b'{"type":"transcript","data":{"text":"\\ud800","context":{"\\ud800":"\\ud800"}}}\n', "not-recognized"),
        (b'{"type":"transcript","data":{"text":"' + b"a " * 200_000 + b'"}}\n', "not-recognized"),
        (b'{"type":"audio-chunk","payload_length":2}\nab{"type":"ping"}\n', "pong"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_event_is_answered_and_the_server_goes_on(agent, message, answer):
    connect = agent()
    client = connect()
    client.send(message)
    assert client.read().type == answer
    assert connect().say("café lamp on").type == "intent"


def test_the_real_command_serves_both_protocols(real_bundle):
    async def converse(port):
        async with AsyncClient.from_uri(f"tcp://127.0.0.1:{port}") as client:
            await client.write_event(Transcript("set the heating to 21 degrees").event())
            return await client.read_event()

    options = ["--tools", HOME / "tools.py", "--wyoming", "tcp://127.0.0.1:0", "--port", 0, "--min-confidence", 0]
    with serve_command(real_bundle(), *options, servers=2) as (_, port):
        event = asyncio.run(converse(port))
    assert (event.type, "21" in event.data["text"]) == ("handled", True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--wyoming", "http://127.0.0.1:1"], "no Wyoming URI"),
        (["--wyoming", "tcp://127.0.0.1:x"], "no Wyoming URI"),
        (["--wyoming", "tcp://127.0.0.1:0", "--zeroconf"], "others can reach"),
        (["--home-assistant", "http://127.0.0.1:1"], "HOME_ASSISTANT_TOKEN"),
    ],
)
def test_bad_options(tiny_bundle, capsys, monkeypatch, options, words):
    monkeypatch.delenv("HOME_ASSISTANT_TOKEN", raising=False)
    code, _, error = run_cli(capsys, "serve", tiny_bundle(), *options)
    assert (code, words in error) == (2, True)
