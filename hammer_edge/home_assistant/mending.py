"""Correcting a call by its words and by the home. The model cannot know what "Start Otto" starts."""

from dataclasses import replace

from hammer_edge.home_assistant.actions import ROBOTS, SWITCHED
from hammer_edge.home_assistant.choosing import Target, find
from hammer_edge.home_assistant.requests import Request
from hammer_edge.home_assistant.steps import Situation
from hammer_edge.home_assistant.targets import Wanted


def mended(request: Request, situation: Situation) -> Request:
    mend = _MENDS.get(request.tool)
    return mend(request, situation) if mend else request


def _robot(request: Request, situation: Situation) -> Request:
    target, action = request.target, request.arguments.get("action")
    is_robot = _fits(Target(target.device), ROBOTS, situation)
    is_place = situation.index.areas_like(situation.index.lexicon.phrase(target.device))
    is_named = target.device and not (is_robot or is_place or _says("robot_work", request, "", situation))
    if action == "start" and is_named and _fits(target, (*SWITCHED, "script", "valve"), situation):
        return replace(request, tool="turn_on")
    if _says("docking", request, target.device if is_robot else "", situation):
        return _with_action(request, "dock")
    return _with_action(request, "start") if action is None and target.place else request


def _list(request: Request, situation: Situation) -> Request:
    is_done = _says("checking_off", request, str(request.arguments.get("item") or ""), situation)
    return _with_action(request, "complete") if is_done else request


def _timer(request: Request, situation: Situation) -> Request:
    """Players are paused and resumed too, and more often."""
    target = replace(request.target, device=str(request.arguments.get("label") or ""))
    is_unsaid = not any(word in request.text.casefold() for word in situation.vocabulary.lists["timer"])
    if (
        request.arguments.get("action") in ("pause", "resume")
        and is_unsaid
        and _fits(target, ("media_player",), situation)
    ):
        return replace(request, tool="control_media", target=target)
    return request


def _temperature(request: Request, situation: Situation) -> Request:
    kinds = situation.index.lexicon.phrase(request.target.device).kinds
    return replace(request, tool="get_state") if kinds & {"humidity", "battery"} else request


def _fits(target: Target, domains: tuple[str, ...], situation: Situation) -> bool:
    return bool(find(target, Wanted(domains), situation).entries)


def _says(key: str, request: Request, name: str, situation: Situation) -> bool:
    """Outside the `name`, which may hold any words. With several calls, the words may belong to another."""
    return request.is_alone and situation.vocabulary.holds(key, situation.words(request.text.replace(name, "")))


def _with_action(request: Request, action: str) -> Request:
    return replace(request, arguments={**request.arguments, "action": action})


_MENDS = {
    "vacuum": _robot,
    "mower": _robot,
    "edit_list": _list,
    "control_timer": _timer,
    "get_temperature": _temperature,
}
