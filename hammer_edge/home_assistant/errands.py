"""The built-in tools for lists, timers and announcements."""

from collections.abc import Sequence

from hammer_edge.home_assistant.choosing import Target, entities_of, find, not_there, which
from hammer_edge.home_assistant.home import Entity
from hammer_edge.home_assistant.requests import Request, seconds_in
from hammer_edge.home_assistant.steps import Act, Intent, Refuse, Situation, Step
from hammer_edge.home_assistant.targets import Wanted

_LIST_INTENTS = {"add": "HassListAddItem", "complete": "HassListCompleteItem", "remove": "HassListRemoveItem"}
_SHOPPING_INTENTS = {"add": "HassShoppingListAddItem", "complete": "HassShoppingListCompleteItem"}
_TIMER_INTENTS = {
    "cancel": "HassCancelTimer",
    "cancel all": "HassCancelAllTimers",
    "pause": "HassPauseTimer",
    "resume": "HassUnpauseTimer",
    "add time": "HassIncreaseTimer",
    "remove time": "HassDecreaseTimer",
}


def edit_list(request: Request, situation: Situation) -> Sequence[Step]:
    action, item, index = request.arguments["action"], request.arguments["item"], situation.index
    target = Target(request.arguments.get("list") or "", nearby=request.target.nearby)
    found = find(target, Wanted(("todo",), is_homewide=True), situation)
    lists = entities_of(found, situation)
    rest = situation.words(request.text.replace(item, ""))
    is_shopping = situation.vocabulary.holds("buying", rest) or "shopping" in index.lexicon.phrase(target.device).kinds
    if not lists:
        is_meant = is_shopping or all(term.kind == "list" for term in index.lexicon.phrase(target.device).needed)
        if situation.home.has_shopping_list and is_meant and action in _SHOPPING_INTENTS:
            return [Act((Intent(_SHOPPING_INTENTS[action], {"item": item}),), situation.phrases.say("done"))]
        return [not_there(target, situation)]
    if action != "add":
        lists = [own for own in lists if _items_like(item, own, situation)] or lists
    elif is_shopping:
        lists = [own for own in lists if "shopping" in index.entries[own.id].kinds] or lists

    def edit(chosen: Sequence[Entity]) -> Sequence[Step]:
        return [_edit(action, item, own, situation) for own in chosen]

    return [which(lists, target.device, situation, edit)] if len(lists) > 1 else edit(lists)


def start_timer(request: Request, situation: Situation) -> Sequence[Step]:
    length = request.arguments["length"]
    seconds = _length(request, situation)
    if seconds is None:
        return [request.ask_for("length", situation)]
    label = _label(request, situation)
    slots = duration_slots(seconds) | ({"name": label} if label and not seconds_in(label, situation) else {})
    return [Act((Intent("HassStartTimer", slots),), situation.say("timer_started", value=length))]


def control_timer(request: Request, situation: Situation) -> Sequence[Step]:
    action, label, index = request.arguments["action"], _label(request, situation), situation.index
    changes_length = action in ("add time", "remove time")
    if label and request.arguments.get("length") and not changes_length and not seconds_in(label, situation):
        return [Refuse(situation.phrases.say("unsure"))]  # Cancelling a named timer has no use for a length.
    slots: dict[str, int | str] = {}
    areas = index.areas_like(index.lexicon.phrase(label))
    if started_with := seconds_in(
        label if changes_length else f"{label or request.arguments.get('length')}", situation
    ):
        slots |= {f"start_{unit}": count for unit, count in duration_slots(started_with).items()}
    elif len(areas) == 1 and index.places_in(index.lexicon.phrase(label)):
        slots["area"] = areas[0].names[0]
    elif label:
        slots["name"] = label
    if action == "cancel all" and slots.keys() - {"area"}:
        action = "cancel"  # Home Assistant would ignore the name, and cancel the others too.
    if changes_length:
        if (seconds := _length(request, situation)) is None:
            return [request.ask_for("length", situation)]
        slots |= duration_slots(seconds)
    if action == "status":
        return [Act((Intent("HassTimerStatus", slots, template=situation.vocabulary.template("timers")),))]
    return [Act((Intent(_TIMER_INTENTS[action], slots),), situation.say(f"timer_{action.replace(' ', '_')}"))]


def broadcast(request: Request, situation: Situation) -> Sequence[Step]:
    return [Act((Intent("HassBroadcast", {"message": request.arguments["message"]}),), situation.phrases.say("done"))]


def duration_slots(seconds: int) -> dict[str, int]:
    counts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return {unit: count for unit, count in counts.items() if count}


def _length(request: Request, situation: Situation) -> int | None:
    """The model may copy too little, as "an hour" of "an hour and a half". A label may hold a length of its own."""
    copied = seconds_in(str(request.arguments.get("length") or ""), situation)
    label = str(request.arguments.get("label") or "")
    said = seconds_in(request.text.replace(label, " ") if request.tool == "control_timer" else request.text, situation)
    return said if said and (copied is None or request.is_alone) else copied


def _label(request: Request, situation: Situation) -> str:
    label, vocabulary = str(request.arguments.get("label") or ""), situation.vocabulary
    words = [own for own in situation.words(label) if own.text not in vocabulary.lists["timer"]]
    telling = [own for own in words if own.text not in vocabulary.optional | vocabulary.language.everything]
    return label[telling[0].start : telling[-1].end] if telling else ""


def _edit(action: str, item: str, chosen: Entity, situation: Situation) -> Step:
    """Home Assistant finds an item only by its exact text."""
    if action != "add" and chosen.items is not None:
        like = _items_like(item, chosen, situation)
        if len(like) != 1:
            return Refuse(situation.say("not_on_list", [chosen], value=item))
        item = like[0]
    intent = Intent(_LIST_INTENTS[action], {"item": item}, chosen)
    return Act((intent,), situation.say(f"list_{action}", [chosen], value=item))


def _items_like(item: str, chosen: Entity, situation: Situation) -> list[str]:
    stems, items = situation.phrases.language.stems, chosen.items or []
    same = [own for own in items if own.casefold() == item.casefold()]
    alike = [own for own in items if stems(item) and stems(item) == stems(own)]
    return same[:1] or alike[:1] or [own for own in items if stems(item) and stems(item) <= stems(own)]
