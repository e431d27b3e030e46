"""The general model against a real Home Assistant, which `make test-home-assistant` installs."""

import asyncio
import functools

import pytest

from answering import AnsweringModel
from hammer_edge import Assistant, Call, ToolRegistry
from hammer_edge.home_assistant.built_in import all_tools
from hammer_edge.home_assistant.link import HomeLink
from hammer_edge.home_assistant.plain_tools import fill_enums, plain_tools
from hammer_edge.serve.listening import serving_wyoming
from hammer_edge.serve.turns import Turns
from hammer_edge.serve.wyoming import Agent
from home_assistant.playing import running_house
from home_assistant.tasks import read_home
from serving import running
from support import run_cli

pytestmark = pytest.mark.home_assistant

PLAN, TASKS = read_home("terrace")
# For each built-in tool, how some of the tasks that need it begin. The model may miss one of them, but not all.
BEGINNINGS = {
    "turn_on": ("Turn on the bedroom fan", "Switch the kitchen"),
    "turn_off": ("turn off the lock", "Turn off the bedside"),
    "open": ("open the garage", "Open the hose"),
    "close": ("Close the", "Shut the"),
    "lock": ("Lock the",),
    "unlock": ("Unlock the smart",),
    "stop": ("Stop the",),
    "set_light": ("Dim the", "Make the worktop"),
    "set_position": ("Set the kitchen blind",),
    "set_fan_speed": ("Set the bedroom fan",),
    "set_volume": ("Set the volume",),
    "set_temperature": ("Set the heating",),
    "adjust": ("Turn it up", "Make the mirror", "Turn the kitchen speaker"),
    "control_media": ("Pause the music", "Next song"),
    "play_media": ("Play Nina",),
    "vacuum": ("Send the vacuum", "Start Henry"),
    "mower": ("Start mowing", "Send the mower"),
    "edit_list": ("put leeks", "Remove tomatoes"),
    "start_timer": ("Set a timer", "Start a timer"),
    "control_timer": ("Cancel the tea", "Pause my timer"),
    "get_state": ("Is the", "What is on"),
    "get_temperature": ("How warm", "What's the temperature"),
    "get_weather": ("What's the weather",),
    "get_time": ("What's the time",),
    "get_date": ("What is the date",),
    "broadcast": ("Announce",),
}


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with running_house(tmp_path_factory.mktemp("house")) as own:
        own.furnish(PLAN)
        yield own


def check_every_tool(house, agent):
    assert set(BEGINNINGS) == set(all_tools())
    missed = {}
    for name, beginnings in BEGINNINGS.items():
        outcomes = missed[name] = []
        for task in (own for own in TASKS if own.turns[0].startswith(beginnings)):
            outcomes.append(house.play(agent, task))
            if outcomes[-1].is_right:
                del missed[name]
                break
    assert not missed


def test_every_built_in_tool_over_wyoming(house, general_bundle):
    with house.served_by(general_bundle, "--threads", 1) as agent:
        check_every_tool(house, agent)
        assert all(house.play(agent, task).changes == {} for task in TASKS if not task.wanted)

        house.ask("config/entity_registry/update", entity_id="light.mirror_light", name="Lighthouse")
        house.say(agent, "Turn on the lighthouse")
        house.ask("config/entity_registry/update", entity_id="light.mirror_light", name=None)
        assert "on" in house.test("facts")["Mirror Light"]


def test_every_built_in_tool_through_its_own_openai_client(house, general_bundle):
    with house.chatting_with(general_bundle, "--threads", 1) as agent:
        check_every_tool(house, agent)


def test_exposed_names_are_written_out_for_tuning(house, tiny_bundle, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("HOME_ASSISTANT_TOKEN", house.token)
    path = tmp_path / "tools.json"
    assert run_cli(capsys, "serve", tiny_bundle(), "--home-assistant", house.url, "--write-tools", path)[0] == 0
    tools = {own["function"]["name"]: own for own in ToolRegistry.from_file(path).schemas()}
    name = tools["HassTurnOn"]["function"]["parameters"]["properties"]["name"]
    assert name["x-aliases"] == {"Floor Lamp": ["reading light"]}
    assert "Secret Light" not in name["enum"]
    area = tools["turn_on_room_lights"]["function"]["parameters"]["properties"]["area"]
    assert area["x-aliases"] == {"Living Room": ["snug"]}
    assert tools["unlock"]["x-confirm"]


def test_a_tools_file_written_against_the_released_tools(house, tiny_bundle):
    template = "{{ states('light.secret_light') }}"
    answers = {
        "turn on the reading light": [Call("HassTurnOn", {"name": "reading light"})],
        "state of the kettle": [Call("HassGetState", {"name": "Kettle"})],
        "lock the smart lock": [Call("lock", {"name": "Smart Lock"})],
        "unlock the smart lock": [Call("unlock", {"name": "Smart Lock"})],
        f"echo {template}": [Call("echo", {"words": template})],
    }
    model, tools = AnsweringModel(tiny_bundle("compact"), answers), plain_tools()
    for name in {*tools} - {call.name for calls in answers.values() for call in calls}:
        tools.remove(name)  # The tiny model takes a token for every letter.
    echo = {"name": "echo", "parameters": {"words": {"type": "string"}}, "x-reply": "{words}"}
    tools.add_schema(echo | {"x-intent": {"name": "HassNevermind"}})
    new_assistant = functools.partial(Assistant, model, tools, min_confidence=0, grounding=False)
    link = HomeLink(house.url, house.token, functools.partial(fill_enums, tools))
    asyncio.run(link.refresh())
    agent = Agent(tools, new_assistant, Turns(8), "tiny", link)
    house.test("reset", active=[], timers=[])
    with running(lambda bound: serving_wyoming(agent, bound, False)) as port:
        say = functools.partial(house.say, house.add_agent("wyoming", {"host": "127.0.0.1", "port": port}))
        say("turn on the reading light")
        assert "on" in house.test("facts")["Floor Lamp"]
        assert say("state of the kettle")["text"] == "Kettle is off."
        say("lock the smart lock")
        question = say("unlock the smart lock")
        assert (question["continue_conversation"], house.test("facts")["Smart Lock"]) == (True, ["locked"])
        say("yes", conversation_id=question["conversation_id"])
        assert house.test("facts")["Smart Lock"] == ["unlocked"]
        assert say(f"echo {template}")["text"] == "(( states('light.secret_light') ))"
