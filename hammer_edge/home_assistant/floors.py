"""Acting on a floor that only Home Assistant knows of. Its prompt for language models lists no floors."""

from dataclasses import replace
from typing import Any

from hammer_edge.home_assistant.actions import Action
from hammer_edge.home_assistant.home import Entity
from hammer_edge.home_assistant.steps import Act, Situation
from hammer_edge.home_assistant.targets import Wanted

# The slots that pick out each kind. No kind here can be a way in.
_SLOTS: dict[str, dict[str, Any]] = {
    "light": {"domain": ["light"]},
    "fan": {"domain": ["fan"]},
    "blind": {"domain": ["cover"], "device_class": ["blind", "shade"]},
    "curtain": {"domain": ["cover"], "device_class": ["curtain"]},
    "shutter": {"domain": ["cover"], "device_class": ["shutter"]},
}


def act_on_floor(text: str, wanted: Wanted, action: Action, situation: Situation) -> Act | None:
    """For words that say one kind and a floor. Home Assistant refuses the intent if it has no such floor."""
    lexicon = situation.index.lexicon
    read = [(word, lexicon.phrase(word.text)) for word in situation.words(text)]
    kinds = lexicon.phrase(text).kinds or set(wanted.usual)
    floor = [word for word, phrase in read if phrase.needed and not phrase.kinds]
    slots = _SLOTS.get(min(kinds)) if len(kinds) == 1 else None
    if not (slots and slots["domain"][0] in (*wanted.usual, *wanted.named)):
        return None
    if not situation.vocabulary.holds("floors", floor):
        return None
    intent = action(Entity(f"{slots['domain'][0]}.", (text,))).intent
    if intent is None:
        return None
    slots = {**intent.slots, **slots, "floor": text[floor[0].start : floor[-1].end]}
    return Act((replace(intent, slots=slots, entity=None),), situation.phrases.say("done"))
