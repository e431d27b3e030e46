"""The built-in tools that change a device."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from hammer_edge.home_assistant import actions
from hammer_edge.home_assistant.actions import ALSO_SWITCHED, LEVELLED, ONLY_STARTED, OPENED, ROBOTS, SWITCHED, Action
from hammer_edge.home_assistant.choosing import Target, act_on, act_on_players, carry_out, entities_of, find, which
from hammer_edge.home_assistant.home import Area, Entity
from hammer_edge.home_assistant.requests import Request, level_to_reach
from hammer_edge.home_assistant.steps import Intent, Refuse, Situation, Step
from hammer_edge.home_assistant.targets import Wanted
from hammer_edge.text.quantities import convert, read_quantities
from hammer_edge.text.units import UNITS

_SETTINGS = {"volume": "media_player", "brightness": "light", "temperature": "climate", "speed": "fan"}


def turn(request: Request, situation: Situation, is_on: bool) -> Sequence[Step]:
    if is_on and (steps := _to_level_said(request, situation, ("light",))):
        return steps
    target, action = request.target, functools.partial(actions.switch, is_on=is_on)
    phrase = situation.index.lexicon.phrase(f"{target.device} {target.place} {target.nearby}")
    wanted = Wanted(
        ("light",), (*SWITCHED, *ALSO_SWITCHED, *(ONLY_STARTED if is_on else ())), (*ROBOTS, *OPENED, "lock")
    )
    found = find(target, wanted, situation)
    if phrase.kinds == {"music"} and found.is_vague:
        return _control(target, "resume" if is_on else "pause", situation)
    if not phrase.needed and found.is_vague:
        return [request.ask_for("device", situation)]
    entities = entities_of(found, situation)
    # A fridge may be on a switch, and "turn on the front door" need not be about its lock.
    is_sweeping = "everything" in phrase.kinds and len({own.area for own in entities}) > 1
    is_far_fetched = any(own.domain == "lock" for own in entities) and "lock" not in phrase.kinds
    if (is_sweeping or is_far_fetched) and not found.is_choice:
        return carry_out(entities, action, situation, is_doubtful=True)
    return act_on(target, wanted, action, situation)


def open_or_close(request: Request, situation: Situation, is_open: bool) -> Sequence[Step]:
    if steps := _to_level_said(request, situation, OPENED):
        return steps
    wanted = Wanted(("cover",), ("valve",), ("lock", "switch"))
    found = find(request.target, wanted, situation)
    if found.is_vague and not situation.index.lexicon.phrase(f"{request.target.device} {request.target.nearby}").needed:
        return [request.ask_for("device", situation)]
    return _secure(request.target, wanted, is_open, situation)


def lock_or_unlock(request: Request, situation: Situation, is_open: bool) -> Sequence[Step]:
    target = request.target
    phrase = situation.index.lexicon.phrase(f"{target.device} {target.place}")
    # "Lock up" is every door, but "unlock" is not.
    is_homewide = not is_open or bool(phrase.needed)
    return _secure(target, Wanted(("lock",), (), ("cover",), is_homewide), is_open, situation)


def stop(request: Request, situation: Situation) -> Sequence[Step]:
    wanted = Wanted((), (*OPENED, *ROBOTS, "media_player", "fan"), (*SWITCHED, *ALSO_SWITCHED))
    entities = entities_of(find(request.target, wanted, situation), situation)
    if not request.target.device or (entities and all(own.domain == "media_player" for own in entities)):
        return _control(request.target, "pause", situation)
    return act_on(request.target, wanted, actions.stop, situation)


def set_light(request: Request, situation: Situation) -> Sequence[Step]:
    brightness, color, kelvin = (request.arguments.get(key) for key in ("brightness", "color", "kelvin"))
    if color is None and kelvin is None:
        if brightness is None:
            return _to_level_said(request, situation, ("light",)) or [request.ask_for("brightness", situation)]
        return _set_level(request, situation, ("light",), brightness)
    action = functools.partial(actions.set_light, brightness=brightness, color=color, kelvin=kelvin)
    return act_on(request.target, Wanted(("light",)), action, situation)


def set_percent(request: Request, situation: Situation, domains: tuple[str, ...]) -> Sequence[Step]:
    return _set_level(request, situation, domains, request.arguments["percent"])


def set_temperature(request: Request, situation: Situation) -> Sequence[Step]:
    degrees, scale = request.arguments["degrees"], UNITS["fahrenheit" if situation.home.uses_fahrenheit else "celsius"]
    quantities = read_quantities(request.text, situation.phrases.language)
    said = [own for own in quantities if own.unit and own.unit.kind == "temperature"]
    if len(said) == 1 and said[0].unit not in (scale, UNITS["degree"]):
        degrees = round((convert(said[0], scale) or 0) * 2) / 2
    wanted = Wanted(("climate",), (), () if said else _others(request, situation, ("climate",)))
    return _on_thermostats(
        request.target, wanted, functools.partial(actions.set_temperature, degrees=degrees), situation
    )


def adjust(request: Request, situation: Situation) -> Sequence[Step]:
    arguments, target = request.arguments, request.target
    amount = abs(arguments["amount"]) if arguments.get("amount") else None
    action = functools.partial(actions.adjust, sign=1 if arguments["direction"] == "up" else -1, amount=amount)
    domain = _SETTINGS[arguments["setting"]]
    if (level := level_to_reach(request, situation)) is not None:
        if domain == "climate":
            return set_temperature(replace(request, arguments={"degrees": level}), situation)
        return _set_level(request, situation, (domain,), level) if 0 <= level <= 100 else [_unsure(situation)]
    others = _others(request, situation, (domain,))
    wanted = Wanted((domain,), (), others and (*others, "climate"))
    entities = entities_of(find(target, wanted, situation), situation)
    if entities and entities[0].domain == "media_player":
        return act_on_players(target, "playing", action, situation)
    if domain == "climate":
        return _on_thermostats(target, wanted, action, situation)
    lit = [own for own in entities if own.state == "on"]

    def adjust_if_lit(entity: Entity) -> actions.Deed:
        """Dimming a room does not turn on the lights that are off."""
        return actions.Deed(None, "unable") if entity.state == "off" and entity.area in areas else action(entity)

    areas = {own.area for own in lit}
    return act_on(target, wanted, adjust_if_lit, situation)


def control_media(request: Request, situation: Situation) -> Sequence[Step]:
    return _control(request.target, request.arguments["action"], situation)


def play_media(request: Request, situation: Situation) -> Sequence[Step]:
    query, target = request.arguments["query"], request.target
    phrase = situation.index.lexicon.phrase(query)
    if all(term.kind in ("music", "player", "tv", "speaker") for term in phrase.needed) and phrase.needed:
        return _control(replace(target, device=target.device or query), "resume", situation)
    return act_on_players(target, "playing", functools.partial(actions.play, query=query), situation)


def drive(request: Request, situation: Situation, domain: str) -> Sequence[Step]:
    """A place is where a vacuum is to clean. For one that cannot be sent to a room, it is where the vacuum lives."""
    target, action, index = request.target, request.arguments["action"], situation.index
    wanted = Wanted((domain,), (), ROBOTS)
    if not find(target, wanted, situation).entries:  # "The floor" in "vacuum the floor" is no name.
        texts = (_without(own, "robot_work", situation) for own in (target.device, target.place, target.nearby))
        target = replace(target, device=next(texts), place=next(texts), nearby=next(texts))
    if index.areas_like(index.lexicon.phrase(target.device)) and not target.place:
        target = replace(target, device="", place=target.device)
    where = index.lexicon.phrase(target.place or ("" if target.device else target.nearby))
    areas = [situation.here] if where.says_here and situation.here else index.areas_like(where)
    if domain == "vacuum" and action == "start" and len(areas) == 1:
        robots = Target(target.device)
        able = [own for own in entities_of(find(robots, wanted, situation), situation) if own.domain == "vacuum"]
        can_be_sent = any(own.supports("clean_area") and "supported_features" in own.attributes for own in able)
        if can_be_sent or (able and all(own.area != areas[0] for own in able)):
            return _clean(robots, areas[0], situation)
    if domain == "lawn_mower" and areas:
        target = replace(target, place="") if not find(target, wanted, situation).entries else target
    return _one_robot(target, wanted, functools.partial(actions.drive, action=action), situation)


def _clean(robots: Target, area: Area, situation: Situation) -> Sequence[Step]:
    def clean(entity: Entity) -> actions.Deed:
        intent = Intent("HassVacuumCleanArea", {"area": area.id}, entity) if entity.supports("clean_area") else None
        return actions.Deed(intent, "cleaning" if intent else "unable", {"value": area.names[0]})

    found = find(robots, Wanted(("vacuum",), is_homewide=True), replace(situation, here=None))
    entities = entities_of(found, situation)
    able = [own for own in entities if own.supports("clean_area")] or entities[:1]
    near = [own for own in able if own.area and area.floor and own.area.floor == area.floor] or able
    if len(near) > 1:
        return [which(near, robots.device, situation, lambda chosen: carry_out(chosen, clean, situation))]
    return carry_out(near, clean, situation, found.is_guess) if near else [Refuse(situation.say("nothing_can"))]


def _one_robot(target: Target, wanted: Wanted, action: Action, situation: Situation) -> Sequence[Step]:
    """Of several, "send it home" means the one that is out."""
    found = find(target, wanted, situation)
    entities = entities_of(found, situation)
    out = [own for own in entities if own.state in ("cleaning", "mowing") and action(own).sentence == "docking"]
    if found.is_choice and len(out) == 1:
        return carry_out(out, action, situation, found.is_guess)
    return act_on(target, wanted, action, situation)


def _secure(target: Target, wanted: Wanted, is_open: bool, situation: Situation) -> Sequence[Step]:
    """Closing a door is not locking it, so one is done for the other only after asking."""
    action, found = functools.partial(actions.open_up, is_open=is_open), find(target, wanted, situation)
    entities = entities_of(found, situation)
    if not found.is_choice and any(own.domain in wanted.seldom for own in entities):
        return carry_out(entities, action, situation, is_doubtful=True)
    return act_on(target, wanted, action, situation)


def _set_level(request: Request, situation: Situation, domains: tuple[str, ...], percent: float) -> Sequence[Step]:
    action = functools.partial(actions.set_level, percent=percent)
    wanted = Wanted(domains[:1], domains[1:], _others(request, situation, domains))
    entities = entities_of(find(request.target, wanted, situation), situation)
    if entities and all(own.domain == "media_player" for own in entities):
        return act_on_players(request.target, "playing", action, situation)
    return act_on(request.target, wanted, action, situation)


def _to_level_said(request: Request, situation: Situation, domains: tuple[str, ...]) -> Sequence[Step]:
    """For "open the blind to 30%", if the model has missed the level. There are no steps if none is said."""
    quantities = read_quantities(request.text, situation.phrases.language) if request.is_alone else ()
    said = [own for own in quantities if own.unit == UNITS["percent"]]
    if len(said) != 1:
        return []
    written, target = request.text[said[0].start : said[0].end], request.target
    target = replace(target, device=target.device.replace(written, ""), place=target.place.replace(written, ""))
    is_in_range = 0 <= said[0].value <= 100
    return (
        _set_level(replace(request, target=target), situation, domains, said[0].value)
        if is_in_range
        else [_unsure(situation)]
    )


def _unsure(situation: Situation) -> Refuse:
    return Refuse(situation.phrases.say("unsure"))


def _others(request: Request, situation: Situation, domains: tuple[str, ...]) -> tuple[str, ...]:
    """The model cannot know what "Set Aurora to 40" sets, unless the request says which setting it means."""
    is_setting_said = situation.vocabulary.holds("settings", situation.words(request.text))
    return () if is_setting_said else tuple(own for own in LEVELLED if own not in domains)


def _on_thermostats(target: Target, wanted: Wanted, action: Action, situation: Situation) -> Sequence[Step]:
    """A room with no thermostat of its own is heated by the one on its floor."""
    target = replace(target, device=_without(target.device, "settings", situation))
    found, here = find(target, wanted, situation), situation.here
    if found.is_choice and found.is_vague and not found.is_placed and here and here.floor:
        near = [own for own in entities_of(found, situation) if own.area and own.area.floor == here.floor]
        if len(near) == 1:
            return carry_out(near, action, situation)
    return act_on(target, wanted, action, situation)


def _control(target: Target, action: str, situation: Situation) -> Sequence[Step]:
    state = "paused" if action == "resume" else "playing"
    return act_on_players(target, state, functools.partial(actions.control, action=action), situation)


def _without(text: str, key: str, situation: Situation) -> str:
    kept = (own for own in situation.words(text) if own.text not in situation.vocabulary.lists[key])
    return " ".join(text[own.start : own.end] for own in kept)
