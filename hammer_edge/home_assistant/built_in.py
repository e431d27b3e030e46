"""The built-in tools: which of them a home can use, and what carries out each."""

import functools
from collections.abc import Callable, Sequence
from functools import partial
from importlib import resources

from hammer_edge.home_assistant import devices, errands, reports
from hammer_edge.home_assistant.actions import OPENED, ROBOTS
from hammer_edge.home_assistant.home import Home
from hammer_edge.home_assistant.mending import mended
from hammer_edge.home_assistant.requests import Request, can_ask_for
from hammer_edge.home_assistant.steps import Refuse, Situation, Step
from hammer_edge.tools.registry import ToolRegistry, current_examples, current_tools, registry_of

Handler = Callable[[Request, Situation], Sequence[Step]]

_PLAYERS = ("media_player",)
# For each tool in tools.yaml: its handler, and the domains of which a home must have one to be offered it.
_TOOLS: dict[str, tuple[Handler, tuple[str, ...]]] = {
    "turn_on": (partial(devices.turn, is_on=True), ()),
    "turn_off": (partial(devices.turn, is_on=False), ()),
    "open": (partial(devices.open_or_close, is_open=True), OPENED),
    "close": (partial(devices.open_or_close, is_open=False), OPENED),
    "lock": (partial(devices.lock_or_unlock, is_open=False), ("lock",)),
    "unlock": (partial(devices.lock_or_unlock, is_open=True), ("lock",)),
    "stop": (devices.stop, (*OPENED, *ROBOTS)),
    "set_light": (devices.set_light, ("light",)),
    "set_position": (partial(devices.set_percent, domains=OPENED), OPENED),
    "set_fan_speed": (partial(devices.set_percent, domains=("fan",)), ("fan",)),
    "set_volume": (partial(devices.set_percent, domains=_PLAYERS), _PLAYERS),
    "set_temperature": (devices.set_temperature, ("climate",)),
    "adjust": (devices.adjust, ("light", "fan", "climate", *_PLAYERS)),
    "control_media": (devices.control_media, _PLAYERS),
    "play_media": (devices.play_media, _PLAYERS),
    "vacuum": (partial(devices.drive, domain="vacuum"), ("vacuum",)),
    "mower": (partial(devices.drive, domain="lawn_mower"), ("lawn_mower",)),
    "edit_list": (errands.edit_list, ("todo",)),
    "start_timer": (errands.start_timer, ()),
    "control_timer": (errands.control_timer, ()),
    "get_state": (reports.get_state, ()),
    "get_temperature": (reports.get_temperature, ("climate", "sensor")),
    "get_weather": (reports.get_weather, ("weather",)),
    "get_time": (partial(reports.get_clock, part="time"), ()),
    "get_date": (partial(reports.get_clock, part="date"), ()),
    "broadcast": (errands.broadcast, ("assist_satellite",)),
}

# The tools that tell of entities, and those that have nothing to do with a device's state.
REPORTS = ("get_state", "get_temperature", "get_weather")
ERRANDS = ("edit_list", "start_timer", "control_timer", "broadcast", "get_time", "get_date")


@functools.cache
def all_tools() -> ToolRegistry:
    folder = resources.files(__package__)
    with resources.as_file(folder / "tools.yaml") as path, resources.as_file(folder / "examples.jsonl") as examples:
        tools = ToolRegistry.from_file(path)
        tools.add_examples(examples)
    return tools


def tools_for(home: Home) -> ToolRegistry:
    """They hold no names, so the prompt is as long for a palace as for a flat, and stays cached when a name changes."""
    domains = {entity.domain for entity in home.entities.values()}
    domains |= {"todo"} if home.has_shopping_list else set()
    domains |= {"assist_satellite"} if home.can_broadcast else set()
    return _only(tuple(name for name, (_, needed) in _TOOLS.items() if not needed or domains.intersection(needed)))


def plan(request: Request, situation: Situation) -> Sequence[Step]:
    request = mended(request, situation)
    (tool,) = current_tools(_only((request.tool,)))
    # A handler knows better than the model whether "it" names a device.
    required = [key for key in tool.parameters.get("required", ()) if key != "device"]
    if missing := [key for key in required if request.arguments.get(key) in (None, "")]:
        is_askable = all(map(can_ask_for, missing))
        return [request.ask_for(missing[0], situation) if is_askable else Refuse(situation.phrases.say("unsure"))]
    return _TOOLS[request.tool][0](request, situation)


@functools.lru_cache(maxsize=64)
def _only(names: tuple[str, ...]) -> ToolRegistry:
    return registry_of([own for own in current_tools(all_tools()) if own.name in names], current_examples(all_tools()))
