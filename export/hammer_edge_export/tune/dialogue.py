"""Later turns of a conversation, made from single requests: a follow-up, an answer, and going on after a result."""

import random
from dataclasses import replace

from hammer_edge.calls import Call
from hammer_edge.conversation.phrases import Phrases, spoken_name
from hammer_edge.dialects.messages import Turn
from hammer_edge.text.languages import Language
from hammer_edge.tools.tool import Tool
from hammer_edge_export.tune.examples import Example, Slot
from hammer_edge_export.tune.phrasing import phrase_start, without_slot

_RESULTS = ("ok", "ok", "Done.", '{"success": true}')


def followed_up(first: Example, other: Example, language: Language, rng: random.Random) -> Example | None:
    """ "And in the hall". `other` is `first` with other values, and lends one of them."""
    changed = [slot for slot in other.slots if other.value_of(slot) != first.value_of(slot)]
    if len(first.calls) != 1 or not changed:
        return None
    slot = rng.choice(changed)
    call = Call(first.calls[0].name, first.calls[0].arguments | {slot.key: other.value_of(slot)})
    text = rng.choice(language.follow_ups).format(_said(other, slot, language, rng))
    return Example(text, (call,), history=done(first, first.calls, rng))


def answered(whole: Example, tool: Tool, language: Language, rng: random.Random) -> Example | None:
    """A request that lacks a value, a question, and the value."""
    needed = [slot for slot in whole.slots if slot.key in tool.parameters.get("required", ())]
    if len(whole.calls) != 1 or not needed:
        return None
    slot = rng.choice(needed)
    asked = without_slot(whole, whole.slots.index(slot), language).text
    question = Phrases(language, {}).say(rng.choice(["missing", "missing_choice"]), parameter=spoken_name(slot.key))
    history = (Turn("user", asked), Turn("assistant", question))
    return Example(_said(whole, slot, language, rng), whole.calls, history=history)


def continued(example: Example, rng: random.Random) -> Example:
    """What is left once some calls have their results, which is mostly nothing."""
    count = rng.randint(1, len(example.calls))
    return Example("", example.calls[count:], history=done(example, example.calls[:count], rng))


def after(earlier: Example, example: Example, rng: random.Random) -> Example:
    """A request that has nothing to do with the turn before it."""
    return replace(example, history=done(earlier, earlier.calls, rng)[: rng.randint(2, 4)])


def done(example: Example, calls: tuple[Call, ...], rng: random.Random) -> tuple[Turn, ...]:
    results = (
        Turn("tool", rng.choice([*_RESULTS, f"{' '.join(map(str, call.arguments.values()))}: ok"])) for call in calls
    )
    return (Turn("user", example.text), Turn("assistant", calls=calls), *results)


def _said(example: Example, slot: Slot, language: Language, rng: random.Random) -> str:
    start = phrase_start(example.text, slot.start, language) if rng.random() < 0.5 else slot.start
    return example.text[start : slot.end]
