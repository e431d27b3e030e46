"""The intent that does a thing to one entity, in the form that Home Assistant's handlers expect."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hammer_edge.home_assistant.home import Entity
from hammer_edge.home_assistant.steps import Intent

SWITCHED = ("light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean")
ALSO_SWITCHED = ("water_heater", "siren", "remote", "automation", "script")
ONLY_STARTED = ("scene", "button", "input_button")
OPENED = ("cover", "valve")
ROBOTS = ("vacuum", "lawn_mower")

_KELVIN = {"warm white": 2700, "cool white": 6000}
_COLOR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_ROBOT_INTENTS = {
    ("vacuum", "start"): "HassVacuumStart",
    ("vacuum", "dock"): "HassVacuumReturnToBase",
    ("lawn_mower", "start"): "HassLawnMowerStartMowing",
    ("lawn_mower", "dock"): "HassLawnMowerDock",
}
# For each action: its intent, the feature that it needs, and the sentence that reports it.
_MEDIA = {
    "pause": ("HassMediaPause", "pause", "paused"),
    "resume": ("HassMediaUnpause", None, "resumed"),
    "next": ("HassMediaNext", "next", "skipped"),
    "previous": ("HassMediaPrevious", "previous", "went_back"),
    "mute": ("HassMediaPlayerMute", "mute", "muted"),
    "unmute": ("HassMediaPlayerUnmute", "mute", "unmuted"),
}
_NEED_PLAYING = ("pause", "next", "previous")
# For each domain that has a level in percent: its intent, its slot, and the feature that it needs.
_LEVELS = {
    "fan": ("HassFanSetSpeed", "percentage", "speed"),
    "media_player": ("HassSetVolume", "volume_level", "volume"),
    "humidifier": ("HassHumidifierSetpoint", "humidity", None),
    "cover": ("HassSetPosition", "position", "position"),
    "valve": ("HassSetPosition", "position", "position"),
}
LEVELLED = ("light", *_LEVELS)
# Steps that a person notices, for a request that gives no amount.
_PERCENT_STEP = 20
_DEGREE_STEP = 1
_DIMMED_PERCENT = 30


class Deed(NamedTuple):
    """`sentence` is the key of the reply. With no intent, the reply says why the thing cannot be done."""

    intent: Intent | None
    sentence: str
    fields: Mapping[str, Any] = {}


Action = Callable[[Entity], Deed]
_UNABLE = Deed(None, "unable")


def opens(intent: Intent, domain: str) -> bool:
    """Whether the intent would let someone in, if it reached a way in of this domain."""
    if domain in ("switch", "input_boolean"):  # A relay may open a door either way.
        return intent.name in ("HassTurnOn", "HassTurnOff", "HassToggle")
    opening = "HassTurnOff" if domain == "lock" else "HassTurnOn"
    return intent.name in (opening, "HassToggle") or bool(intent.slots.get("position"))


def switch(entity: Entity, is_on: bool) -> Deed:
    """To Home Assistant, on also means open and locked."""
    if entity.domain in ROBOTS:
        return drive(entity, "start" if is_on else "dock")
    if entity.domain == "media_player" and not entity.supports("on" if is_on else "off"):
        return control(entity, "resume" if is_on else "pause")
    if entity.domain in ONLY_STARTED and not is_on:
        return _UNABLE
    sentences = {"lock": ("unlocked", "locked"), **dict.fromkeys(OPENED, ("closing", "opening"))}
    sentences |= dict.fromkeys((*ONLY_STARTED, "script"), ("turned_off", "started"))
    sentence = sentences.get(entity.domain, ("turned_off", "turned_on"))[is_on]
    return Deed(Intent("HassTurnOn" if is_on else "HassTurnOff", {}, entity), sentence)


def open_up(entity: Entity, is_open: bool) -> Deed:
    return switch(entity, is_open != (entity.domain == "lock"))


def stop(entity: Entity) -> Deed:
    if entity.domain in OPENED:
        is_flowing = entity.domain == "valve" and entity.state not in ("opening", "closing")
        if not is_flowing:
            return Deed(Intent("HassStopMoving", {}, entity), "stopped") if entity.supports("stop") else _UNABLE
    return control(entity, "pause") if entity.domain == "media_player" else switch(entity, False)


def drive(entity: Entity, action: str) -> Deed:
    if not entity.supports(action):
        return _UNABLE
    return Deed(
        Intent(_ROBOT_INTENTS[entity.domain, action], {}, entity), "started" if action == "start" else "docking"
    )


def control(entity: Entity, action: str) -> Deed:
    name, feature, sentence = _MEDIA[action]
    if feature and not entity.supports(feature):
        return _UNABLE
    if action in _NEED_PLAYING and entity.state not in ("playing", None):
        return Deed(None, "not_playing")
    return Deed(Intent(name, {}, entity), sentence)


def play(entity: Entity, query: str) -> Deed:
    intent = Intent("HassMediaSearchAndPlay", {"search_query": query}, entity)
    return Deed(intent, "playing", {"value": query}) if entity.supports("search") else _UNABLE


def set_level(entity: Entity, percent: float) -> Deed:
    percent = round(percent)
    if entity.domain == "light":
        return set_light(entity, percent)
    if entity.domain not in _LEVELS:
        return _UNABLE
    name, slot, feature = _LEVELS[entity.domain]
    if entity.domain in OPENED and percent in (0, 100):  # Not every cover has positions, but all of them open.
        return switch(entity, percent > 0)
    if feature and not entity.supports(feature):
        return switch(entity, percent > 0) if percent in (0, 100) and entity.domain != "media_player" else _UNABLE
    return Deed(Intent(name, {slot: percent}, entity), "set", {"value": f"{percent}%"})


def set_light(entity: Entity, brightness: int | None, color: str | None = None, kelvin: int | None = None) -> Deed:
    modes = set(entity.attributes.get("supported_color_modes") or ("color_temp", "rgb"))
    slots: dict[str, Any] = {} if brightness is None else {"brightness": brightness}
    if modes == {"onoff"}:
        return switch(entity, brightness > 0) if brightness in (0, 100) else _UNABLE
    if kelvin or color in _KELVIN:
        slots["temperature"] = kelvin or _KELVIN[str(color)]
    elif color:
        slots["color"] = color
    needed = {"color_temp", *_COLOR_MODES} if "temperature" in slots or color == "white" else _COLOR_MODES
    if (color or kelvin) and not modes & needed:
        return _UNABLE
    parts = [color, f"{kelvin} K" if kelvin else None, None if brightness is None else f"{brightness}%"]
    value = ", ".join(filter(None, parts))
    return Deed(Intent("HassLightSet", slots, entity), "set", {"value": value})


def set_temperature(entity: Entity, degrees: float) -> Deed:
    if entity.domain != "climate":
        return set_level(entity, degrees) if 0 <= degrees <= 100 else _UNABLE
    if not entity.supports("temperature"):
        return _UNABLE
    lowest, highest = entity.attributes.get("min_temp", degrees), entity.attributes.get("max_temp", degrees)
    if not lowest <= degrees <= highest:
        return Deed(None, "out_of_range", {"lowest": lowest, "highest": highest})
    return Deed(
        Intent("HassClimateSetTemperature", {"temperature": degrees}, entity), "set", {"value": f"{degrees:g}°"}
    )


def adjust(entity: Entity, sign: int, amount: float | None) -> Deed:
    """Home Assistant has a relative intent only for volume. The others start from the last state that it reported."""
    attributes = entity.attributes
    if entity.domain == "media_player":
        if not (entity.supports("volume") or (amount is None and entity.supports("volume_step"))):
            return _UNABLE
        step = ("up" if sign > 0 else "down") if amount is None else sign * min(100, round(amount))
        return Deed(Intent("HassSetVolumeRelative", {"volume_step": step}, entity), "louder" if sign > 0 else "quieter")
    if entity.domain == "climate":
        target = attributes.get("temperature")
        return _UNABLE if target is None else set_temperature(entity, target + sign * (amount or _DEGREE_STEP))
    if entity.state is None:
        return _UNABLE
    if entity.domain == "light":
        now = (attributes.get("brightness") or 0) / 255 * 100
        if not now and sign < 0:
            return set_level(entity, _DIMMED_PERCENT)
        return set_level(entity, min(100, max(1, now + sign * (amount or _PERCENT_STEP))))
    key = {"fan": "percentage", "humidifier": "humidity"}.get(entity.domain, "current_position")
    change = amount or max(_PERCENT_STEP, attributes.get("percentage_step") or 0)
    return set_level(entity, min(100, max(0, int((attributes.get(key) or 0) + sign * change))))
