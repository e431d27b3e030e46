"""What the servers do about web pages, slow clients, huge requests and being stopped."""

import contextlib
import functools
import json
import socket
import threading

import httpx2
import pytest

from answering import AnsweringModel
from hammer_edge import Assistant, Call, ToolRegistry, limits
from hammer_edge.errors import InputError
from hammer_edge.serve import http
from hammer_edge.serve.chat_request import RequestError
from hammer_edge.serve.hosts import AllowedHosts
from hammer_edge.serve.listening import serving_wyoming
from hammer_edge.serve.turns import Turns
from hammer_edge.serve.wyoming import Agent
from serving import running, serve_command, serving_chat, wait_until
from support import tool, write_lines

LAMP = tool("lamp_on", ["room"], room={"enum": ["den", "attic"]})
ASK = [{"role": "user", "content": "den lamp on"}]


def http_start(length):
    return f"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()


def http_request(**fields):
    body = json.dumps({"messages": ASK} | fields).encode()
    return http_start(len(body)) + body


def wyoming_start(length):
    return b'{"type": "transcript", "data_length": %d}\n' % length


TRANSCRIPT = b'{"type": "transcript", "data": {"text": "den lamp on"}}\n'
# For each protocol: a whole request, the start of one of a given length, and what a good answer holds.
PROTOCOLS = {"http": (http_request(), http_start, b"200 OK"), "wyoming": (TRANSCRIPT, wyoming_start, b'"intent"')}


@pytest.fixture
def model(tiny_bundle):
    return AnsweringModel(tiny_bundle(), {"den lamp on": [Call("lamp_on", {"room": "den"})]})


@pytest.fixture
def connect():
    with contextlib.ExitStack() as stack:

        def connected(port, data=b""):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=60))
            client.sendall(data)
            return client

        yield connected


@contextlib.contextmanager
def serving(protocol, model):
    tools = ToolRegistry([LAMP])
    agent = Agent(tools, functools.partial(Assistant, model, tools), Turns(4), "tiny", None)
    with (
        serving_chat(model, [LAMP], waiting=4)
        if protocol == "http"
        else running(lambda bound: serving_wyoming(agent, bound, False))
    ) as port:
        yield port


def last_words(client):
    """All that the server sends before it hangs up."""
    received = b""
    with contextlib.suppress(ConnectionError):
        while piece := client.recv(2**16):
            received += piece
    return received


def is_kept_waiting(client):
    client.setblocking(False)
    try:
        client.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return True
    except ConnectionError:
        pass
    finally:
        client.settimeout(60)
    return False


@pytest.mark.parametrize(
    ("host", "origin", "names", "is_public", "is_served"),
    [
        ("localhost:8080", None, [], False, True),
        ("LOCALHOST.", "http://localhost:5173", [], False, True),
        ("[::1]:8080", "http://[::1]:8080", [], False, True),
        (None, None, [], False, True),
        ("rebound.example:8080", None, [], False, False),
        ("rebound.example", "http://rebound.example", [], False, False),
        ("localhost.example", None, [], False, False),
        ("127.0.0.1.example", None, [], False, False),
        ("page.example@localhost", None, [], False, False),
        ("0.0.0.0:8080", None, [], False, False),
        ("[", None, [], False, False),
        ("", None, [], False, False),
        ("localhost", "https://page.example", [], False, False),
        ("localhost", "null", [], False, False),
        ("localhost", "", [], False, False),
        ("Pi.example:443", "https://pi.example", ["pi.example"], False, True),
        ("localhost", "https://page.example", ["https://page.example:8443/"], False, True),
        ("any.example", "null", ["*"], False, True),
        ("pi.example:8080", "http://pi.example:8080", [], True, True),
        ("pi.example:8080", "https://page.example", [], True, False),
        ("other.example", None, ["pi.example"], True, False),
    ],
)
def test_which_hosts_and_origins_are_served(host, origin, names, is_public, is_served):
    with contextlib.nullcontext() if is_served else pytest.raises(RequestError, match="--allow-host"):
        AllowedHosts(names, is_public).check(host, origin)


def test_a_name_to_allow_must_be_one():
    with pytest.raises(InputError, match="no host name"):
        AllowedHosts(["a.example/chat"])


@pytest.mark.parametrize("header", [{"Host": "page.example"}, {"Origin": "http://page.example"}])
def test_a_web_page_reaches_no_route(model, header):
    with serving("http", model) as port, httpx2.Client(base_url=f"http://127.0.0.1:{port}", headers=header) as client:
        responses = [client.get(path) for path in ("/", "/health", "/v1/models")]
        responses.append(client.post("/v1/chat/completions", json={"messages": ASK}))
    assert ([own.status_code for own in responses], model.asked) == ([403] * 4, [])


def test_a_web_page_cannot_speak_wyoming(model, connect):
    with serving("wyoming", model) as port:
        assert b"error" in last_words(connect(port, http_start(len(TRANSCRIPT)) + TRANSCRIPT))
    assert not model.asked


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_stalled_uploads_are_bounded_and_keep_nobody_out(model, connect, monkeypatch, protocol):
    request, start, answer = PROTOCOLS[protocol]
    monkeypatch.setattr(limits, "UPLOADING_BYTES", 100_000)
    monkeypatch.setattr(limits, "CLIENT_SECONDS", 600)
    with serving(protocol, model) as port:
        stalled = [connect(port, start(2**20) + b" " * 30_000) for _ in range(40)]
        wait_until(lambda: sum(map(is_kept_waiting, stalled)) == 3)
        assert b"Too many large requests" in last_words(stalled[0])
        assert answer in connect(port, request).recv(2**16)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_request_that_never_ends_is_dropped_but_a_slow_answer_is_not(model, connect, monkeypatch, protocol):
    request, start, answer = PROTOCOLS[protocol]
    monkeypatch.setattr(limits, "CLIENT_SECONDS", 0.5)
    model.gate.clear()
    with serving(protocol, model) as port:
        patient = connect(port, request)
        assert model.in_pass.wait(60)
        for client in [connect(port, part) for part in (request[:9], start(9), start(9) + b"{")]:
            assert b"did not arrive" in last_words(client)
        dripping = connect(port, start(2**20))
        with contextlib.suppress(ConnectionError):
            wait_until(lambda: dripping.sendall(b" ") or not is_kept_waiting(dripping))
        model.gate.set()
        assert answer in patient.recv(2**16)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_silent_connections_make_way_for_new_ones(model, connect, monkeypatch, protocol):
    request, _, answer = PROTOCOLS[protocol]
    monkeypatch.setattr(limits, "CONNECTIONS", 8)
    monkeypatch.setattr(limits, "CLIENT_SECONDS", 600)
    model.gate.clear()
    with serving(protocol, model) as port:
        patient = connect(port, request)
        assert model.in_pass.wait(60)
        silent = [connect(port) for _ in range(12)]
        wait_until(lambda: sum(map(is_kept_waiting, silent)) == 8)
        model.gate.set()
        assert answer in patient.recv(2**16)
        assert answer in connect(port, request).recv(2**16)


@pytest.mark.parametrize(
    ("protocol", "request_"),
    [
        ("http", b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n" * 1000),
        ("wyoming", b'{"type": "ping", "data": {"text": "%s"}}\n' % (b"a" * 50_000)),
    ],
    ids=["http", "wyoming"],
)
def test_a_client_that_never_reads_is_dropped(model, connect, monkeypatch, protocol, request_):
    monkeypatch.setattr(limits, "CLIENT_SECONDS", 0.3)
    with serving(protocol, model) as port, pytest.raises(ConnectionError):
        client = connect(port)
        while True:
            client.sendall(request_)


def test_a_huge_request_is_refused_while_the_model_and_health_go_on(model, connect, monkeypatch):
    reading, may_read, read_request = threading.Event(), threading.Event(), http.read_request
    tools = [{"type": "function", "function": {"name": f"tool_{number}"}} for number in range(5000)]
    choice = {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": tools}}
    model.gate.clear()
    with serving("http", model) as port:
        connect(port, http_request())
        assert model.in_pass.wait(60)
        monkeypatch.setattr(http, "read_request", lambda body: (reading.set(), may_read.wait(60), read_request(body)))
        client = connect(port, http_request(tools=tools, tool_choice=choice))
        assert reading.wait(60)
        assert httpx2.get(f"http://127.0.0.1:{port}/health").json()["requests"] == 2
        may_read.set()
        assert b"400 Bad Request" in client.recv(2**16)


@pytest.mark.parametrize(
    ("result", "words", "expected"),
    [
        ("Lamp lit", "<tool_response>\nLamp lit\n</tool_response>", "Lamp lit"),
        ("Lamp lit", "It is lit.</tool_response>", "It is lit."),
        ("<tool_response>Lamp lit</tool_response>", "", "Lamp lit"),
        ("Lamp lit", 'lamp_on(room="den")', "Lamp lit"),
        ('{"light_level": 7, "rooms": ["a", "b"]}', 'It is {"light_level": 7}', "light level: 7, rooms: a, b"),
    ],
)
@pytest.mark.parametrize("streams", [False, True])
def test_a_result_is_answered_in_plain_words(model, result, words, expected, streams):
    model.words, messages = words, [*ASK, {"role": "tool", "tool_call_id": "a", "content": result}]
    with serving_chat(model) as port:
        reply = httpx2.post(
            f"http://127.0.0.1:{port}/v1/chat/completions", json={"messages": messages, "stream": streams}
        )
    if streams:
        deltas = [json.loads(line[6:])["choices"][0]["delta"] for line in reply.text.split("\n\n")[:-2]]
        assert "".join(delta.get("content") or "" for delta in deltas) == expected
    else:
        assert reply.json()["choices"][0]["message"]["content"] == expected


def test_the_command_stops_quietly_while_it_is_busy(tiny_bundle, tmp_path, connect):
    options = ["--tools", write_lines(tmp_path / "t.json", [LAMP]), "--wyoming", "tcp://127.0.0.1:0", "--port", 0]
    options += ["--allow-host", "pi.example", "--threads", 1]
    # `serve_command` checks the exit code, and that nothing more is printed.
    with serve_command(tiny_bundle(), *options, servers=2) as (http_port, wyoming_port):
        for port, (_, start, _) in zip((http_port, wyoming_port), PROTOCOLS.values(), strict=True):
            connect(port), connect(port, start(9))
        long = {"tools": [], "max_tokens": 4000}
        clients = [connect(http_port, http_request(**long, stream=bool(number % 2))) for number in range(24)]
        connect(wyoming_port, TRANSCRIPT * 200)
        health = functools.partial(httpx2.get, f"http://127.0.0.1:{http_port}/health", headers={"Host": "pi.example"})
        wait_until(lambda: health().json()["requests"] > 16)
    assert b"The server is stopping" in last_words(clients[-1])
