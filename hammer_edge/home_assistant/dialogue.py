"""One turn of a conversation with a home. Nothing is run here: the intents are for Home Assistant to run."""

import functools
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from hammer_edge.calls import Call, Decision
from hammer_edge.conversation.confirming import is_plain_no
from hammer_edge.home_assistant import actions
from hammer_edge.home_assistant.built_in import ERRANDS, REPORTS, plan, tools_for
from hammer_edge.home_assistant.choosing import carry_out
from hammer_edge.home_assistant.home import Entity, Home
from hammer_edge.home_assistant.requests import Request, is_for_later, is_forbidden, targets_of
from hammer_edge.home_assistant.steps import Act, Ask, Intent, Refuse, Situation, Step
from hammer_edge.model import Model
from hammer_edge.text.words import find_phrases

_REMEMBERED_SECONDS = 120
# No spoken command is this long, and refusing it here spares the work of looking for names in it.
_LONGEST_REQUEST = 1000
# Confidence is the chance that every argument is exactly right. Here "hall lamp" and "lamp" in "hall" share the odds
# and reach the same entity, and words that fit no entity do nothing. So this share of the usual threshold is enough.
_SHARE_OF_THRESHOLD = 0.5


@dataclass(frozen=True)
class Memory:
    """What one turn leaves for the next: the steps that wait on a question, and what was last asked for and done."""

    waiting: tuple[Step, ...] = ()
    request: str = ""
    calls: tuple[Call, ...] = ()
    entities: tuple[str, ...] = ()
    since: float = field(default_factory=time.monotonic)

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() - self.since <= _REMEMBERED_SECONDS


@dataclass(frozen=True)
class Answer:
    """It has intents or a question, never both: Home Assistant stops listening once it has run an intent.

    `replan` answers the same request again without the model, for when more has been learnt of the home.
    """

    text: str
    memory: Memory = field(default_factory=Memory)
    intents: tuple[Intent, ...] = ()
    is_refusal: bool = False
    is_off_topic: bool = False
    replan: Callable[[Situation], "Answer"] | None = None

    @property
    def is_question(self) -> bool:
        return bool(self.memory.waiting)


def resume(text: str, situation: Situation, memory: Memory) -> Answer | None:
    """What follows if the text answers an open question. None if it must be a new request."""
    for place, step in enumerate(memory.waiting if memory.is_fresh and len(text) <= _LONGEST_REQUEST else ()):
        if isinstance(step, Ask):
            before, after = memory.waiting[:place], memory.waiting[place + 1 :]
            if is_plain_no(text, situation.phrases):
                return conclude([*before, Act((), situation.phrases.say("cancelled")), *after], Memory())
            if (steps := step.take(text)) is not None:
                return conclude([*before, *steps, *after], memory)
            break
    return None


def conclude(steps: Sequence[Step], memory: Memory) -> Answer:
    """While a question is open, the other steps wait with it."""
    memory = replace(memory, waiting=(), since=time.monotonic())
    if question := next((step for step in steps if isinstance(step, Ask)), None):
        return Answer(question.text, replace(memory, waiting=tuple(steps)))
    acts = [step for step in steps if isinstance(step, Act)]
    intents: list[Intent] = []
    for act in acts:
        intents += [own for own in act.intents if own.entity is None or own not in intents]
    memory = replace(memory, entities=tuple(own.entity.id for own in intents if own.entity))
    text = " ".join(dict.fromkeys(step.text for step in steps if step.text))
    return Answer(text, memory, tuple(intents), is_refusal=not acts)


class Butler:
    """Runs a home with the built-in tools. `settings` go to `Model.decide`. It keeps nothing between turns."""

    def __init__(self, model: Model, settings: Mapping[str, Any], is_calibrated: bool = False) -> None:
        self._model, self._settings = model, dict(settings)
        if settings.get("min_confidence") is None and not is_calibrated:
            self._settings["min_confidence"] = model.threshold() * _SHARE_OF_THRESHOLD

    def prepare(self, home: Home) -> None:
        self._model.prepare(tools_for(home), names=self._settings.get("names", "original"))

    def answer(self, text: str, situation: Situation, memory: Memory, cancel: threading.Event | None = None) -> Answer:
        kept = replace(memory, waiting=()) if memory.is_fresh else Memory()
        return resume(text, situation, memory) or self._begin(text.strip(), situation, kept, cancel)

    def _begin(self, text: str, situation: Situation, memory: Memory, cancel: threading.Event | None) -> Answer:
        phrases = situation.phrases
        if not text or len(text) > _LONGEST_REQUEST:
            return Answer(phrases.say("no_match"), is_refusal=True, is_off_topic=True)
        if routine := _routine_named(text, situation):
            return conclude(carry_out([routine], lambda own: actions.switch(own, True), situation), Memory())
        if " ".join(word.text for word in situation.words(text)) in situation.vocabulary.lists["never_mind"]:
            return conclude([Act((Intent("HassNevermind"),), phrases.say("cancelled"))], Memory())
        decision = self._decide(text, situation, memory, cancel)
        calls = [*decision.calls, *(Call(own.name, own.arguments) for own in decision.pending)]
        if not calls:
            if limits := next(iter(decision.out_of_range), None):
                said = situation.say("number_out_of_range", lowest=limits.minimum, highest=limits.maximum)
                return Answer(said, memory, is_refusal=True)
            is_off_topic = decision.reason == "no_match"
            said = phrases.say("no_match" if is_off_topic else "unsure")
            return Answer(said, memory, is_refusal=True, is_off_topic=is_off_topic)
        if is_for_later(text, calls, situation) and not any(call.name in (*ERRANDS, "get_weather") for call in calls):
            return Answer(situation.say("not_later"), is_refusal=True, is_off_topic=True)
        if is_forbidden(text, calls, situation) and not any(call.name in (*ERRANDS, *REPORTS) for call in calls):
            return Answer(phrases.say("unsure"), is_refusal=True)
        answer = functools.partial(_plan_calls, text, calls, memory.entities)
        return replace(answer(situation), replan=answer)

    def _decide(self, text: str, situation: Situation, memory: Memory, cancel: threading.Event | None) -> Decision:
        """History costs time and can mislead, so the model sees it only for words such as "and the hall too"."""
        words = situation.words(text)
        history: list[dict[str, Any]] = []
        is_negated = bool(find_phrases(words, situation.phrases.language.negations))
        if memory.calls and situation.vocabulary.holds("follow_up", [*words[:2], *words[-2:]]) and not is_negated:
            history = [
                {"role": "user", "content": memory.request},
                {"role": "assistant", "tool_calls": list(memory.calls)},
            ]
        return self._model.decide(text, tools_for(situation.home), history=history, cancel=cancel, **self._settings)


def _plan_calls(text: str, calls: Sequence[Call], recent: tuple[str, ...], situation: Situation) -> Answer:
    steps: list[Step] = []
    for call, target in zip(calls, targets_of(calls, text, recent, situation), strict=True):
        if target is not None:
            steps += plan(Request(call.name, call.arguments, text, target, plan, len(calls) == 1), situation)
    return conclude(steps or [Refuse(situation.phrases.say("unsure"))], Memory(request=text, calls=tuple(calls)))


def _routine_named(text: str, situation: Situation) -> Entity | None:
    """The scene or script that a request names and does no more. Such a name may be anything, like "Good night"."""
    if text.endswith("?") and not situation.vocabulary.holds("running", situation.words(text)):
        return None
    lexicon, extra = (
        situation.index.lexicon,
        situation.vocabulary.lists["running"] | situation.phrases.language.definite,
    )
    said = [term.text for term in lexicon.name(text) if term.text not in extra]
    entries = [
        entry
        for entry in situation.index.entries.values()
        if entry.domain in ("scene", "script")
        if said and any(said == [term.text for term in name if term.text not in extra] for name in entry.names)
    ]
    entries = [own for own in entries if own.area == situation.here] or entries
    return situation.home.entities[entries[0].id] if len(entries) == 1 else None
