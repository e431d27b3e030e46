"""An answer as the Wyoming events that close a request."""

from typing import Any

from wyoming import intent as wire
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled

from hammer_edge.calls import Reply
from hammer_edge.home_assistant.dialogue import Answer
from hammer_edge.home_assistant.steps import Intent

Context = dict[str, Any] | None


def closing_events(answer: Answer, as_intent: bool, context: Context) -> list[Event]:
    """The first intent carries the answer's words."""
    if answer.is_refusal:
        return [refusal(answer.text, as_intent, context)]
    if not answer.intents:
        return [Handled(_inert(answer.text), context, answer.is_question or None).event()]
    first, *others = answer.intents
    # The words already hold the states that were asked about, unless a template is to say them.
    others = [own for own in others if own.name != "HassGetState" or own.template]
    events = [_event(first, _inert(answer.text), context), *(_event(own, "", context) for own in others)]
    return [wire.IntentsStart(context).event(), *events, wire.IntentsStop(context).event()] if others else events


def own_answer(reply: Reply, context: Context) -> Event | None:
    """If the request was dealt with here, or is still being talked over."""
    text = _inert(reply.text)
    if any(result.error is not None for result in reply.results) and not reply.question:
        return NotHandled(text, context).event()
    if reply.results or reply.question or reply.reason is None:
        return Handled(text, context, bool(reply.question) or None).event()
    return None


def refusal(text: str, as_intent: bool, context: Context) -> Event:
    return (wire.NotRecognized if as_intent else NotHandled)(_inert(text), context).event()


def _event(intent: Intent, text: str, context: Context) -> Event:
    """Home Assistant accepts an entity's id as its name, and no other name is sure to match."""
    naming = {"name": intent.entity.id, "domain": intent.entity.domain} if intent.entity else {}
    slots = [wire.Entity(*pair) for pair in {**intent.slots, **naming}.items()]
    return wire.Intent(intent.name, slots, f"{text} {intent.template}".strip() or None, context).event()


def _inert(text: str) -> str:
    """Home Assistant renders an intent's text with Jinja, and a reply may quote the user. Jinja needs braces."""
    return text.encode(errors="replace").decode().replace("{", "(").replace("}", ")")
