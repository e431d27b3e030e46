"""Taking a turn as the answer to a call that was read back. Only a plain yes runs that call."""

from dataclasses import dataclass, replace

import regex

from hammer_edge.calls import Call
from hammer_edge.conversation.identifiers import plain_words
from hammer_edge.conversation.phrases import Phrases, blanked, entries_in
from hammer_edge.conversation.planner import Planner
from hammer_edge.conversation.plans import Plan
from hammer_edge.conversation.readback import read_back
from hammer_edge.text.languages import known_languages
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.registry import ToolRegistry, current_tools

# A question mark, a digit or a picture may change what the words mean.
_PLAIN = regex.compile(r"[\p{L}\p{M}\s.,;:!¡'’\"“”…–—。，！、-]+")


def question_before(call: Call, tools: ToolRegistry, phrases: Phrases) -> str | None:
    """What to ask before a call is run, or None if its tool wants no confirmation."""
    if not tools.needs_confirmation(call):
        return None
    return read_back(next(tool for tool in current_tools(tools) if tool.name == call.name), call.arguments, phrases)


def is_plain_yes(text: str, call: Call, phrases: Phrases, spoken: str = "") -> bool:
    """Whether a text is a yes and nothing more. "Right" is none if "left" is in the call or was `spoken` about it."""
    if not _PLAIN.fullmatch(text):
        return False
    if _is_only(text, set(phrases.entries("yes")) - _opposed(call, spoken, phrases), phrases.entries("polite")):
        return True
    # People answer in their own language whatever they are asked in. An app that lists its own words gets only those.
    others = known_languages().values() if phrases.language.phrases and "yes" not in phrases.replaced else ()
    return any(
        _is_only(text, {entries_in(own.phrases["yes"])[0]}, list(entries_in(own.phrases["polite"]))) for own in others
    )


def is_plain_no(text: str, phrases: Phrases) -> bool:
    foreign = [entries_in(language.phrases["no"])[0] for language in known_languages().values()]
    return phrases.is_only("no", text) or " ".join(words_of(text)) in foreign


def asks_for_the_question_again(text: str, phrases: Phrases) -> bool:
    """As "what?", "just a second" and "um" do."""
    is_waiting = phrases.holds("again", text) or phrases.holds("hesitations", text)
    return is_waiting and not phrases.without(text, "again", "hesitations", "polite", "choosing")


@dataclass
class Confirmation:
    """`text` was said after `plan` was read back."""

    planner: Planner
    plan: Plan
    text: str

    def take(self, later: list[Plan]) -> list[Plan]:
        """The calls that stand now. `later` are those that waited behind this one."""
        planner, plan, text, phrases = self.planner, self.plan, self.text, self.planner.phrases
        if corrected := self._corrected():
            return [replace(corrected, is_doubtful=True), *later]
        if is_plain_yes(text, plan.call, phrases, f"{plan.request} {self._question()}"):
            plan.is_confirmed = True
            return [plan, *later]
        if asks_for_the_question_again(text, phrases):
            return [plan, *later]
        if opposite := self._with_opposite_word():
            return [replace(opposite, is_doubtful=True), *later]
        is_no = is_plain_no(text, phrases)
        is_against = is_no or phrases.holds("no", text) or phrases.holds("denying", text)
        asked = self._asked_instead() if self._new_words() and not is_no else []
        if any(own.tool.name == plan.tool.name for own in asked):
            return [*asked, *later]
        if planner.reason == "truncated":
            return []
        if is_against and not asked:
            planner.remarks.append(phrases.say("cancelled"))
            planner.is_called_off = True
            return later
        if (phrases.holds("yes", text) and not is_against) or not (asked or self._new_words()):
            plan.misses += 1
            if plan.is_given_up:
                planner.remarks.append(phrases.say("cancelled"))
                return asked
            planner.remarks += [] if asked else [phrases.say("yes_or_no")]
            return [*asked, plan, *later]
        return asked

    def _corrected(self) -> Plan | None:
        """The call with other values, if those are all that the text gives."""
        planner, plan, phrases = self.planner, self.plan, self.planner.phrases
        yes = phrases.entries("yes")
        # "That's right" is a yes, while "right" alone may be a value.
        text = blanked(self.text, [entry for entry in yes if " " in entry or entry == yes[0]])
        if phrases.starts_with("no", text):
            first = words_of(text)[0]
            text = (
                regex.sub(r"\p{L}+", lambda word: " " * len(word[0]), text, count=1)
                if first == phrases.entries("no")[0]
                else text
            )
        if phrases.holds("other", text) and not phrases.without(text, "other", "fillers", "polite", "no", "choosing"):
            return planner.with_other_choice(plan)
        # In "not the left one, the right", what is denied is the old value. In "not the right one", it is the new.
        if phrases.holds("denying", text):
            if not self._denies_an_old_value(text):
                return None
            text = blanked(text, phrases.entries("denying"))
        familiar = [plan.request, self._question(), *yes, *phrases.language.corrections, *phrases.entries("choosing")]
        changed = planner.changed(plan, text, " ".join(familiar))
        if changed and not phrases.language.joints.isdisjoint(words_of(text)[:1]):  # "yes, and the shed"
            for key, old in plan.arguments.items():
                if isinstance(old, list) and isinstance(new := changed.arguments.get(key), list):
                    changed.give(key, old + [own for own in new if own not in old])
        return changed if changed and changed.takes({}) else None

    def _with_opposite_word(self) -> Plan | None:
        """Where "left" was no choice from a list, "I said right" is the request again with that word in its place."""
        plan, phrases = self.plan, self.planner.phrases
        said = words_of(blanked(self.text, [entry for entry in phrases.entries("yes") if " " in entry]))
        pairs = [(word, own) for word, text in _doubles(phrases).items() for own in words_of(text)]
        for word, opposite in [*pairs, *(pair[::-1] for pair in pairs)]:
            is_bare = not phrases.holds("denying", self.text) and self._new_words() <= {phrases.language.stem(word)}
            if word in said and opposite in words_of(plan.request) and is_bare:
                request = regex.sub(rf"(?i)\b{regex.escape(opposite)}\b", word, plan.request)
                return next((own for own in self.planner.request(request) if own.call != plan.call), None)
        return None

    def _denies_an_old_value(self, text: str) -> bool:
        reader, call = self.planner.reader, self.plan.call
        for clause in regex.split(r"[,;.!](?!\d)", text):
            if self.planner.phrases.holds("denying", clause):
                values = reader.read(call.name, clause, list(call.arguments)).values
                return any(call.arguments.get(key) == value for key, value in values.items())
        return False

    def _new_words(self) -> set[str]:
        """ "Are you sure?" and "yes, open it" ask for nothing new, so the model is not consulted."""
        phrases, reader = self.planner.phrases, self.planner.reader
        rest = phrases.without(
            self.text, "yes", "no", "polite", "fillers", "referring", "denying", "asking", "choosing"
        )
        known = reader.stems(words_of(f"{self.plan.request} {self._question()}"))
        return set(map(phrases.language.stem, rest)) - known

    def _asked_instead(self) -> list[Plan]:
        """Words that lean on the question are a poor ground to act on, so what they ask for is read back too."""
        planner, plan, text, phrases = self.planner, self.plan, self.text, self.planner.phrases
        is_correction = phrases.starts_with("no", text) or blanked(text, phrases.language.corrections) != text
        leans = is_correction or phrases.holds("yes", text) or phrases.holds("referring", text)
        asked = planner.request(text)
        if not asked and (is_correction or len(self._new_words()) == 1) and planner.reason != "truncated":
            whole = planner.request(f"{plan.request.rstrip('.!?')}, {text}")
            asked = [own for own in whole if own.tool.name == plan.tool.name and own.call != plan.call][:1]
        return [replace(own, is_doubtful=own.is_doubtful or leans or own.tool.name == plan.tool.name) for own in asked]

    def _question(self) -> str:
        return read_back(self.plan.tool, self.plan.arguments, self.planner.phrases, self.plan.request)


def _opposed(call: Call, spoken: str, phrases: Phrases) -> set[str]:
    """The words for yes that have another meaning here, as "right" has where "left" came up."""
    parts = [word for own in (call.name, *call.arguments.values()) for word in plain_words(str(own))]
    present = set(words_of(" ".join([spoken, *parts])))
    return {word for word, opposites in _doubles(phrases).items() if not present.isdisjoint(words_of(opposites))}


def _doubles(phrases: Phrases) -> dict[str, str]:
    """Words for yes that have another meaning too, each with the opposites of that meaning."""
    return dict(phrases.spoken_language.speech.get("yes_unless", {}))


def _is_only(text: str, wanted: set[str], polite: list[str]) -> bool:
    return blanked(text, wanted) != text and not words_of(blanked(text, [*wanted, *polite]))
