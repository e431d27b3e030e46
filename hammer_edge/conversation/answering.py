"""Taking a turn as the answer to the question for a missing argument."""

from dataclasses import dataclass, replace

from hammer_edge.conversation.confirming import asks_for_the_question_again, is_plain_no, is_plain_yes
from hammer_edge.conversation.identifiers import plain_words
from hammer_edge.conversation.moments import Moment
from hammer_edge.conversation.planner import Planner
from hammer_edge.conversation.plans import Plan
from hammer_edge.conversation.questions import choices_offered
from hammer_edge.conversation.timing import timed_parameters
from hammer_edge.text.tokens import words_of

_LONGEST_TIME_IN_WORDS = 8
_KINDS_OF_NAMES = ("recipient", "contact", "place", "origin", "destination", "room")


@dataclass
class Answer:
    """`text` was said in reply to the question for `plan.missing[0]`."""

    planner: Planner
    plan: Plan
    text: str

    def __post_init__(self) -> None:
        planner, plan, self._key = self.planner, self.plan, self.plan.missing[0]
        self._parameter = planner.reader.parameter(plan.tool.name, self._key)
        self._timed = timed_parameters(plan.tool)
        self._is_denial = planner.phrases.holds("denying", self.text)
        self._reading = planner.reader.read(plan.tool.name, self.text, plan.missing[:1])

    def take(self, later: list[Plan]) -> list[Plan]:
        """The calls that stand now. `later` are those that waited behind this one."""
        planner, plan = self.planner, self.plan
        is_taken = self._take_in_code()
        if not is_taken and asks_for_the_question_again(self.text, planner.phrases):
            return [plan, *later]
        if not is_taken and self._calls_off():
            planner.remarks.append(planner.phrases.say("cancelled"))
            planner.is_called_off = True
            return later
        instead = None if is_taken else self._take_by_model()
        if instead is None:
            plan.request += f" {self.text}"
            return [plan, *later]
        if instead:
            return instead + later * (instead[0].tool is plan.tool)
        plan.misses += 1
        planner.remarks = planner.remarks or [planner.phrases.say("unsure")]
        return [] if plan.is_given_up else [plan, *later]

    def _calls_off(self) -> bool:
        """As "never mind" does, and "don't send it" where the request was to send something."""
        reader, phrases = self.planner.reader, self.planner.phrases
        if is_plain_no(self.text, phrases):
            return True
        rest = phrases.without(self.text, "no", "fillers", "polite", "referring", "placeholders", "choosing")
        task = reader.stems([*plain_words(self.plan.tool.name), *words_of(self.plan.request)[:1]])
        return phrases.holds("no", self.text) and task.issuperset(map(phrases.language.stem, rest))

    def _take_in_code(self) -> bool:
        """False if the words alone do not settle anything."""
        phrases = self.planner.phrases
        if self._parameter.is_flag:
            is_yes = is_plain_yes(self.text, self.plan.call, phrases)
            # "Never mind" calls the request off, where a bare "no" answers the question.
            if is_yes or phrases.without(self.text, "polite") == phrases.entries("no")[:1]:
                self.plan.give(self._key, is_yes)
                return True
        if self._is_denial:
            return False
        if self._key in self._timed:
            return self._take_moment()
        return (
            self._take_place()
            or self._take_limit()
            or (self._is_bare() and (self._take_choice() or self._take_values()))
        )

    def _take_by_model(self) -> list[Plan] | None:
        """None if the text filled a gap. Otherwise the calls that it asks for instead, if any."""
        planner, plan, key, name = self.planner, self.plan, self._key, self.plan.tool.name
        words = planner.reader.words(self.text)
        # Code has refused this number, and a model would only bend it to fit or give it to another tool.
        if key in self._reading.refused and self._is_bare():
            planner.refuse(self._parameter, self._reading.refused[key])
            return []
        if not any(character.isalnum() or not character.isascii() for character in self.text):
            return []
        if self._parameter.is_number and all(word.number is not None for word in words):
            return []
        asked = [own for own in planner.request(self.text) if own.tool.name != name or key in own.arguments]
        if planner.reason == "truncated":
            return []
        same = next((own for own in asked if own.tool.name == name), None)
        is_free_text = self._parameter.is_text and key not in self._timed
        if asked and not same:
            # "Lock the door" may be the message that was asked for, or a change of mind.
            return [replace(own, is_doubtful=own.is_doubtful or is_free_text) for own in asked]
        if same and plan.arguments and same.arguments.keys() >= plan.arguments.keys():
            return asked
        if same is None and is_free_text:
            same = replace(plan, arguments={key: self._as_free_text()})
        elif same is None and not self._is_denial:
            whole = planner.request(f"{plan.request.rstrip('.!?')} {self.text}")
            same = next((own for own in whole if own.tool.name == name and key in own.arguments), None)
        if same is None or not plan.takes(same.arguments):
            return []
        for new in same.arguments.keys() - plan.arguments.keys():
            plan.give(new, same.arguments[new])
        plan.is_doubtful |= same.is_doubtful
        return None

    def _as_free_text(self) -> str:
        """The value in "to Sam, please" is "Sam", and in "tell her I'm late" it is "I'm late"."""
        parameter, phrases = self._parameter, self.planner.phrases
        text = self.text.rstrip(".") if self.text.count(".") == 1 else self.text
        if parameter.kind == "message":
            return phrases.trimmed(text, ["hesitations", "before_message"])
        if parameter.is_person or parameter.kind in _KINDS_OF_NAMES:
            return phrases.trimmed(text, ["hesitations", "before_name"], ["polite"])
        return phrases.trimmed(text, ["hesitations"], ["polite"] * (parameter.kind == "item"))

    def _take_limit(self) -> bool:
        """ "The maximum", as someone may answer who has just been told the range."""
        phrases = self.planner.phrases
        said = " ".join(phrases.without(self.text, "fillers", "polite", "choosing", "follow_up"))
        for keyword, limit in zip(("minimum", "maximum"), self._parameter.limits, strict=True):
            if limit and said in phrases.language.ranges.get(keyword, ()) and self.plan.takes({self._key: limit.value}):
                self.plan.give(self._key, limit.value)
                return True
        return False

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

    def _take_place(self) -> bool:
        """ "The second one". Where a choice is called "second floor", the name comes first."""
        reader, plan = self.planner.reader, self.plan
        offered = choices_offered(plan, self.planner.phrases)
        place = reader.place_in_list(self.text, len(offered))
        if place is None or place > len(offered) or not offered:
            return False
        if self._reading.values.get(self._key) in offered and not self._parameter.is_number:
            return False
        choice = offered[place - 1 if place > 0 else place]
        plan.give(self._key, [choice] if self._parameter.is_list else choice)
        return True

    def _take_choice(self) -> bool:
        plan, key = self.plan, self._key
        narrowed = self.planner.reader.narrowed(plan.tool.name, key, self.text, plan.choices.get(key, ()))
        if len(narrowed) == 1:
            self.planner.give(plan, key, narrowed[0], self.text, among=plan.choices[key])
        elif narrowed:
            plan.choices[key] = narrowed
        return bool(narrowed)

    def _take_values(self) -> bool:
        plan, values = self.plan, self._reading.values
        if values.keys().isdisjoint(plan.missing) or self._reading.refused or not plan.takes(values):
            return False
        for key, value in values.items():
            self.planner.give(plan, key, value, self.text)
        return True

    def _is_bare(self) -> bool:
        """Whether the text has no telling words but values, units, and those that the request had."""
        phrases = self.planner.phrases
        new = set(phrases.without(self.text, "fillers", "polite", "choosing")) - set(phrases.without(self.plan.request))
        return all(new.isdisjoint(word.text.split()) for word in self._reading.rest)
