"""The `cases` command, and the free text that it needs."""

import json
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import jsonschema
import pytest

import hammer_edge
from hammer_edge import Call
from hammer_edge.authoring.checking import Checker
from hammer_edge.authoring.phrasing import CaseWriter
from hammer_edge.authoring.sampling import CallSampler
from hammer_edge.errors import InputError
from hammer_edge.tools.cases import read_cases, schema_faults
from hammer_edge.tools.registry import current_tools
from random_schemas import random_parameters
from support import HOME, run_cli, tool, write_lines

HOME_TOOLS = current_tools(hammer_edge.ToolRegistry.from_file(HOME / "tools.py"))


def test_sampled_calls_are_valid():
    rng, count = random.Random(0), 0
    for _ in range(60):
        (own,) = current_tools([{"name": "f", "parameters": random_parameters(rng)[0]}])
        for call in CallSampler(own, lambda *_: ["ab", "a 1"], rng).calls(2):
            jsonschema.validate(call.arguments, own.parameters)
            count += 1
    assert count > 60


@pytest.mark.parametrize(
    ("query", "is_kept"),
    [
        ("dim the study to thirty percent", True),
        ("dim the study", False),
        ("dim the study to 40", False),
        ("dim the kitchen to 30", False),
        ("dim the study and the kitchen to 30", False),
        ("room = study, percent = 30", False),
        ("start a countdown timer of 30 minutes in the study", False),
    ],
)
def test_only_requests_that_hold_their_values_are_kept(query, is_kept):
    assert Checker(HOME_TOOLS).says(query, Call("dim_light", {"room": "study", "percent": 30})) == is_kept


def test_a_request_that_leaves_out_an_optional_value_is_kept_without_it():
    rooms = {"enum": ["Hall", "Den", "Loft", "Shed"]}
    tools = current_tools([tool("set_fan", ["speed"], speed={"type": "integer"}, room=rooms, note={"type": "string"})])
    checker, call = Checker(tools), Call("set_fan", {"speed": 3, "room": "Den", "note": "too warm"})
    assert checker.call_in("set the fan to 3", call) == Call("set_fan", {"speed": 3})
    assert [checker.call_in(text, call) for text in ("den fan", "hall fan to 3", "fan to 3, it is hot")] == [None] * 3


def test_a_choice_that_is_only_implied_must_be_read_back():
    def write(messages, seed):
        question = messages[-1]["content"]
        if question.startswith("Request:"):
            return "Up." if "raise" in question else "unclear"
        return "raise the blind\nwiggle the blind"

    (blind,) = tools = current_tools([tool("move_blind", ["way"], way={"enum": ["up", "down"]})])
    cases = CaseWriter(tools, write, 0).cases_for(blind, 4)
    assert {(case["query"], case["calls"][0]["arguments"]["way"]) for case in cases} == {("raise the blind", "up")}


@pytest.mark.parametrize(
    ("key", "query", "value"),
    [
        ("enabled", "turn the pump on", True),
        ("enabled", "pump off", False),
        ("enabled", "don't turn the pump on", False),
        ("enabled", "schalte die Pumpe aus", False),
        ("disabled", "disable the pump", True),
        ("locked", "lock the pump", True),
        ("is_locked", "unlock the pump", False),
        ("heated", "run the pump with heating", True),
        ("heated", "run the pump without heating", False),
        ("heated", "pump with the heating off", False),
        ("no_heating", "run the pump with no heating", True),
        ("muted", "pump sound off", None),
        ("heated", "run the pump", None),
    ],
)
def test_a_boolean_is_labelled_as_the_request_says(key, query, value):
    checker = Checker(current_tools([tool("run_pump", [key], **{key: {"type": "boolean"}})]))
    kept = [own for own in (True, False) if checker.says(query, Call("run_pump", {key: own}))]
    assert kept == [value] * (value is not None)


def test_an_optional_boolean_is_in_the_label_only_if_it_is_said():
    checker = Checker(current_tools([tool("order_bread", ["loaves"], loaves={}, sliced={"type": "boolean"})]))
    plain, sliced = Call("order_bread", {"loaves": 2}), Call("order_bread", {"loaves": 2, "sliced": True})
    assert checker.call_in("order 2 loaves", sliced) == plain
    assert checker.call_in("order 2 sliced loaves", sliced) == sliced
    assert checker.call_in("order 2 sliced loaves", plain) is None


def test_a_writer_that_ignores_booleans_leaves_no_wrong_label():
    def write(messages, seed):
        question = messages[-1]["content"]
        if question.startswith("Request:"):
            return "no" if "kill" in question else "yes"
        return "turn the pump on\nturn the pump off\nkill the pump"

    (pump,) = tools = current_tools([tool("run_pump", ["enabled"], enabled={"type": "boolean"})])
    cases = CaseWriter(tools, write, 0).cases_for(pump, 4)
    labels = {(case["query"], case["calls"][0]["arguments"]["enabled"]) for case in cases}
    assert labels == {("turn the pump on", True), ("kill the pump", False)}


@pytest.fixture
def remote():
    """An OpenAI-compatible server that words each call in one good way and one bad one."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.answer({"data": [{"id": "chatty"}]})

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.seen.append((body["model"], self.headers["Authorization"]))
            value = body["messages"][-1]["content"].rpartition("= ")[2]
            content = f'<think>\n{value} door, so\n</think>Here:\n1. "lock the {value} door"\n2. lock the door\n'
            content += f"{value} door, ple"
            choices = [{"message": {"content": content}, "finish_reason": "length"}]
            if refused := sorted(server.unsupported & body.keys()):
                self.answer({"error": {"message": "Unsupported parameter", "param": refused[0]}}, 400)
            else:
                self.answer({"choices": choices} if len(server.seen) <= server.answers else {})

        def answer(self, record, status=200):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(record).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.answers, server.url = [], 100, f"http://127.0.0.1:{server.server_port}/v1"
        server.unsupported = set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def flags(tmp_path):
    schema = tool("lock_door", ["door"], door={"enum": ["front", "back"]}) | {"description": "Lock a door."}
    return ["--tools", write_lines(tmp_path / "tools.json", [schema]), "-o", tmp_path / "out.jsonl", "--calls", 4]


def test_a_url_writes_cases_and_no_edit_is_lost(remote, flags, capsys, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    assert run_cli(capsys, "cases", remote.url, *flags)[0] == 0
    cases = read_cases(flags[3])
    assert {case.query: case.calls for case in cases if case.calls} == {
        f"lock the {door} door": [Call("lock_door", {"door": door})] for door in ("front", "back")
    }
    assert sum(not case.calls for case in cases) == 4
    assert set(remote.seen) == {("chatty", "Bearer secret")}
    assert "--force" in run_cli(capsys, "cases", remote.url, *flags)[2]


def test_settings_that_a_model_does_not_take_are_left_out(remote, flags, capsys):
    remote.unsupported = {"max_tokens", "temperature"}
    assert run_cli(capsys, "cases", remote.url, *flags)[0] == 0
    remote.unsupported = {"messages"}
    assert "Unsupported parameter" in run_cli(capsys, "cases", remote.url, *flags, "--force")[2]


def test_when_the_server_fails_what_was_written_is_kept(remote, flags, capsys, tmp_path):
    remote.answers = 1
    code, _, error = run_cli(capsys, "cases", remote.url, *flags)
    assert (code, "OpenAI's format" in error, flags[3].exists()) == (2, True, False)
    assert len(read_cases(tmp_path / "out.unfinished.jsonl")) == 1


def test_a_real_bundle_writes_cases_that_fit_their_schemas(real_bundle, flags, capsys):
    assert run_cli(capsys, "cases", real_bundle(), *flags)[0] == 0
    tools = current_tools(hammer_edge.ToolRegistry.from_file(flags[1]))
    assert not [fault for case in read_cases(flags[3]) for fault in schema_faults(case, tools)]


def test_text_is_seeded_and_stops_where_it_is_told(real_bundle, tiny_bundle):
    model, messages = hammer_edge.load(real_bundle()), [{"role": "user", "content": "Name three fruits."}]
    first, again, other = (model.write(messages, max_tokens=12, temperature=1.5, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    whole, pieces = model.write(messages, max_tokens=12), []
    cut = model.write(messages, stop=[whole.text[9:16]], on_text=pieces.append)
    assert (
        (cut.text, cut.is_finished, whole.is_finished)
        == ("".join(pieces), True, False)
        == (whole.text[:9], True, False)
    )
    with pytest.raises(InputError, match="only calls"):
        hammer_edge.load(tiny_bundle("compact")).write(messages)
