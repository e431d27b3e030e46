"""Against a real Home Assistant, which `make test-home-assistant` installs."""

import asyncio
import functools
import json
import subprocess

import httpx2
import pytest
from websockets.sync.client import connect

from answering import AnsweringModel
from hammer_edge import Assistant, Call, HammerEdgeError, ToolRegistry
from hammer_edge.serve.home import Home, built_in_tools
from hammer_edge.serve.listening import serving_wyoming
from hammer_edge.serve.turns import Turns
from hammer_edge.serve.wyoming import Agent
from serving import free_port, running, serving_chat, wait_until
from support import ROOT, run_cli

pytestmark = pytest.mark.home_assistant


class House:
    def __init__(self, port, token):
        self.url, self.token = f"http://127.0.0.1:{port}", token
        self.api = httpx2.Client(base_url=self.url, headers={"Authorization": f"Bearer {token}"}, timeout=120)

    def state(self, entity):
        return self.api.get(f"/api/states/{entity}").json()["state"]

    def add_agent(self, integration, *forms):
        """Through the integration's own set-up dialogue. Returns a function that talks to the new agent."""

        def agents():
            return {
                own["entity_id"] for own in self.api.get("/api/states").json() if "conversation." in own["entity_id"]
            }

        known, step = agents(), self.api.post("/api/config/config_entries/flow", json={"handler": integration}).json()
        for form in forms:
            step = self.api.post(f"/api/config/config_entries/flow/{step['flow_id']}", json=form).json()
        assert step.get("type") == "create_entry", step
        wait_until(lambda: agents() - known)
        return functools.partial(self._say, (agents() - known).pop())

    def _say(self, agent, text, **ids):
        with connect(f"ws{self.url[4:]}/api/websocket", proxy=None) as own:
            for message in (
                {"type": "auth", "access_token": self.token},
                {"id": 1, "type": "conversation/process", "text": text, "agent_id": agent, **ids},
            ):
                own.recv()
                own.send(json.dumps(message))
            result = json.loads(own.recv())["result"]
        return result | {"text": result["response"]["speech"].get("plain", {}).get("speech")}


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    port = free_port()
    command = [ROOT / ".cache/home-assistant/bin/python", ROOT / "tests/home_assistant/house.py"]
    with subprocess.Popen([*command, tmp_path_factory.mktemp("house"), str(port)], stdout=subprocess.PIPE) as process:
        try:
            yield House(port, json.loads(process.stdout.readline()))
        finally:
            process.kill()


def test_exposed_names_are_written_out_for_tuning(house, tiny_bundle, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("HOME_ASSISTANT_TOKEN", house.token)
    assert (
        run_cli(capsys, "serve", tiny_bundle(), "--home-assistant", house.url, "--write-tools", tmp_path / "t.json")[0]
        == 0
    )
    tools = {own["function"]["name"]: own for own in ToolRegistry.from_file(tmp_path / "t.json").schemas()}
    name = tools["HassTurnOn"]["function"]["parameters"]["properties"]["name"]
    assert (name["enum"], name["x-aliases"]) == (["Ceiling", "Floor lamp"], {"Floor lamp": ["reading light"]})
    assert tools["turn_on_room_lights"]["function"]["parameters"]["properties"]["area"]["x-aliases"] == {
        "Den": ["snug"]
    }
    assert tools["unlock"]["x-confirm"]


def test_a_wrong_token(house):
    with pytest.raises(HammerEdgeError, match="refused the token"):
        asyncio.run(Home(house.url, "wrong", built_in_tools()).refresh())


def test_as_its_wyoming_conversation_agent(house, tiny_bundle):
    template = "{{ states('light.secret') }}"
    answers = {
        "turn on the reading light": [Call("HassTurnOn", {"name": "reading light"})],
        "lights on": [Call("turn_on_room_lights", {"area": "Den"})],
        "state of the ceiling": [Call("HassGetState", {"name": "Ceiling"})],
        "ceiling and floor lamp off": [Call("HassTurnOff", {"name": name}) for name in ("Ceiling", "Floor lamp")],
        "unlock the front door": [Call("unlock", {"name": "Front door"})],
        "tell the time": [Call("HassGetCurrentTime")],
        f"echo {template}": [Call("echo", {"words": template})],
    }
    model, tools = AnsweringModel(tiny_bundle("compact"), answers), built_in_tools()
    for name in {*tools} - {call.name for calls in answers.values() for call in calls}:
        tools.remove(name)  # The tiny model takes a token for every letter.
    tools.add_schema(
        {
            "name": "echo",
            "parameters": {"words": {"type": "string"}},
            "x-reply": "{words}",
            "x-intent": {"name": "HassNevermind"},
        }
    )
    home = Home(house.url, house.token, tools)
    asyncio.run(home.refresh())
    agent = Agent(tools, functools.partial(Assistant, model, tools), Turns(8), "tiny", home)
    with running(lambda bound: serving_wyoming(agent, bound, False)) as port:
        say = house.add_agent("wyoming", {"host": "127.0.0.1", "port": port})
        assert (say("turn on the reading light")["text"], house.state("light.floor_lamp")) == (
            "Turned on Floor lamp.",
            "on",
        )
        assert say("lights on")["text"] == "Which room?"
        assert say("lights on", satellite_id="sensor.satellite")["text"] == "Turned on the Attic lights."
        assert say("state of the ceiling")["text"] == "Ceiling is on."
        say("ceiling and floor lamp off")
        assert house.state("light.ceiling") == house.state("light.floor_lamp") == "off"
        question = say("unlock the front door")
        assert (question["continue_conversation"], house.state("lock.front_door")) == (True, "locked")
        say("yes", conversation_id=question["conversation_id"])
        assert house.state("lock.front_door") == "unlocked"
        assert say("tell the time")["text"][:-1].replace(":", "").removeprefix("It is ").isdigit()
        assert say(f"echo {template}")["text"] == "(( states('light.secret') ))"
        assert say("good evening")["response"]["data"] == {"code": "no_intent_match"}


def test_through_its_own_openai_client(house, real_bundle):
    model = AnsweringModel(real_bundle("int4", "compact"))

    def decide(query, tools, decide=model.decide, **settings):
        names = [name for name in tools if name.endswith("HassTurnOn")]
        model.answers["turn on the ceiling"] = [Call(name, {"name": "Ceiling"}) for name in names]
        return decide(query, tools, **settings)

    model.decide = decide
    with serving_chat(model) as port:
        say = house.add_agent("llama_cpp", {"base_url": f"http://127.0.0.1:{port}/v1"}, {"chat_model": "tiny"})
        assert (say("turn on the ceiling")["text"], house.state("light.ceiling")) == ("Done.", "on")
