"""An assistant's reply as the Wyoming events that close a request."""

from collections.abc import Mapping, Sequence
from typing import Any

from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized

from hammer_edge.calls import Call, Reply
from hammer_edge.tools.tool import Tool

# {"name": the intent, "slots": fixed ones, "template": for Home Assistant to render}, each optional.
INTENT = "x-intent"


def closing_events(
    reply: Reply,
    handed_on: Sequence[Call],
    tools: Mapping[str, Tool],
    slots: Mapping[str, Any],
    context: dict[str, Any] | None,
) -> list[Event]:
    """For calls that were `handed_on`, as they have no handler. The first carries the reply's words."""
    texts = [_inert(reply.text), *[None] * len(handed_on)]
    events = []
    for call, text in zip(handed_on, texts, strict=False):
        own = tools[call.name].notes.get(INTENT, {})
        given = {key: value for key, value in call.arguments.items() if value is not None}
        entities = [Entity(*pair) for pair in {**slots, **own.get("slots", {}), **given}.items()]
        spoken = " ".join(filter(None, [text, own.get("template")])) or None
        events.append(Intent(own.get("name", call.name), entities, spoken, context).event())
    return events if len(events) == 1 else [IntentsStart(context).event(), *events, IntentsStop(context).event()]


def own_answer(reply: Reply, context: dict[str, Any] | None) -> Event | None:
    """If the request was dealt with here, or is still being talked over."""
    text = _inert(reply.text)
    if any(result.error is not None for result in reply.results) and not reply.question:
        return NotHandled(text, context).event()
    if reply.results or reply.question or reply.reason is None:
        return Handled(text, context, bool(reply.question) or None).event()
    return None


def refusal(text: str, as_intent: bool, context: dict[str, Any] | None) -> Event:
    return (NotRecognized if as_intent else NotHandled)(_inert(text), context).event()


def _inert(text: str) -> str:
    """Home Assistant renders an intent's text with Jinja, and a reply may quote the user. Jinja needs braces."""
    return text.encode(errors="replace").decode().replace("{", "(").replace("}", ")")
