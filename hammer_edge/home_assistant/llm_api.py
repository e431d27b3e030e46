"""Home Assistant's own tools for language models, as its OpenAI-style integrations send them.

Those tools take exact names, which a long system prompt lists. So the home is read from that prompt, the request is
decided with the built-in tools, and the intents are given back as calls of Home Assistant's tools. The prompt has no
states, so a request that needs them first gets *lookups*: calls that only read.
"""

import datetime as dt
import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from jinja2.sandbox import SandboxedEnvironment

from hammer_edge.calls import Call
from hammer_edge.home_assistant.built_in import ERRANDS, REPORTS
from hammer_edge.home_assistant.dialogue import Answer
from hammer_edge.home_assistant.home import Area, Entity, Home
from hammer_edge.home_assistant.overview import has_overview, read_overview
from hammer_edge.home_assistant.steps import Ask, Intent, Situation

_SPEAKERS_AREA = re.compile(r"You are in area (.{1,200}?)(?: \(floor .{1,200}\))? and all generic commands")
_ALIASES = re.compile(r"'([^']+)'|\"([^\"]+)\"")
_SCRIPT = "script__"
_STATES, _ITEMS, _CLOCK, _SEARCH, _PLAY = "GetLiveContext", "get_items", "GetDateTime", "search_media", "play_media"
# A scheduled command would run with nobody there to answer a question.
_NOT_PASSED_ON = (_STATES, _ITEMS, _CLOCK, _SEARCH, _PLAY, "schedule_command")
_OTHER_NAMES = {"assist_satellite__broadcast": "HassBroadcast", "todo_get_items": _ITEMS}
_CLOCK_INTENTS = ("HassGetCurrentTime", "HassGetCurrentDate")
# These change nothing, and the answer's words already say what they would find.
_UNSENT_INTENTS = ("HassGetState", "HassClimateGetTemperature", "HassGetWeather", "HassNevermind")


class Returned(NamedTuple):
    """A call that Home Assistant has run. `data` is None if it failed."""

    call: Call
    data: Mapping[str, Any] | None

    @property
    def is_lookup(self) -> bool:
        return _short(self.call.name) in (_STATES, _ITEMS)


class AssistApi:
    """`tools` and `prompt` are those of one request. `linked` is the home itself, if the server reads it."""

    def __init__(self, tools: Sequence[Any], prompt: str, linked: Home | None) -> None:
        self._tools = {_function(tool).get("name", ""): tool for tool in tools}
        self._names = {_short(name): name for name in self._tools}
        self._prompt, self._linked = prompt, linked

    @property
    def is_in_use(self) -> bool:
        return "HassTurnOn" in self._names and (self._linked is not None or has_overview(self._prompt))

    @functools.cached_property
    def home(self) -> Home:
        if self._linked:
            return self._linked
        entities = read_overview(self._prompt) | {own.id: own for own in map(self._script, self._plain_scripts)}
        areas = list(dict.fromkeys(entity.area for entity in entities.values() if entity.area))
        if (said := self._speakers_area) and not any(area.names[0] == said for area in areas):
            areas.append(Area(said, (said,)))
        return Home(entities, areas, can_broadcast="HassBroadcast" in self._names, has_unseen_floors=True)

    @property
    def here(self) -> Area | None:
        return next((area for area in self.home.areas if area.names[0] == self._speakers_area), None)

    @property
    def other_tools(self) -> list[Any]:
        """Those that the built-in tools do not stand for, such as a calendar's."""
        covered = {name for short, name in self._names.items() if short.startswith("Hass") or short in _NOT_PASSED_ON}
        return [tool for name, tool in self._tools.items() if name not in covered and name not in self._plain_scripts]

    def lookups_for(self, answer: Answer, situation: Situation) -> list[Call]:
        """Those after which the request may come out otherwise."""
        calls = answer.memory.calls
        if self._linked or not answer.replan:
            return []
        entities = [own.entity for own in answer.intents if own.entity]
        lists = [own for own in self.home.entities.values() if own.domain == "todo"]
        if not any(own.name == "edit_list" and own.arguments.get("action") != "add" for own in calls):
            lists = [own.entity for own in answer.intents if own.name == "HassGetState" and own.entity in lists]
        is_confirming = any(isinstance(own, Ask) and own.is_yes_or_no for own in answer.memory.waiting)
        is_stuck = not (answer.intents or is_confirming) and any(own.name not in ERRANDS for own in calls)
        # Only its device class tells whether a cover called "Left bay" is a blind or a garage door.
        is_unknown = any(
            own.domain == "cover" and situation.index.entries[own.id].kinds == {"cover"} for own in entities
        )
        needs_states = is_stuck or is_unknown or any(own.name in REPORTS for own in calls)
        lookups: list[tuple[str, dict[str, str]]] = [(_STATES, {})] if needs_states else []
        lookups += [(_ITEMS, {"todo_list": own.names[0]}) for own in lists]
        return [Call(self._names[name], arguments) for name, arguments in lookups if name in self._names]

    def home_after(self, lookups: Sequence[Returned]) -> Home:
        entities = dict(self.home.entities)
        for call, data in lookups:
            text, listed = map((data or {}).get, ("result", "items"))
            entities |= read_overview(str(text))
            for entity in entities.values():
                is_named = entity.domain == "todo" and entity.names[0] == call.arguments.get("todo_list")
                if is_named and isinstance(listed, list):
                    items = [str(own.get("summary")) for own in listed if isinstance(own, dict)]
                    entities[entity.id] = replace(entity, items=items)
        return replace(self.home, entities=entities)

    def calls_for(self, answer: Answer) -> list[Call] | None:
        """None if Home Assistant has not offered a tool that is needed."""
        calls = [self._call(own) for own in answer.intents if own.name not in _UNSENT_INTENTS]
        return calls if all(call.name in self._tools for call in calls) else None

    def calls_after(self, returned: Sequence[Returned]) -> list[Call]:
        """Play the first thing that each search has found."""
        calls = []
        for call, data in returned:
            if _short(call.name) == _SEARCH and _PLAY in self._names and (found := _first_playable(data)):
                player = {key: value for key, value in call.arguments.items() if key.startswith("player_")}
                media = {key: found.get(key) for key in ("media_content_id", "media_content_type")}
                calls.append(Call(self._names[_PLAY], media | player))
        return calls

    def words_after(self, answer: Answer, returned: Sequence[Returned], situation: Situation) -> str:
        if floors := [call.arguments["floor"] for call, data in returned if data is None and "floor" in call.arguments]:
            return situation.say("not_there", name=floors[0])
        if any(data is None or (_short(call.name) == _SEARCH and not _first_playable(data)) for call, data in returned):
            return situation.phrases.say("failed")
        slots: dict[str, Any] = {}
        for call, data in returned:
            if data and _short(call.name) == _CLOCK:
                now = dt.datetime.fromisoformat(f"{data['date']} {data['time']}")
                slots |= {"date": now.date(), "time": now.time()}
            slots |= (data or {}).get("speech_slots", {})
        templates = (SandboxedEnvironment().from_string(own.template) for own in answer.intents if own.template)
        return " ".join(" ".join([*(own.render(slots=slots) for own in templates), answer.text]).split())

    def _call(self, intent: Intent) -> Call:
        entity = intent.entity
        if intent.name in _CLOCK_INTENTS:
            return Call(self._names.get(_CLOCK, ""))
        if entity is None:
            return Call(self._names.get(intent.name, ""), dict(intent.slots))
        if entity.domain == "script" and not self._linked:
            return Call(_SCRIPT + entity.id.partition(".")[2] if intent.name == "HassTurnOn" else "")
        naming: dict[str, Any] = {"name": entity.id if self._linked else entity.names[0], "domain": [entity.domain]}
        if entity.area and not self._linked and self._has_namesake(entity):
            naming["area"] = entity.area.names[0]
        name = self._names.get(intent.name, "")
        if intent.name == "HassMediaSearchAndPlay" and not name:
            name, naming = self._names.get(_SEARCH, ""), {f"player_{key}": value for key, value in naming.items()}
        known = self._parameters(name)
        return Call(name, {key: value for key, value in naming.items() if key in known} | dict(intent.slots))

    def _has_namesake(self, entity: Entity) -> bool:
        name, others = entity.names[0].casefold(), (own for own in self.home.entities.values() if own.id != entity.id)
        return any(name in map(str.casefold, own.names) for own in others)

    def _parameters(self, name: str) -> Any:
        known = _function(self._tools.get(name)).get("parameters", {}).get("properties")
        return known if isinstance(known, dict) else {}

    @functools.cached_property
    def _speakers_area(self) -> str | None:
        match = _SPEAKERS_AREA.search(self._prompt)
        return match[1] if match else None

    @functools.cached_property
    def _plain_scripts(self) -> list[str]:
        return [name for name in self._tools if name.startswith(_SCRIPT) and not self._parameters(name)]

    def _script(self, name: str) -> Entity:
        key, description = name.removeprefix(_SCRIPT), str(_function(self._tools[name]).get("description"))
        aliases = map("".join, _ALIASES.findall(description.partition("Aliases:")[2]))
        return Entity(f"script.{key}", (*aliases, key.replace("_", " ")))


def read_result(result: Any) -> Mapping[str, Any] | None:
    """What a tool's result holds, or None if it reports a failure."""
    if not isinstance(result, dict) or result.get("error"):
        return None
    data = result if "response_type" in result else result.get("data", result)
    return data if isinstance(data, dict) and data.get("response_type") != "error" else None


def _first_playable(data: Mapping[str, Any] | None) -> Mapping[str, Any] | None:
    results = (data or {}).get("results")
    found = results if isinstance(results, list) else []
    return next((own for own in found if isinstance(own, dict) and own.get("can_play")), None)


def _short(name: str) -> str:
    """Without the integration's prefix, and the same for every version of Home Assistant."""
    return _OTHER_NAMES.get(name) or name.rpartition("__")[2]


def _function(tool: Any) -> Any:
    function = tool.get("function", tool) if isinstance(tool, dict) else None
    if not isinstance(function, dict) or not isinstance(function.get("name"), str):
        return {}
    return function if isinstance(function.get("parameters", {}), dict) else {}
