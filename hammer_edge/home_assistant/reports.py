"""The built-in tools that answer a question, and states in words."""

from collections.abc import Sequence
from dataclasses import replace

from hammer_edge.home_assistant.actions import OPENED, SWITCHED
from hammer_edge.home_assistant.choosing import entities_of, find, not_there, which
from hammer_edge.home_assistant.home import Entity
from hammer_edge.home_assistant.requests import Request
from hammer_edge.home_assistant.steps import Act, Intent, Refuse, Situation, Step
from hammer_edge.home_assistant.targets import Wanted

_MOST_STATES_SAID = 3
_MOST_NAMES_SAID = 6
_MOST_ITEMS_SAID = 15
_OPENING_CLASSES = ("door", "garage_door", "window", "opening")
_DOMAINS_BY_STATE = {
    **dict.fromkeys(("on", "off"), (*SWITCHED, "binary_sensor")),
    **dict.fromkeys(("open", "closed"), (*OPENED, "binary_sensor")),
    **dict.fromkeys(("locked", "unlocked"), ("lock",)),
}


def get_state(request: Request, situation: Situation) -> Sequence[Step]:
    state = request.arguments.get("state")
    domains = tuple({own.domain for own in situation.home.entities.values()})
    wanted = Wanted(_DOMAINS_BY_STATE.get(str(state), domains), (), domains, is_homewide=True)
    found = find(request.target, wanted, situation)
    entities = entities_of(found, situation)

    def report(chosen: Sequence[Entity]) -> Sequence[Step]:
        intents = tuple(Intent("HassGetState", {"state": state} if state else {}, own) for own in chosen)
        return [Act(intents, describe(chosen, situation, state))]

    if not entities:
        return [not_there(request.target, situation)]
    if len(entities) > _MOST_STATES_SAID and (found.is_choice or not (state or found.is_vague)):
        return [which(entities, request.target.device, situation, report)]
    return report(entities)


def get_temperature(request: Request, situation: Situation) -> Sequence[Step]:
    def is_thermometer(entity: Entity) -> bool:
        return entity.domain == "climate" or "temperature" in situation.index.entries[entity.id].kinds

    def report(chosen: Sequence[Entity]) -> Sequence[Step]:
        entity = next((own for own in chosen if own.domain == "climate"), chosen[0])
        name = "HassClimateGetTemperature" if entity.domain == "climate" else "HassGetState"
        return [Act((Intent(name, {}, entity),), describe_temperature(entity, situation))]

    target = request.target
    found = find(target, Wanted(("climate", "sensor"), is_homewide=True), situation)
    entities = list(filter(is_thermometer, entities_of(found, situation)))
    if not entities:
        is_outside = situation.vocabulary.holds("outside", situation.words(request.text))
        return get_weather(request, situation) if is_outside else [not_there(target, situation)]
    if not found.is_placed:
        entities = [own for own in entities if situation.here and own.area == situation.here] or entities
        entities = [own for own in entities if own.domain == "climate"] or entities
    if len({own.area for own in entities}) > 1 and len([own for own in entities if own.domain == "climate"]) != 1:
        return [which(entities, target.device, situation, report)]
    return report(entities)


def get_weather(request: Request, situation: Situation) -> Sequence[Step]:
    found = find(
        replace(request.target, device="", place="", recent=()), Wanted(("weather",), is_homewide=True), situation
    )
    entities = entities_of(found, situation) or [
        own for own in situation.home.entities.values() if own.domain == "weather"
    ]
    if not entities:
        return [Refuse(situation.say("nothing_can"))]
    return [Act((Intent("HassGetWeather", {}, entities[0]),), describe(entities[:1], situation))]


def get_clock(request: Request, situation: Situation, part: str) -> Sequence[Step]:
    return [Act((Intent(f"HassGetCurrent{part.title()}", template=situation.vocabulary.template(part)),))]


def describe(entities: Sequence[Entity], situation: Situation, asked: str | None = None) -> str:
    """`asked` is the state that the question was about."""
    if len(entities) <= _MOST_STATES_SAID:
        labels = situation.labels(entities)
        return " ".join(_describe_one(own, label, situation) for own, label in zip(entities, labels, strict=True))
    asked = asked or min((_plain_state(own) for own in entities), key=lambda own: own in ("off", "closed"))
    matching, value = [own for own in entities if _is_in_state(own, asked)], situation.vocabulary.state(asked)
    if len(matching) in (0, len(entities)):
        return situation.say("all_are" if matching else "none_is", value=value)
    return situation.say("some_are", value=value, names=situation.things(matching, _MOST_NAMES_SAID))


def describe_temperature(entity: Entity, situation: Situation) -> str:
    degrees = entity.attributes.get("current_temperature") if entity.domain == "climate" else entity.state
    if degrees in (None, "unknown", "unavailable"):
        return situation.say("unavailable", [entity])
    return situation.say("temperature", value=degrees)


def _describe_one(entity: Entity, label: str, situation: Situation) -> str:
    attributes, vocabulary = entity.attributes, situation.vocabulary
    value = vocabulary.state(_plain_state(entity))
    if entity.domain == "todo":
        items = (entity.items or [])[:_MOST_ITEMS_SAID]
        return situation.say(
            "list_holds" if items else "list_empty", [entity], value=situation.phrases.speech.listed(items)
        )
    if entity.domain == "weather":
        return situation.say("weather", value=value, degrees=attributes.get("temperature"))
    if entity.domain == "sensor" and entity.state not in ("unknown", "unavailable"):
        value = f"{entity.state} {attributes.get('unit_of_measurement') or ''}".strip()
    elif entity.state == "playing" and attributes.get("media_title"):
        value += f": {attributes['media_title']}"
    elif entity.domain == "climate" and entity.state != "off" and attributes.get("temperature"):
        value += f", {float(attributes['temperature']):g}°"
    elif entity.domain == "light" and attributes.get("brightness"):
        value += f", {round(int(attributes['brightness']) / 255 * 100)}%"
    elif 0 < float(attributes.get("current_position") or 0) < 100:
        value += f", {attributes['current_position']}%"
    return situation.say("state", name=label, value=value)


def _plain_state(entity: Entity) -> str:
    if entity.domain == "binary_sensor" and entity.device_class in _OPENING_CLASSES:
        return {"on": "open", "off": "closed"}.get(str(entity.state), str(entity.state))
    return entity.state or "unknown"


def _is_in_state(entity: Entity, asked: str) -> bool:
    if asked == "on" and entity.domain in ("media_player", "climate"):
        return entity.state not in ("off", "standby", "unavailable", "unknown")
    return _plain_state(entity) == asked
