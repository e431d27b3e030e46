"""The OpenAI-compatible server, through OpenAI's own client."""

import contextlib
import json
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx2
import openai
import pytest

import hammer_edge
from answering import AnsweringModel
from hammer_edge import Call, limits
from serving import serve_command, serving_chat, wait_until
from support import HOME, run_cli, tool

TOOLS = [
    {"type": "function", "function": schema}
    for schema in (
        tool("lamp_on", ["room"], room={"enum": ["den", "attic"]}),
        tool("save_note", ["text"], text={"type": "string"}),
        tool("set_timer", ["minutes"], minutes={"type": "integer"}),
    )
]
DEN, ATTIC = (Call("lamp_on", {"room": room}) for room in ("den", "attic"))
ANSWERS = {
    "den lamp on": [DEN],
    "lamp on in the den and attic": [DEN, ATTIC],
    "timer for 4 minutes": [Call("set_timer", {"minutes": 4})],
    "set a timer": [Call("set_timer", {"minutes": 4})],
    "note 鍵🦉": [Call("save_note", {"text": "鍵🦉"})],
    "save a note: " + "ab " * 60: [Call("save_note", {"text": "ab " * 60})],
}


@contextlib.contextmanager
def serving(model, tools=(), key=None, waiting=32):
    with serving_chat(model, tools, key, waiting) as port:
        yield client_for(port, key)


def client_for(port, key=None):
    return openai.OpenAI(base_url=f"http://127.0.0.1:{port}/v1", api_key=key or "none", max_retries=0)


@pytest.fixture
def model(tiny_bundle):
    return AnsweringModel(tiny_bundle(), ANSWERS)


@pytest.fixture
def client(model):
    with serving(model) as client:
        yield client


def ask(client, content, before=(), **settings):
    messages = [*before, {"role": "user", "content": content}]
    return client.chat.completions.create(model="any", messages=messages, **{"tools": TOOLS} | settings)


def calls_in(response):
    calls = response.choices[0].message.tool_calls or ()
    return [Call(call.function.name, json.loads(call.function.arguments)) for call in calls]


def at(client, path):
    return str(client.base_url.join(path))


def test_a_call_and_its_usage(client):
    response = ask(client, "den lamp on")
    openai.types.chat.ChatCompletion.model_validate(response.to_dict(), strict=True)
    assert (calls_in(response), response.choices[0].finish_reason) == ([DEN], "tool_calls")
    assert response.usage.total_tokens == response.usage.prompt_tokens + response.usage.completion_tokens
    assert response.usage.completion_tokens > 0
    assert calls_in(ask(client, [{"type": "text", "text": "den lamp on"}])) == [DEN]
    assert [own.id for own in client.models.list()] == [client.models.retrieve("tiny").id]


def test_streamed_calls_have_their_own_index_and_id(client):
    *chunks, last = ask(client, "lamp on in the den and attic", stream=True, stream_options={"include_usage": True})
    calls = [call for chunk in chunks for call in chunk.choices[0].delta.tool_calls or ()]
    assert [(call.index, json.loads(call.function.arguments)) for call in calls] == [
        (0, DEN.arguments),
        (1, ATTIC.arguments),
    ]
    assert all(chunk.to_dict()["usage"] is None for chunk in chunks)
    assert len({call.id for call in calls} - {"", None}) == 2
    assert (chunks[-1].choices[0].finish_reason, last.choices, last.usage.completion_tokens > 0) == (
        "tool_calls",
        [],
        True,
    )
    with client.chat.completions.stream(
        model="a", messages=[{"role": "user", "content": "note 鍵🦉"}], tools=TOOLS
    ) as stream:
        assert calls_in(stream.get_final_completion()) == ANSWERS["note 鍵🦉"]


def test_a_character_split_over_tokens_is_streamed_whole(model, client):
    model.words = "鍵🦉"
    pieces = [chunk.choices[0].delta.content for chunk in ask(client, "hi", tools=openai.omit, stream=True)]
    assert list(filter(None, pieces)) == ["鍵", "🦉"]


def test_every_tool_choice(client):
    named = {"type": "function", "function": {"name": "save_note"}}
    assert [call.name for call in calls_in(ask(client, "timer for 4 minutes", tool_choice=named))] == ["save_note"]
    assert calls_in(ask(client, "good evening", tool_choice="required"))
    assert ask(client, "den lamp on", tool_choice="none").choices[0].message.content == "Hello there."
    allowed = {"type": "allowed_tools", "allowed_tools": {"mode": "required", "tools": [named]}}
    assert calls_in(ask(client, "den lamp on", tool_choice=allowed))[0].name == "save_note"
    assert calls_in(ask(client, "lamp on in the den and attic", parallel_tool_calls=False)) == [DEN]
    with pytest.raises(openai.BadRequestError, match="fly") as refused:
        ask(client, "go", tool_choice={"type": "function", "function": {"name": "fly"}}, stream=True)
    assert refused.value.param == "tool_choice"


def test_no_call_gives_words_and_a_missing_argument_a_question(client):
    choice = ask(client, "good evening").choices[0]
    assert (choice.message.content, choice.message.tool_calls, choice.finish_reason) == ("Hello there.", None, "stop")
    assert ask(client, "set a timer").choices[0].message.content == "For how long?"
    assert ask(client, "good evening", stop=" th").choices[0].message.content == "Hello"


def test_a_real_model_with_one_tool_can_refuse(real_bundle):
    with serving(hammer_edge.load(real_bundle())) as client:
        greeted, asked = (
            ask(client, text, tools=TOOLS[2:], stop="\n") for text in ("good evening", "timer for 4 minutes")
        )
    assert (calls_in(greeted), greeted.choices[0].finish_reason) == ([], "stop")
    assert calls_in(asked) == [Call("set_timer", {"minutes": 4})]


def test_refusals_and_the_older_form_of_a_call_are_read_back(model, client):
    before = [
        {"role": "assistant", "content": [{"type": "refusal", "refusal": "No."}]},
        {"role": "assistant", "refusal": "Never."},
        {"role": "assistant", "function_call": {"name": "lamp_on", "arguments": '{"room": "attic"}'}},
    ]
    assert calls_in(ask(client, "den lamp on", before)) == [DEN]
    assert [(turn.text, turn.calls) for turn in model.asked[-1][1][:3]] == [("No.", ()), ("Never.", ()), ("", (ATTIC,))]


def test_what_is_cut_off_says_so(client):
    result = {"role": "tool", "tool_call_id": "a", "content": json.dumps({"speech": {"plain": {"speech": "Zip zap"}}})}
    choice = client.chat.completions.create(model="a", messages=[result], max_tokens=3).choices[0]
    assert (choice.finish_reason, choice.message.content) == ("length", "Zip")
    response = ask(client, "save a note: " + "ab " * 60, max_tokens=12)
    assert (response.choices[0].finish_reason, calls_in(response)) == ("length", [])
    choice = ask(client, "hi", tools=openai.omit, max_completion_tokens=3).choices[0]
    assert (choice.finish_reason, choice.message.content) == ("length", "Hel")


def test_the_requests_tools_replace_the_servers(model):
    with serving(model, TOOLS[:1]) as client:
        assert calls_in(ask(client, "den lamp on", tools=openai.omit)) == [DEN]
        assert DEN not in calls_in(ask(client, "den lamp on", tools=TOOLS[2:]))


def test_an_answer_in_json(model, client):
    model.answers["pick 4"] = [Call("answer", {"minutes": 4})]
    wanted = {"type": "json_schema", "json_schema": {"name": "a", "schema": TOOLS[2]["function"]["parameters"]}}
    assert (
        ask(client, "pick 4", tools=openai.omit, response_format=wanted).choices[0].message.content == '{"minutes": 4}'
    )
    del wanted["json_schema"]["schema"]
    assert json.loads(ask(client, "pick 4", tools=openai.omit, response_format=wanted).choices[0].message.content)


@pytest.mark.parametrize("dialect", ["smollm", "compact"])
@pytest.mark.parametrize("words", ["It is lit.", ""])
def test_after_a_result_there_are_always_words_and_no_repeat(tiny_bundle, dialect, words):
    with serving(AnsweringModel(tiny_bundle(dialect), ANSWERS | {"": [DEN]}, words)) as client:
        request = {"role": "user", "content": "lamp on in the den and attic"}
        message = ask(client, request["content"]).choices[0].message
        results = [{"role": "tool", "tool_call_id": call.id, "content": "Lamp lit"} for call in message.tool_calls]
        choice = client.chat.completions.create(model="a", messages=[request, message, *results], tools=TOOLS).choices[
            0
        ]
    assert (choice.message.content, choice.message.tool_calls) == (
        words if dialect == "smollm" and words else "Lamp lit",
        None,
    )


@pytest.mark.parametrize("dialect", ["smollm", "compact"])
def test_traffic_in_the_shape_of_home_assistants(tiny_bundle, dialect):
    with serving(AnsweringModel(tiny_bundle(dialect), ANSWERS)) as client:
        for tools in (openai.omit, [{"type": "function", "function": tool("test_function")}]):
            assert ask(client, "What is the capital of France?", tools=tools, max_tokens=3).usage.completion_tokens <= 3
            assert list(ask(client, "What is the capital of France?", tools=tools, max_tokens=3, stream=True))
        for minute in (1, 2):
            system = {"role": "system", "content": "names: den\n" * 350 + f"It is 10:0{minute}."}
            response = ask(client, "den lamp on", [system], temperature=0.7, top_p=1.0, max_tokens=3000, user="abc")
            assert calls_in(response) == [DEN]
        assert response.usage.prompt_tokens - response.usage.prompt_tokens_details.cached_tokens < 128
        turns = [system, {"role": "user", "content": "den lamp on"}, response.choices[0].message]
        for data, error, words in [
            ({"speech": {}, "response_type": "action_done", "data": {"success": [], "failed": []}}, False, "Done."),
            ({"speech": {"plain": {"speech": "It is on", "extra_data": None}}}, False, "It is on"),
            ({"error": "MatchFailedError"}, True, "Sorry, that didn't work."),
        ]:
            result = {"role": "tool", "tool_call_id": "a", "content": json.dumps({"data": data, "error": error})}
            answer = client.chat.completions.create(model="a", messages=[*turns, result], tools=TOOLS)
            assert answer.choices[0].message.content == words


HI = [{"role": "user", "content": "hi"}]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"{nope", 400, "not valid JSON"),
        (b"\xff\xfe\x00", 400, "not valid JSON"),
        (b"[" * 100_000, 400, "not valid JSON"),
        ([], 400, "JSON object"),
        ({"messages": []}, 400, "at least one"),
        ({"messages": [{"role": "robot"}]}, 400, "Message 1"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url"}]}]}, 400, "only text"),
        ({"messages": HI, "max_tokens": 0}, 400, "at least 1"),
        ({"messages": HI, "stream": "yes"}, 400, "true or false"),
        ({"messages": HI, "n": 2}, 400, "one choice"),
        ({"messages": HI, "tool_choice": "required"}, 400, "no such tool"),
        ({"messages": HI, "tool_choice": 7}, 400, "tool_choice"),
        ({"messages": HI, "tools": [{"type": "web_search"}]}, 400, "only functions"),
        ({"messages": HI, "tools": [tool("a", v={"type": "wibble"})]}, 400, "Tool 'a'"),
        ({"messages": HI, "tools": ["\ud800"]}, 400, "needs a printable name"),
        ({"messages": [{"role": "user", "content": "q " * 9000}]}, 400, "too long"),
        (b" " * (limits.REQUEST_BYTES + 1), 413, "larger than"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_a_clear_error_and_the_server_goes_on(client, body, status, words):
    response = httpx2.post(
        at(client, "chat/completions"), content=body if isinstance(body, bytes) else json.dumps(body)
    )
    error = response.json()["error"]
    assert (response.status_code, error.keys()) == (status, {"message", "type", "param", "code"})
    assert words in error["message"]
    assert calls_in(ask(client, "den lamp on")) == [DEN]


def test_an_api_key(model):
    with serving(model, key="sesame") as client:
        assert calls_in(ask(client, "den lamp on")) == [DEN]
        with pytest.raises(openai.AuthenticationError):
            client.with_options(api_key="sesam").models.list()
        assert httpx2.post(at(client, "chat/completions"), json={}).status_code == 401
        assert httpx2.get(at(client, "/health")).json()["status"] == "ok"
        assert httpx2.get(at(client, "/v2")).json()["error"]["message"].startswith("Not Found")


def test_a_full_queue_answers_429(model):
    with serving(model, waiting=1) as client, ThreadPoolExecutor() as pool:
        model.gate.clear()
        admitted = [pool.submit(ask, client, "den lamp on") for _ in range(2)]
        wait_until(lambda: httpx2.get(at(client, "/health")).json()["requests"] == 2)
        with pytest.raises(openai.RateLimitError):
            ask(client, "den lamp on")
        model.gate.set()
        assert [calls_in(own.result()) for own in admitted] == [[DEN]] * 2


@pytest.mark.parametrize("streams", [False, True])
def test_a_disconnect_cancels_the_work(model, client, streams):
    model.gate.clear()
    body = json.dumps({"messages": [{"role": "user", "content": "den lamp on"}], "tools": TOOLS, "stream": streams})
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as connection:
        head = f"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        connection.sendall((head + body).encode())
        model.in_pass.wait()
    wait_until(lambda: model.ended)
    assert model.ended[0].reason == "truncated"
    model.gate.set()
    assert calls_in(ask(client, "den lamp on")) == [DEN]


def test_sixteen_clients_of_the_real_command_get_what_each_would_alone(real_bundle):
    requests = [json.loads(line)["query"] for line in (HOME / "dev.jsonl").read_text().splitlines()[::2]]
    with serve_command(real_bundle(), "--tools", HOME / "tools.py", "--port", 0, "--min-confidence", 0) as (port,):
        client = client_for(port)

        def answer(text):
            response = ask(client, text, tools=openai.omit, max_tokens=24)
            return calls_in(response), response.choices[0].message.content, response.hammer_edge["confidence"]

        with ThreadPoolExecutor(16) as pool:
            together = list(pool.map(answer, requests))
        assert together == list(map(answer, requests))
    assert len(requests) == 16
    assert any(calls for calls, *_ in together)


def test_a_port_in_use_is_reported(client, tiny_bundle, capsys):
    code, _, error = run_cli(capsys, "serve", tiny_bundle(), "--port", client.base_url.port)
    assert (code, "Cannot listen" in error) == (2, True)


@pytest.mark.browser
def test_the_page_shows_calls_and_treats_text_as_text(model, page):
    markup = "<img src=x onerror=document.title='run'>"
    model.answers[f"note {markup}"] = [Call("save_note", {"text": markup})]
    with serving(model, TOOLS, key="sesame") as client:
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(at(client, "/"))
        page.get_by_label("Request").fill(f"note {markup}")
        page.keyboard.press("Enter")
        page.get_by_text("API key is missing").wait_for()
        page.get_by_text("Tools and API key").click()
        page.get_by_label("API key").fill("sesame")
        page.get_by_role("button", name="Decide").click()
        page.get_by_text("confidence").wait_for()
        entry = page.locator("article").first.inner_text()
        assert all(url.startswith(at(client, "/")) for url in fetched)
    assert f'save_note {{"text": "{markup}"}}' in entry
    assert " ms" in entry
    assert (page.locator("img").count(), page.title()) == (0, "hammer-edge")
