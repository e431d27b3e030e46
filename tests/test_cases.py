"""The `cases` command, and the free text that it needs."""

import json
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import jsonschema
import pytest

import hammer_edge
from hammer_edge import Call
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
    assert CaseWriter(HOME_TOOLS, None, 0).says(query, Call("dim_light", {"room": "study", "percent": 30})) == is_kept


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
            content = f'Here you are:\n1. "lock the {value} door"\n2. lock the door'
            self.answer({"choices": [{"message": {"content": content}}]} if len(server.seen) <= server.answers else {})

        def answer(self, record):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(record).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.answers, server.url = [], 100, f"http://127.0.0.1:{server.server_port}/v1"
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
