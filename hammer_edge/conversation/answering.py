"""Taking a turn as the answer to the question that a call waits on."""

from dataclasses import dataclass, replace

from hammer_edge.conversation.moments import Moment
from hammer_edge.conversation.planner import Planner
from hammer_edge.conversation.plans import Plan, unit_of
from hammer_edge.conversation.timing import timed_parameters
from hammer_edge.grounding.words import read_words

_LONGEST_TIME_IN_WORDS = 8


@dataclass
class Answer:
    """`text` was said in reply to the question for `plan.missing[0]`."""

    planner: Planner
    plan: Plan
    text: str

    def __post_init__(self) -> None:
        planner, self._key = self.planner, self.plan.missing[0]
        self._parameter = planner.reader.parameter(self.plan.tool.name, self._key)
        self._timed = timed_parameters(self.plan.tool)
        self._is_denial = planner.phrases.holds("denying", self.text)
        unit, seconds = (
            unit_of(self.plan.tool, self._key, planner.reader, planner.calendar),
            planner.calendar.seconds(self.text),
        )
        # In the parameter's own unit, if both it and the text are lengths of time.
        self._duration = (seconds / unit if seconds % unit else int(seconds / unit)) if unit and seconds else None

    def take_in_code(self) -> bool:
        """False if the words alone do not settle anything."""
        own, phrases = self._parameter, self.planner.phrases
        is_flag = own and own.is_closed and not own.choices.values and not own.is_number
        if is_flag and (phrases.is_only("yes", self.text) or phrases.is_only("no", self.text)):
            self.plan.give(self._key, phrases.is_only("yes", self.text))
            return True
        if self._is_denial:
            return False
        if self._key in self._timed:
            return self._take_moment()
        return self._is_bare() and (self._take_choice() or self._take_values())

    def take_by_model(self) -> list[Plan] | None:
        """None if the text filled a gap. Otherwise the calls that it asks for instead, if any."""
        plan, key, name = self.plan, self._key, self.plan.tool.name
        # Code has refused this number, and by itself it is no request for another tool.
        if (
            self._parameter
            and self._parameter.is_number
            and all(own.number is not None for own in read_words(self.text))
        ):
            return []
        asked = [own for own in self.planner.request(self.text) if own.tool.name != name or key in own.arguments]
        # Code has refused this length, and a model would only copy its number into the wrong unit.
        if self.planner.reason == "truncated" or (self._duration and self._is_bare()):
            return []
        same = next((own for own in asked if own.tool.name == name), None)
        is_free_text = bool(self._parameter and self._parameter.is_text and key not in self._timed)
        if asked and not same:
            # "Lock the door" may be the message that was asked for, or a change of mind.
            return [replace(own, is_doubtful=own.is_doubtful or is_free_text) for own in asked]
        if same and plan.arguments and same.arguments.keys() >= plan.arguments.keys():
            return asked
        if same is None and is_free_text:
            same = replace(plan, arguments={key: self.text.rstrip(".") if self.text.count(".") == 1 else self.text})
        elif same is None and not self._is_denial:
            whole = self.planner.request(f"{plan.request.rstrip('.!?')} {self.text}")
            same = next((own for own in whole if own.tool.name == name and key in own.arguments), None)
        if same is None or not plan.takes(same.arguments):
            return []
        for own in same.arguments.keys() - plan.arguments.keys():
            plan.give(own, same.arguments[own])
        plan.is_doubtful |= same.is_doubtful
        return None

    def _take_moment(self) -> bool:
        """One answer may give both a date and a time."""
        plan, calendar = self.plan, self.planner.calendar
        said = calendar.moments(self.text) or calendar.moments(f"{calendar.lead} {self.text}")
        if not said or len(self.text.split()) > _LONGEST_TIME_IN_WORDS:
            return False
        keys = [key for key in plan.missing if key in self._timed][:2]
        for key in keys[: len({self._timed[key]["format"] for key in keys})]:
            self.planner.give_moment(plan, key, plan.moments.get(key, Moment()).joined(said[0].moment))
        return True

    def _take_choice(self) -> bool:
        plan, key = self.plan, self._key
        if narrowed := self.planner.reader.narrowed(plan.tool.name, key, self.text, plan.choices.get(key, ())):
            plan.choices[key] = narrowed
            plan.give(key, narrowed[0] if len(narrowed) == 1 else ...)
        return bool(narrowed)

    def _take_values(self) -> bool:
        plan = self.plan
        values = self.planner.reader.values(plan.tool.name, self.text, plan.missing)[0]
        if self._duration and len(values) < 2:
            values = {self._key: self._duration}
        if values.keys().isdisjoint(plan.missing) or not plan.takes(values):
            return False
        for key, value in values.items():
            self.planner.give(plan, key, value, self.text)
        return True

    def _is_bare(self) -> bool:
        """Whether the text has no telling words but values, units, and those that the request had."""
        planner, plan = self.planner, self.plan
        rest = planner.reader.values(plan.tool.name, self.text, plan.missing)[1]
        new = set(planner.phrases.without(self.text, "fillers")) - set(planner.phrases.without(plan.request))
        return all(word.text not in new or (self._duration and planner.calendar.is_in_durations(word)) for word in rest)
