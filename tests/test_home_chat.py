"""Chat requests with Home Assistant's own tools and prompt. The model's calls are given."""

import json
import threading

import pytest

from hammer_edge import ToolRegistry
from hammer_edge.home_assistant.dialogue import Butler
from hammer_edge.home_assistant.overview import read_overview
from hammer_edge.home_assistant.steps import stock_phrases
from hammer_edge.serve.chat_request import read_request
from hammer_edge.serve.home_completion import HomeCompleter
from home_assistant.made_up import Labels
from support import tool

HEADING = "Static Context: An overview of the areas and the devices in this smart home:\n"
THINGS = [
    ("Ceiling", "light", "Den, snug", ""),
    ("Ceiling", "light", "Hall", ""),
    ("Left bay", "cover", "Hall", "  state: closed\n  attributes:\n    device_class: garage\n"),
    ("Back door", "lock", "Hall", "  state: locked\n"),
    ("Radio", "media_player", "Den, snug", "  state: playing\n"),
    ("Sonos", "media_player", "Hall", "  state: idle\n"),
]
NAMING = {key: {} for key in ("name", "area", "floor", "domain")}
TOOLS = [
    *(tool(f"intent__{name}", **NAMING) for name in ("HassTurnOn", "HassTurnOff")),
    tool("media_player__HassMediaPause", **NAMING),
    *(tool(f"media_player__{name}", player_name={}) for name in ("search_media", "play_media")),
    tool("homeassistant__GetLiveContext"),
    tool("script__bed_time"),
]
DONE = {"data": {"response_type": "action_done"}, "error": False}


def listing(has_states):
    records = (f"- names: {a}\n  domain: {b}\n  areas: {c}\n{state * has_states}" for a, b, c, state in THINGS)
    return HEADING + "".join(records)


class Chat:
    """Runs calls as Home Assistant does, until it gets words."""

    def __init__(self, **results):
        self.model, phrases = Labels(), stock_phrases("en", ())
        usual = (self.model, ToolRegistry(), {}, phrases.language, phrases)
        self.completer = HomeCompleter(Butler(self.model, {}), stock_phrases, None, *usual)
        self.results = {"GetLiveContext": {"data": {"result": listing(True)}, "error": False}} | results
        self.messages = [{"role": "system", "content": f"Be brief.\n{listing(False)}\nAlways call the tools."}]

    def say(self, text, calls="none"):
        self.model.calls, made = calls, []
        self.messages.append({"role": "user", "content": text})
        for _ in range(4):
            request = read_request(json.dumps({"messages": self.messages, "tools": TOOLS}).encode())
            completion = self.completer.complete(request, lambda _: None, threading.Event())
            written = [{"function": {"name": own.name, "arguments": own.arguments}} for own in completion.calls]
            self.messages.append({"role": "assistant", "content": completion.text, "tool_calls": written})
            if not written:
                return made, completion.text
            for call in completion.calls:
                made.append((name := call.name.partition("__")[2], call.arguments))
                self.messages.append({"role": "tool", "content": json.dumps(self.results.get(name, DONE))})
        raise AssertionError(made)


def test_names_are_sent_as_the_prompt_has_them():
    made, text = Chat().say("Turn on the light in the snug", 'turn_on(device="light", place="snug")')
    assert made == [("HassTurnOn", {"name": "Ceiling", "domain": ["light"], "area": "Den"})]
    assert text == "Turned on Ceiling."
    assert Chat().say("Run bed time")[0] == [("bed_time", {})]


def test_unlocking_waits_for_this_clients_yes():
    chat = Chat()
    assert chat.say("Unlock the rear door", 'unlock(device="rear door")') == ([], "Unlock Back door?")
    asked = list(chat.messages)
    chat.messages[-1] = {"role": "assistant", "content": "Shall I sing?"}
    assert chat.say("yes")[0] == []
    chat.messages = asked
    assert chat.say("yes")[0] == [("HassTurnOff", {"name": "Back door", "domain": ["lock"]})]


def test_states_are_looked_up_where_they_matter():
    look = ("GetLiveContext", {})
    pause = ("HassMediaPause", {"name": "Radio", "domain": ["media_player"]})
    assert Chat().say("Pause the music", 'control_media(action="pause")')[0] == [look, pause]
    assert Chat().say("Open the left bay", 'open(device="left bay")') == ([look], "Open Left bay?")
    assert Chat().say("Is the door locked?", 'get_state(device="door", state="locked")') == (
        [look],
        "Back door is locked.",
    )


def test_a_floor_is_left_to_home_assistant():
    words = "Turn off the lights on the top floor", 'turn_off(device="lights", place="top floor")'
    assert Chat().say(*words)[0] == [("HassTurnOff", {"domain": ["light"], "floor": "top floor"})]
    assert Chat(HassTurnOff={"error": True}).say(*words)[1] == "I can't find anything called top floor."


def test_the_first_result_of_a_search_is_played():
    song = {"media_content_id": "7", "media_content_type": "music"}
    chat = Chat(search_media={"data": {"results": [{"can_play": False}, song | {"can_play": True}]}})
    words = "Play jazz on the radio", 'play_media(query="jazz", device="radio")'
    assert chat.say(*words)[0][1:] == [("play_media", song | {"player_name": "Radio"})]
    assert Chat(search_media={"data": {"results": []}}).say(*words)[1] == "Sorry, that didn't work."


@pytest.mark.parametrize("result", [{"error": True}, {"data": {"response_type": "error"}}, [], {"speech_slots": 7}])
def test_a_failure_is_not_reported_as_done(result):
    assert Chat(HassTurnOn=result).say("Lock the door", "lock()")[1] == "Sorry, that didn't work."


def test_records_that_cannot_be_read_are_passed_over():
    broken = "- 7\n- names: [\n- {names: {a: b}, domain: light}\n- names: 'on'\n  domain: fan\n  attributes: 3\n"
    assert [own.names for own in read_overview(HEADING + broken).values()] == [("on",)]
