"""From one turn of the user's to the calls that it asks for. Nothing is run here."""

import datetime as dt
import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hammer_edge.calls import Call, Decision, OutOfRange, PendingCall, Reason
from hammer_edge.conversation.adjusting import Adjustment, read_adjustment
from hammer_edge.conversation.calendar import Calendar, Said
from hammer_edge.conversation.identifiers import plain_words, word_list
from hammer_edge.conversation.moments import Moment
from hammer_edge.conversation.parameters import Parameter
from hammer_edge.conversation.phrases import Phrases, blanked
from hammer_edge.conversation.plans import Plan
from hammer_edge.conversation.questions import range_remark
from hammer_edge.conversation.reading import Reader
from hammer_edge.conversation.timing import moment_for, timed_parameters, written
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.registry import ToolRegistry

Messages = Sequence[Mapping[str, Any]]


@dataclass
class Planner:
    """For one turn. `shown` are the tools as the model sees them, with dates and times as text.

    `remarks` collects what to say after the results and before the question.
    """

    decide: Callable[..., Decision]
    shown: ToolRegistry
    reader: Reader
    phrases: Phrases
    calendar: Calendar
    now: Callable[[], dt.datetime]
    facts: Mapping[str, Any]
    confirm_below: float
    is_grounded: bool
    reason: Reason | None = field(default=None, init=False)
    remarks: list[str] = field(default_factory=list, init=False)
    is_called_off: bool = field(default=False, init=False)

    def request(self, text: str, last: Sequence[Plan] = (), history: Messages = ()) -> list[Plan]:
        """`last` are the calls of the turn before. History costs time and misleads, so it is tried second."""
        adjustment = read_adjustment(text, self.phrases)
        if adjustment and (adjusted := self._adjusted(adjustment, text, last, history)) is not None:
            return adjusted
        leans_on_last = bool(last) and self.phrases.holds("follow_up", text)
        if leans_on_last and not self._is_hedged(text) and (changed := self.changed(last[-1], text)):
            return [changed]
        if last and not self._is_hedged(text) and (corrected := self._corrected(last[-1], text)):
            return [corrected]
        plans = self._planned(text, self._decide(text, ()))
        if last and self.phrases.holds("referring", text) and not self._is_hedged(text):
            for plan in plans:
                self._refer_to(last[-1], plan, text)
        if leans_on_last and not self._is_hedged(text) and self.reader.names_only_choices(last[-1].tool.name, text):
            for plan in (own for own in plans if own.tool.name == last[-1].tool.name):
                self._inherit(last[-1], plan, text)
        has_content = not self.phrases.language.common.issuperset(
            self.phrases.without(text, "follow_up", "fillers", "polite")
        )
        if leans_on_last and has_content and not plans and self.reason != "truncated":
            done = [own.call for own in last]
            plans = [plan for plan in self._planned(text, self._decide(text, history)) if plan.call not in done]
        return plans

    def further(self, request: str, done: Sequence[Call], history: Messages) -> list[Plan]:
        """What is left to do, now that `history` ends with the results of the calls `done`."""
        plans = self._planned(request, self._decide("", history))
        return [own for own in plans if own.call not in done and self.reader.has_unused_words(request, done, own.call)]

    def changed(self, plan: Plan, text: str, familiar: str = "") -> Plan | None:
        """The same call with other values, if a text gives nothing else but words that are `familiar`."""
        again = Plan(
            plan.tool, f"{plan.request} {text}" if familiar else text, dict(plan.arguments), list(plan.missing)
        )
        again.moments = dict(plan.moments)
        timed, said = timed_parameters(plan.tool), self.calendar.moments(text)
        if len(timed) and len(said) == 1:
            rest = self.phrases.without(
                text[: said[0].start] + text[said[0].end :], "follow_up", "fillers", "polite", "no"
            )
            is_bare = set(words_of(familiar)).issuperset(rest)
            for key in list(timed)[: 1 + (len({part["format"] for part in timed.values()}) > 1)] if is_bare else ():
                self.give_moment(again, key, again.moments.get(key, Moment()).joined(said[0].moment))
        elif reading := self.reader.changes(plan.call, text, familiar):
            self._drop_old_duration(again, reading.values)
            for key, value in reading.values.items():
                self.give(again, key, value, text)
            for key, number in reading.refused.items():
                self.refuse(self.reader.parameter(plan.tool.name, key), number)
                again.give(key, ...)
        is_new = (again.arguments, again.missing) != (plan.arguments, plan.missing)
        return again if is_new and again.takes({}) else None

    def with_other_choice(self, plan: Plan) -> Plan | None:
        """For "the other one", if just one argument has just one other value."""
        pairs = [(key, self.reader.parameter(plan.tool.name, key).choices) for key in plan.arguments]
        others = [(key, own) for key, choices in pairs for own in choices if own != plan.arguments[key]]
        if len(others) != 1 or not plan.takes(dict(others)):
            return None
        return Plan(plan.tool, plan.request, plan.arguments | dict(others), moments=dict(plan.moments))

    def refuse(self, parameter: Parameter, number: float) -> None:
        is_outside = parameter.is_out_of_range(number)
        self.remarks.append(range_remark(parameter, self.phrases) if is_outside else self.phrases.say("unsure"))

    def _corrected(self, last: Plan, text: str) -> Plan | None:
        """For "no, the hall" and "I meant 30". Setting a thing again does no harm, but ordering it again may."""
        rest = blanked(text, self.phrases.language.corrections)
        # Without its comma, "no" may deny what follows it.
        opens_with_no = "," in text and words_of(text.partition(",")[0]) == self.phrases.entries("no")[:1]
        if (rest == text and not opens_with_no) or self.phrases.holds(
            "no", rest.partition(",")[2] if opens_with_no else rest
        ):
            return None
        if corrected := self.changed(last, rest):
            corrected.is_doubtful |= word_list("setting_verbs").isdisjoint(plain_words(last.tool.name))
        return corrected

    def _adjusted(
        self, adjustment: Adjustment, text: str, last: Sequence[Plan], history: Messages
    ) -> list[Plan] | None:
        """None for an amount that no earlier call can be moved by. That is a request like any other."""
        for plan in reversed(last):
            if call := adjustment.applied_to(plan.call, self.reader):
                if adjustment.is_at_limit(plan.call, self.reader):
                    self.remarks.append(self.phrases.say("at_limit"))
                    return []
                return [Plan(self.reader.tools[call.name], text, call.arguments)]
        if adjustment.amount:
            return None
        return [own for own in self._planned(text, self._decide(text, history)) if not adjustment.rules_out(own.tool)]

    def _ask_again(self, excess: OutOfRange, text: str, plans: list[Plan]) -> None:
        """The range is said, and the call waits for a number within it."""
        name, key = excess.name, excess.parameter
        self.remarks.append(range_remark(self.reader.parameter(name, key), self.phrases))
        plan = next((own for own in plans if own.tool.name == name and key not in own.arguments), None)
        if plan is None:
            plans.append(plan := Plan(self.reader.tools[name], text, {}))
            required = dict.fromkeys(plan.tool.parameters.get("required", ()), ...)
            for other, value in (required | self.reader.read(name, text, [key]).values).items():
                self.give(plan, other, value, text)
        plan.give(key, ...)
        plan.missing.sort(key=lambda other: other != key)

    def _drop_old_duration(self, plan: Plan, values: Mapping[str, Any]) -> None:
        """After a timer of one hour, "make it 20 minutes" is not an hour and 20 minutes."""
        parameters = self.reader.parameters(plan.tool.name)
        parts = [
            key
            for key, own in parameters.items()
            if own.is_duration and own.unit and own.words == [f"{own.unit.name}s"]
        ]
        for key in parts if not values.keys().isdisjoint(parts) else ():
            if not parameters[key].is_required:
                plan.arguments.pop(key, None)

    def _is_hedged(self, text: str) -> bool:
        """Texts such as "not the hall" and "is it off" hold values, and ask for neither."""
        return self.phrases.holds("denying", text) or self.phrases.holds("asking", text)

    def _decide(self, text: str, history: Messages) -> Decision:
        return self.decide(text, self.shown, history=history, context=self.facts if text else None)

    def _planned(self, text: str, decision: Decision) -> list[Plan]:
        self.reason = decision.reason
        calls: list[Call | PendingCall] = [*decision.calls, *decision.pending]
        plans = [
            Plan(self.reader.tools[call.name], text, dict(call.arguments), list(getattr(call, "missing", ())))
            for call in calls
        ]
        said, used = self._free_moments(text, plans), list[Said]()
        for plan in plans:
            for key in timed_parameters(plan.tool):
                self._resolve(plan, key, text, said, used)
            for key, value in [*plan.arguments.items(), *((key, ...) for key in plan.missing)]:
                if key not in timed_parameters(plan.tool):
                    self.give(plan, key, value, text)
            # Asking for what is missing already checks that the tool is the right one.
            plan.is_doubtful |= decision.confidence < self.confirm_below and not plan.missing
        for excess in decision.out_of_range:
            self._ask_again(excess, text, plans)
        return plans

    def give(self, plan: Plan, key: str, value: Any, text: str, among: Sequence[Any] = ()) -> None:
        """Put a value that `text` gave into a plan, or leave a gap where the words do not bear it out.

        `among` are the only choices that are still in question.
        """
        name, parameter = plan.tool.name, self.reader.parameter(plan.tool.name, key)
        is_checked = self.is_grounded and parameter.is_grounded and parameter.is_required and parameter.is_text
        if is_checked and isinstance(value, str) and self.reader.only_names_the_task(parameter, value):
            value = ...
        meant = []
        if value is ... or isinstance(value, str):
            meant = self.reader.choices_meant(name, key, text, None if value is ... else value)
            meant = [own for own in meant if own in among or not among]
        if len(meant) > 1 or value is ...:
            # The context settles a name that fits several values, or that was left out.
            fact = self.reader.from_facts(name, key, self.facts)
            value = fact if fact is not ... and (fact in meant or not meant) and plan.takes({key: fact}) else ...
            is_guess = value is not ... and not meant and parameter.is_named
            plan.is_doubtful |= is_guess and (parameter.is_person or self.reader.names_an_unknown_thing(name, text))
        elif parameter.is_person and parameter.choices and value is not None:
            people = value if isinstance(value, list) else [value]
            plan.is_doubtful |= not all(self.reader.is_named_exactly(parameter, own, text) for own in people)
        plan.give(key, value)
        if value is ... and len(meant) > 1:
            plan.choices[key] = meant

    def _refer_to(self, last: Plan, plan: Plan, text: str) -> None:
        """In "dim it to 30", it is whatever the last call named."""
        for key, value in last.arguments.items():
            parameter, name = self.reader.parameter(plan.tool.name, key), plan.tool.name
            if parameter.is_named and not self.reader.choices_meant(name, key, text) and plan.takes({key: value}):
                plan.give(key, value)
                plan.is_doubtful |= self.reader.names_an_unknown_thing(name, text)

    def _inherit(self, last: Plan, plan: Plan, text: str) -> None:
        """In "and the hall and the attic", all else is as in the last call."""
        for key, value in last.arguments.items():
            if key in plan.missing and not self.reader.choices_meant(plan.tool.name, key, text):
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
