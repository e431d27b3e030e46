"""From the model's calls to Home Assistant's intents, in made-up homes. The calls are given, so no model runs."""
# ruff: noqa: E501

import re
import string

import pytest

from hammer_edge import Call, ToolRegistry
from hammer_edge.home_assistant import plain_tools
from hammer_edge.home_assistant.built_in import all_tools, tools_for
from hammer_edge.home_assistant.dialogue import Butler, Memory, conclude, resume
from hammer_edge.home_assistant.home import Home, read_home
from hammer_edge.home_assistant.kinds import KINDS
from hammer_edge.home_assistant.steps import Situation, stock_phrases
from hammer_edge.home_assistant.vocabulary import _read
from hammer_edge.tools.registry import current_tools
from home_assistant.made_up import Labels, home_of
from home_assistant.tasks import KEPT_OUT, PRACTICE, read_plan
from home_assistant.tasks import read_home as read_tasks
from home_assistant.write_examples import EXAMPLES, apps, examples_text
from support import tool

# Each line: the turns, the speaker's room, the model's calls, and the intents or words that must come of them.
REQUESTS = {
    "terrace": """
Turn on the bedroom fan => turn_on(device="bedroom fan") => TurnOn fan.bedroom_fan
Turn on the bedroom fan => turn_on(device="fan") => TurnOn fan.bedroom_fan
Lock the smart lock => lock(device="smart lock") => TurnOn lock.smart_lock
turn off the lock => turn_off(device="lock") => ? Unlock Smart Lock?
turn off the lock || yes => turn_off(device="lock") => TurnOff lock.smart_lock
turn off the lock || no => turn_off(device="lock") => Okay, I won't.
open the garage door || yes => open(device="garage door") => TurnOn cover.garage_door
garage door to 100% => set_position(device="garage door", percent=100) => ? Open Garage Door?
garage door to 40% => set_position(device="garage door", percent=40) => Garage Door can't do that.
Shut the garage => close(device="garage") => TurnOff cover.garage_door
Put the reading light on => turn_on(device="reading light") => TurnOn light.floor_lamp
Kitchen lights off => turn_off(device="Kitchen lights") => TurnOff light.kitchen_light; TurnOff light.worktop_strip
Kitchen light off => turn_off(device="Kitchen light") => TurnOff light.kitchen_light
lights on in here @Bathroom => turn_on(device="lights", place="here") => TurnOn light.mirror_light
ceiling light on @Bedroom => turn_on(device="ceiling light") => TurnOn light.bedroom_ceiling_light
ceiling light on || the snug => turn_on(device="ceiling light") => TurnOn light.living_room_ceiling_light
bedside lamp on => turn_on(device="bedside lamp") => ? Which one: Left Bedside Lamp or Right Bedside Lamp?
bedside lamp on || the second one => turn_on(device="bedside lamp") => TurnOn light.right_bedside_lamp
lights on => turn_on(device="lights") => ? In which room?
Turn it on || the kettle => turn_on(device=...) => TurnOn switch.kettle
close the blinds upstairs => close(device="blinds", place="upstairs") => TurnOff cover.bedroom_blind
attic light on @Hall => turn_on(device="attic light") => I can't find anything called attic light.
secret light on => turn_on(device="secret light") => I can't find anything called secret light.
kettle off in ten minutes => turn_off(device="kettle") => I can only do that straight away.
floor lamp green => set_light(device="floor lamp", color="green") => LightSet light.floor_lamp color=green
Turn on the floor lamp at 20% => turn_on(device="floor lamp") => LightSet light.floor_lamp brightness=20
dim the mirror => adjust(setting="brightness", direction="down", device="mirror") => LightSet light.mirror_light brightness=30
Open the kitchen blind to 40% => open(device="kitchen blind") => SetPosition cover.kitchen_blind position=40
Stop the curtains => stop(device="curtains") => StopMoving cover.bay_curtains
Turn off the water => turn_off(device="water") => TurnOff valve.hose_valve
bedroom fan 70% => set_fan_speed(device="bedroom fan", percent=70) => FanSetSpeed fan.bedroom_fan percentage=70
heating to 21 @Bedroom => set_temperature(device="heating", degrees=21) => ClimateSetTemperature climate.thermostat temperature=21
heating to 50 => set_temperature(device="heating", degrees=50) => Thermostat only goes from 7 to 35.
volume 60 @Kitchen => set_volume(percent=60) => SetVolume media_player.kitchen_speaker volume_level=60
volume 60 @Hall => set_volume(percent=60) => ? Do you mean Kitchen Speaker?
TV down by 20 => adjust(setting="volume", direction="down", device="TV", amount=20) => SetVolumeRelative media_player.living_room_tv volume_step=-20
TV down to 20 => adjust(setting="volume", direction="down", device="TV", amount=20) => SetVolume media_player.living_room_tv volume_level=20
Pause => control_media(action="pause") => MediaPause media_player.kitchen_speaker
Carry on => control_media(action="resume") => MediaUnpause media_player.living_room_tv
Mute the telly => control_media(action="mute", device="telly") => MediaPlayerMute media_player.living_room_tv
Play Tomorrow @Kitchen => play_media(query="Tomorrow") => MediaSearchAndPlay media_player.kitchen_speaker search_query=Tomorrow
Vacuum the floor => vacuum(action="start") => VacuumStart vacuum.henry
Vacuum the bedroom => vacuum(action=..., place="bedroom") => VacuumCleanArea vacuum.henry area=bedroom
Send Mo home => vacuum(action="dock", device="Mo") => LawnMowerDock lawn_mower.mo
Add leeks => edit_list(action="add", item="leeks") => ? Which one: Jobs or Shopping List?
Add A and B to jobs => edit_list(action="add", item="A"); edit_list(action="add", item="B") => ListAddItem todo.jobs item=A; ListAddItem todo.jobs item=B
Remove tomatoes => edit_list(action="remove", item="tomatoes") => ListRemoveItem todo.shopping_list item=Tinned tomatoes
Start a timer => start_timer(length=...) => ? For how long?
Start a timer || an hour and a half => start_timer(length=...) => StartTimer hours=1 minutes=30
Cancel the 5 minute timer => control_timer(action="cancel", label="5 minute") => CancelTimer start_minutes=5
Cancel all the tea timers => control_timer(action="cancel all", label="tea") => CancelTimer name=tea
5 minutes off the tea => control_timer(action="cancel", label="tea", length="5 minutes") => Sorry, I'm not sure what you mean.
Is the front door open? => get_state(device="front door", state="open") => GetState binary_sensor.front_door state=open
Start the kettle => vacuum(action="start", device="kettle") => TurnOn switch.kettle
Start Henry in the shed => vacuum(action="start", device="Henry", place="shed") => I can't find anything called Henry (shed).
Henry back to base => vacuum(action="start", device="Henry", place="base") => VacuumReturnToBase vacuum.henry
Tick off the eggs => edit_list(action="remove", item="eggs") => ListCompleteItem todo.shopping_list item=Eggs
Remove the check off sheet => edit_list(action="remove", item="check off sheet", list="jobs") => I can't find check off sheet on Jobs.
Resume the TV => control_timer(action="resume", label="TV") => MediaUnpause media_player.living_room_tv
Pause the pasta => control_timer(action="pause", label="pasta") => PauseTimer name=pasta
Pause the timer => control_timer(action="pause") => PauseTimer
Don't turn off the kettle => turn_off(device="kettle") => Sorry, I'm not sure what you mean.
I don't like it, skip => control_media(action="next") => MediaNext media_player.kitchen_speaker
Good night => none => TurnOn script.good_night
Never mind => none => Nevermind
""",
    "ranch": """
bedroom light on || guest => turn_on(device="bedroom light") => TurnOn light.guest_bedroom_light
primary bedroom fan on => turn_on(device="primary bedroom fan") => TurnOn fan.master_bedroom_ceiling_fan
TV on => turn_on(device="TV") => TurnOn media_player.samsung_tv
garage light on => turn_on(device="garage light") => TurnOn light.garage_door_light
porch and string lights on => turn_on(device="porch and string lights") => TurnOn light.porch_light; TurnOn light.string_lights
family room lights off except the table lamp => turn_off(device="family room lights") => TurnOff light.can_lights; TurnOff light.tv_backlight
all lights off except the attic => turn_off(device="all lights", excluding="attic") => I can't find anything called the attic.
why fie booster on => turn_on(device="why fie booster") => TurnOn switch.wi_fi_booster
socket twelve on => turn_on(device="socket twelve") => TurnOn switch.socket_12
socket 7 on => turn_on(device="socket 7") => I can't find anything called socket 7.
Lock up => lock() => TurnOn lock.front_door_lock; TurnOn lock.garage_entry_lock
Unlock => unlock() => ? Which one: Front Door Lock or Garage Entry Lock?
Open the side gate => open(device="side gate") => ? Open Side Gate?
Ecobee to 70 Fahrenheit => set_temperature(device="Ecobee", degrees=70) => ClimateSetTemperature climate.ecobee temperature=21.0
Set the Sonos to 45 => set_light(device="Sonos", brightness=45) => SetVolume media_player.sonos_arc volume_level=45
Pause => control_media(action="pause") => ? Which one: Rec Room Speaker or Sonos Arc?
""",
    "altbau": """
Wohnzimmerlicht an => turn_on(device="Wohnzimmerlicht") => TurnOn light.leselampe; TurnOn light.wohnzimmer_deckenlampe
Licht im Bad aus => turn_off(device="Licht", place="Bad") => TurnOff light.spiegelleuchte
Schließe alle Rollläden => close(device="alle Rollläden") => TurnOff cover.rollladen_küche; TurnOff cover.rollladen_wohnzimmer
Öffne das Garagentor || ja => open(device="Garagentor") => TurnOn cover.garagentor
Luftfeuchtigkeit im Bad => get_temperature(device="Luftfeuchtigkeit") => GetState sensor.luftfeuchtigkeit_bad
Starte den Staubsauger => vacuum(action="start", device="Staubsauger") => VacuumStart vacuum.saugroboter
""",
}
HOMES = {name: home_of(read_tasks(name)[0]) for name in REQUESTS}


def situation_in(home, room=None, language="en"):
    return Situation(home, home.area_of({"device_id": room}), stock_phrases(language, ()))


def spelled(answer):
    intents = [
        [own.name.removeprefix("Hass"), own.entity and own.entity.id, *(f"{k}={v}" for k, v in own.slots.items())]
        for own in answer.intents
    ]
    return "; ".join(" ".join(filter(None, own)) for own in intents) or "? " * answer.is_question + answer.text


def converse(situation, turns, calls):
    model, memory = Labels(), Memory()
    for text in turns:
        model.calls, calls = calls, "none"
        answer = Butler(model, {}).answer(text, situation, memory)
        memory = answer.memory
    return answer


@pytest.mark.parametrize(
    ("name", "line"), [(name, line) for name, block in REQUESTS.items() for line in block.strip().splitlines()]
)
def test_a_request(name, line):
    words, calls, wanted = line.split(" => ")
    turns, _, room = words.partition(" @")
    situation = situation_in(HOMES[name], room, "de" if name == "altbau" else "en")
    assert spelled(converse(situation, turns.split(" || "), calls)) == wanted


@pytest.mark.parametrize("answer", ["sure?", "yes, the shed", "not yet", "the front door"])
def test_only_a_plain_yes_unlocks(answer):
    assert not converse(situation_in(HOMES["terrace"]), ["unlock", answer], "unlock()").intents


def test_only_tools_that_the_home_can_use_are_offered():
    assert set(tools_for(HOMES["terrace"])) == set(all_tools())
    lamp = home_of(read_plan({"Den": "light Lamp"}, {}))
    assert {"set_light", "start_timer"} <= set(tools_for(lamp))
    assert set(tools_for(lamp)).isdisjoint({"lock", "open", "vacuum", "set_volume", "edit_list"})


def test_a_large_home_has_the_same_tools_and_finds_its_things():
    things = "\n".join(f"light Spot {number}" for number in range(25))
    large, small = (home_of(read_plan({f"Wing {own}": things for own in range(rooms)}, {})) for rooms in (40, 1))
    assert tools_for(large) is tools_for(small)
    answer = converse(situation_in(large, "Wing 31"), ["spot seven on"], 'turn_on(device="spot seven")')
    assert spelled(answer) == "TurnOn light.wing_31_spot_7"


def test_an_area_comes_from_the_entity_then_its_device_then_that_ones_parent():
    areas = [{"area_id": name, "name": name} for name in ("attic", "den")]
    devices = [{"id": "strip", "area_id": "den"}, {"id": "outlet", "parent_device_id": "strip"}]
    entries = {"light.a": {"area_id": "attic", "device_id": "strip"}, "light.b": {"device_id": "outlet"}}
    states = [{"entity_id": key, "attributes": {}} for key in entries]
    home = read_home(set(entries), states, [], areas, devices, entries, {})
    assert [own.area.id for own in home.entities.values()] == ["attic", "den"]


@pytest.mark.parametrize(
    ("is_linked", "room", "call", "reply", "wanted"),
    [
        (True, "Kitchen", Call("HassSetVolume", {"volume_level": 5}), None, "SetVolume .* area=kitchen"),
        (True, None, Call("HassMediaPause"), None, r"\? Which one"),
        (False, None, Call("HassMediaNext"), "the den", "MediaNext area=den"),
        (False, None, Call("HassTurnOff", {"name": "lock"}), None, r"TurnOff name=lock domain=(?!.*lock)"),
        (False, None, Call("HassSetPosition", {"name": "gate", "position": 100}), None, r"\? Open gate"),
        (True, None, Call("HassTurnOn", {"name": "reading light"}), None, "TurnOn light.floor_lamp"),
        (True, None, Call("HassSetPosition", {"name": "Garage Door", "position": 100}), "yes", "TurnOn cover.garage"),
        (True, None, Call("HassStartTimer"), "ten minutes", "StartTimer minutes=10"),
    ],
)
def test_calls_of_the_released_tools_are_made_safe(is_linked, room, call, reply, wanted):
    situation = situation_in(HOMES["terrace"] if is_linked else Home(), room)
    released = next(own for own in current_tools(plain_tools.plain_tools()) if own.name == call.name)
    answer = conclude(plain_tools.steps_for(call, released, situation), Memory())
    if reply:
        assert answer.is_question
        answer = resume(reply, situation, answer.memory)
    assert re.match(wanted, spelled(answer))


@pytest.mark.parametrize("home", [HOMES["terrace"], Home()])
def test_a_tool_that_takes_any_name_asks_before_it_unlocks(home):
    (own,) = current_tools(ToolRegistry([tool("HassTurnOff", name={"type": "string"})]))
    steps = plain_tools.steps_for(Call(own.name, {"name": "Smart Lock"}), own, situation_in(home))
    assert spelled(conclude(steps, Memory())) == "? Unlock Smart Lock?"


def test_the_corpus_teaches_these_very_tools_and_gives_their_examples():
    built_in = {own.name: own.schema() for own in current_tools(all_tools())}
    assert all(own.schema() == built_in[name] for app in apps() for name, own in app.tools.items())
    is_current = EXAMPLES.read_text(encoding="utf-8") == examples_text()
    assert is_current, "Run tests/home_assistant/write_examples.py."


def test_there_are_enough_tasks():
    assert sum(len(read_tasks(name)[1]) for name in (*PRACTICE, *KEPT_OUT)) >= 300


@pytest.mark.parametrize("code", ["de", "es", "fr", "it", "nl"])
def test_each_language_has_what_english_has(code):
    def fields(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    own, english = _read(code), _read("en")
    needed = list(english["sentences"])
    assert set(own["kinds"]) <= KINDS
    assert (set(own["words"]), set(own["templates"])) == (set(english["words"]), set(english["templates"]))
    assert set(own["sentences"]) >= set(needed[: needed.index("turned_on")])
    assert all(fields(text) <= fields(english["sentences"][key]) for key, text in own["sentences"].items())
