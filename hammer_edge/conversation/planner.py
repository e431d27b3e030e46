"""From one turn of the user's to the calls that it asks for. Nothing is run here."""

import datetime as dt
import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hammer_edge.calls import Call, Decision, PendingCall, Reason
from hammer_edge.conversation.calendar import Calendar, Said
from hammer_edge.conversation.moments import Moment
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.conversation.plans import Plan
from hammer_edge.conversation.reading import Reader
from hammer_edge.conversation.timing import moment_for, timed_parameters, written
from hammer_edge.text.languages import is_common
from hammer_edge.tools.registry import ToolRegistry

Messages = Sequence[Mapping[str, Any]]


@dataclass
class Planner:
    """For one turn. `shown` are the tools as the model sees them, with dates and times as text."""

    decide: Callable[..., Decision]
    shown: ToolRegistry
    reader: Reader
    phrases: Phrases
    calendar: Calendar
    now: Callable[[], dt.datetime]
    facts: Mapping[str, Any]
    confirm_below: float
    reason: Reason | None = field(default=None, init=False)

    def request(self, text: str, last: Sequence[Plan] = (), history: Messages = ()) -> list[Plan]:
        """`last` are the calls of the turn before. History costs time and misleads, so it is tried second."""
        leans_on_last = bool(last) and self.phrases.holds("follow_up", text)
        if leans_on_last and (changed := self.changed(last[-1], text)):
            return [changed]
        plans = self._planned(text, self._decide(text, ()))
        if last and self.phrases.holds("referring", text) and not self._is_hedged(text):
            for plan in plans:
                self._refer_to(last[-1], plan, text)
        has_content = not all(map(is_common, self.phrases.without(text, "follow_up", "fillers")))
        if leans_on_last and has_content and not plans and self.reason != "truncated":
            done = [own.call for own in last]
            plans = [plan for plan in self._planned(text, self._decide(text, history)) if plan.call not in done]
        return plans

    def further(self, request: str, done: Sequence[Call], history: Messages) -> list[Plan]:
        """What is left to do, now that `history` ends with the results of the calls `done`."""
        plans = self._planned(request, self._decide("", history))
        return [own for own in plans if own.call not in done and self.reader.has_unused_words(request, done, own.call)]

    def changed(self, plan: Plan, text: str) -> Plan | None:
        """The same call with other values, if that is all that a text gives."""
        if self._is_hedged(text):
            return None
        again = Plan(plan.tool, text, dict(plan.arguments), list(plan.missing), moments=dict(plan.moments))
        timed, said = timed_parameters(plan.tool), self.calendar.moments(text)
        if len(timed) and len(said) == 1:
            rest = self.phrases.without(text[: said[0].start] + text[said[0].end :], "follow_up", "fillers", "no")
            for key in list(timed)[: 1 + (len({part["format"] for part in timed.values()}) > 1)] if not rest else ():
                self.give_moment(again, key, again.moments.get(key, Moment()).joined(said[0].moment))
        else:
            for key, value in self.reader.changes(plan.call, text, self.phrases).items():
                self.give(again, key, value, text)
        is_new = again.arguments != plan.arguments
        return again if is_new and again.takes({}) else None

    def _is_hedged(self, text: str) -> bool:
        """Texts such as "not the hall" and "is it off" hold values, and ask for neither."""
        return self.phrases.holds("denying", text) or self.phrases.holds("asking", text)

    def _decide(self, text: str, history: Messages) -> Decision:
        return self.decide(text, self.shown, history=history, context=self.facts if text else None)

    def _planned(self, text: str, decision: Decision) -> list[Plan]:
        self.reason = decision.reason
        written: list[Call | PendingCall] = [*decision.calls, *decision.pending]
        is_doubtful = decision.confidence < self.confirm_below
        plans = [
            Plan(self.reader.tools[call.name], text, dict(call.arguments), list(getattr(call, "missing", ())))
            for call in written
        ]
        said, used = self._free_moments(text, plans), list[Said]()
        for plan in plans:
            for key in timed_parameters(plan.tool):
                self._resolve(plan, key, text, said, used)
            for key, value in [*plan.arguments.items(), *((key, ...) for key in plan.missing)]:
                if key not in timed_parameters(plan.tool):
                    self.give(plan, key, value, text)
            # Asking for what is missing already checks that the tool is the right one.
            plan.is_doubtful = is_doubtful and not plan.missing
        return plans

    def give(self, plan: Plan, key: str, value: Any, text: str) -> None:
        """A name that fits several values gives none, unless the context settles it."""
        name = plan.tool.name
        is_said = value is not ... and isinstance(value, str)
        meant = (
            self.reader.choices_meant(name, key, text, value if is_said else None) if is_said or value is ... else []
        )
        if len(meant) > 1 or value is ...:
            fact = self.reader.from_facts(name, key, self.facts)
            fits = fact is not ... and (fact in meant or not meant)
            value = fact if fits and plan.takes({key: fact}) else ...
        plan.give(key, value)
        if value is ... and len(meant) > 1:
            plan.choices[key] = meant

    def _refer_to(self, last: Plan, plan: Plan, text: str) -> None:
        """In "dim it to 30", it is whatever the last call named."""
        for key, value in last.arguments.items():
            parameter, name = self.reader.parameter(plan.tool.name, key), plan.tool.name
            is_open = parameter and parameter.is_named and not self.reader.choices_meant(name, key, text)
            if is_open and plan.takes({key: value}):
                plan.give(key, value)

    def _free_moments(self, text: str, plans: Sequence[Plan]) -> list[Said]:
        """The 8 in "text Sam I'll be there at 8" belongs to the message, unless there is no other."""
        if not any(timed_parameters(plan.tool) for plan in plans):
            return []
        said, lower = self.calendar.moments(text), text.lower()
        texts = [
            value.lower()
            for plan in plans
            for key, value in plan.arguments.items()
            if isinstance(value, str) and key not in timed_parameters(plan.tool)
        ]
        return [own for own in said if not any(lower[own.start : own.end] in value for value in texts)] or said

    def _resolve(self, plan: Plan, key: str, text: str, said: list[Said], used: list[Said]) -> None:
        timed, copied = timed_parameters(plan.tool), plan.arguments.pop(key, None)
        # A date and a time of one call may come from the same words.
        shares = len({part["format"] for part in timed.values()}) == len(timed) and key != next(iter(timed))
        pieces = moment_for(copied, text, said, [] if shares else used)
        used += pieces[-1:]
        moment = functools.reduce(Moment.joined, (own.moment for own in pieces), Moment())
        is_required = key in plan.tool.parameters.get("required", ())
        if pieces and (is_required or timed[key]["format"] != "time" or written(moment, timed[key], self.now())):
            self.give_moment(plan, key, moment)
        elif is_required or (copied and not pieces and copied.lower() in text.lower()):
            plan.give(key, ...)

    def give_moment(self, plan: Plan, key: str, moment: Moment) -> None:
        plan.moments[key] = moment
        plan.give(key, written(moment, timed_parameters(plan.tool)[key], self.now()) or ...)
