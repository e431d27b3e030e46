"""Tools that stand directly for Home Assistant's intents, as those in a user's tools file do.

The home's names become their enums. Their calls are checked before they are sent, since Home Assistant reads a slot
that is left out as "everything".
"""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib import resources
from typing import Any

from hammer_edge.calls import Call, Result
from hammer_edge.home_assistant import actions
from hammer_edge.home_assistant.choosing import question_before_opening, ways_opened, which
from hammer_edge.home_assistant.errands import duration_slots
from hammer_edge.home_assistant.home import Entity, Home
from hammer_edge.home_assistant.kinds import WAYS_IN
from hammer_edge.home_assistant.requests import seconds_in
from hammer_edge.home_assistant.steps import Act, Ask, Intent, Refuse, Situation, Step
from hammer_edge.tools.registry import ToolRegistry, current_tools
from hammer_edge.tools.tool import Tool

# On a parameter: "areas", or the domains of the entities that it chooses from.
CHOICES = "x-home-assistant"
# On a tool: {"name": the intent, "slots": fixed ones, "template": for Home Assistant to render}, each optional.
INTENT = "x-intent"

_SWITCHING = ("HassTurnOn", "HassTurnOff", "HassToggle")
_HARMLESS_DOMAINS = [*actions.SWITCHED, *actions.ALSO_SWITCHED, *actions.ONLY_STARTED]
_LONGEST_ROOM_NAME = 5


def plain_tools() -> ToolRegistry:
    with resources.as_file(resources.files(__package__) / "plain_tools.yaml") as path:
        return ToolRegistry.from_file(path)


def fill_enums(tools: ToolRegistry, home: Home) -> None:
    for tool in current_tools(tools):
        for key in tool.parameters["properties"]:
            wanted = _choices(tool, key)
            if wanted == "areas":
                tools.set_enum(key, _with_aliases(area.names for area in home.areas), tool=tool.name)
            elif wanted is not None:
                fitting = (own.names for own in home.entities.values() if not wanted or own.domain in wanted)
                tools.set_enum(key, _with_aliases(fitting), tool=tool.name)


def remove_unusable(tools: ToolRegistry, home: Home) -> None:
    domains = {entity.domain for entity in home.entities.values()}
    for tool in current_tools(tools):
        needed = _choices(tool, "name") or (["climate"] if tool.name == "HassClimateSetTemperature" else [])
        if needed and domains.isdisjoint(needed):
            tools.remove(tool.name)


def steps_for(call: Call, tool: Tool, situation: Situation) -> Sequence[Step]:
    own = tool.notes.get(INTENT, {})
    slots = {"preferred_area_id": situation.here.id} if situation.here else {}
    slots |= own.get("slots", {}) | {key: value for key, value in call.arguments.items() if value is not None}
    intent = Intent(own.get("name", call.name), slots, template=own.get("template", ""))
    text = "" if intent.template else situation.phrases.result(tool, Result(call))
    if not intent.name.startswith("Hass"):
        return [Act((intent,), text)]
    if "Timer" in intent.name:
        is_timed = intent.name in ("HassStartTimer", "HassIncreaseTimer", "HassDecreaseTimer")
        lacks_length = is_timed and not any(slots.get(unit) for unit in ("hours", "minutes", "seconds"))
        return [_how_long(intent, text, situation) if lacks_length else Act((intent,), text)]
    domains = _as_list(slots.get("domain")) or _as_list(_choices(tool, "name") if "name" in call.arguments else None)
    send = functools.partial(_to_entities, intent, text, bool(tool.confirmation(call.arguments)), situation)
    if named := _entities_named(slots, domains, situation):
        return [which(named, "", situation, send)] if len(named) > 1 else send(named)
    if intent.name.startswith(("HassMedia", "HassSetVolume")) and not slots.keys() & {"name", "area", "floor"}:
        players = [entity for entity in situation.home.entities.values() if entity.domain == "media_player"]
        if situation.here:
            return [Act((_with(intent, area=situation.here.id),), text)]
        if players:
            return [which(players, "", situation, send)] if len(players) > 1 else send(players)
        return [_which_room(intent, text, situation)]
    return [_to_unknown_entities(intent, domains, text, bool(tool.confirmation(call.arguments)), situation)]


def _to_entities(
    intent: Intent, text: str, is_confirmed: bool, situation: Situation, entities: Sequence[Entity]
) -> Sequence[Step]:
    intents = [replace(intent, entity=entity) for entity in entities]
    for place, entity in enumerate(entities):
        if intent.name == "HassSetPosition" and entity.domain in actions.OPENED and not entity.supports("position"):
            if (instead := actions.set_level(entity, intent.slots.get("position", 0)).intent) is None:
                return [Refuse(situation.say("unable", [entity]))]
            intents[place] = instead
    act = Act(tuple(intents), text)
    ways_in = ways_opened(act, situation)
    return [
        situation.confirming(question_before_opening(ways_in, situation), act) if ways_in and not is_confirmed else act
    ]


def _to_unknown_entities(
    intent: Intent, domains: list[str], text: str, is_confirmed: bool, situation: Situation
) -> Step:
    """Where we cannot tell which entities are meant, a lock is reached only after a question."""
    if intent.name not in (*_SWITCHING, "HassSetPosition"):
        return Act((intent,), text)
    name = str(intent.slots.get("name") or "")
    kinds = situation.index.lexicon.phrase(f"{name} {intent.slots.get('device_class', '')}").kinds
    sounds_like_a_way_in = bool(kinds & {"lock", *WAYS_IN}) and not kinds & {"light", "lamp"}
    if not domains and intent.name == "HassSetPosition":
        domains = list(actions.OPENED)
    elif not domains:
        domains = [*_HARMLESS_DOMAINS, *(actions.OPENED if name else ()), *(["lock"] if sounds_like_a_way_in else ())]
    may_open = [domain for domain in domains if domain in ("lock", "cover") and actions.opens(intent, domain)]
    covers = [own for own in situation.home.entities.values() if own.domain == "cover" and _is_where(own, intent.slots)]
    is_any_cover = (
        not name and not kinds and (not situation.home.entities or any(map(situation.index.is_way_in, covers)))
    )
    if intent.name in _SWITCHING and "domain" not in intent.slots:
        intent = _with(intent, domain=domains)
    if is_confirmed or not ("lock" in may_open or (may_open and (sounds_like_a_way_in or is_any_cover))):
        return Act((intent,), text)
    things = name or intent.slots.get("area") or intent.slots.get("floor") or situation.phrases.speech.listed(may_open)
    question = situation.vocabulary.say("ask_unlock" if "lock" in may_open else "ask_open", things=things)
    return situation.confirming(question, Act((intent,), text))


def _how_long(intent: Intent, text: str, situation: Situation) -> Ask:
    def take(answer: str) -> Sequence[Step] | None:
        seconds = seconds_in(answer, situation)
        return [Act((_with(intent, **duration_slots(seconds)),), text)] if seconds else None

    return Ask(situation.say("how_long"), take)


def _which_room(intent: Intent, text: str, situation: Situation) -> Ask:
    def take(answer: str) -> Sequence[Step] | None:
        words = situation.words(answer)
        telling = [word for word in words if word.text not in situation.phrases.language.function_words]
        if not telling or len(words) > _LONGEST_ROOM_NAME or telling[0].is_common:
            return None
        return [Act((_with(intent, area=answer[telling[0].start : telling[-1].end]),), text)]

    return Ask(situation.say("which_room"), take)


def _entities_named(slots: Any, domains: list[str], situation: Situation) -> list[Entity]:
    name = str(slots.get("name") or "").casefold()
    named = [
        entity
        for entity in situation.home.entities.values()
        if name in (entity.id, *map(str.casefold, entity.names)) and (not domains or entity.domain in domains)
        if _is_where(entity, slots)
    ]
    return [entity for entity in named if situation.here and entity.area == situation.here] or named


def _is_where(entity: Entity, slots: Any) -> bool:
    places = {"area": entity.area, "floor": entity.area and entity.area.floor}
    return all(
        place is not None and str(slots[key]).casefold() in (place.id, *map(str.casefold, place.names))
        for key, place in places.items()
        if slots.get(key)
    )


def _with(intent: Intent, **slots: Any) -> Intent:
    return replace(intent, slots={**intent.slots, **slots})


def _as_list(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else list(value or ())


def _choices(tool: Tool, key: str) -> Any:
    """Tools that do not say are taken to name their parameters as Home Assistant's intents do. [] is every domain."""
    schema = tool.parameters["properties"].get(key)
    if isinstance(schema, dict) and CHOICES in schema:
        own = schema[CHOICES]
        return None if own is False else [own] if isinstance(own, str) and own != "areas" else own
    if key in ("area", "room"):
        return "areas"
    return [] if key in ("name", "device", "entity") and "timer" not in tool.name.lower() else None


def _with_aliases(named: Iterable[tuple[str, ...]]) -> dict[str, list[str]]:
    """Sorted, so that the prompt changes only when the home does."""
    merged: dict[str, list[str]] = {}
    for name, *aliases in sorted(named):
        merged[name] = sorted({*merged.get(name, ()), *aliases} - {name})
    return merged
