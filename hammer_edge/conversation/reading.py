"""What the words of a short turn say by themselves. Code reads these more surely than a small model, and at once."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hammer_edge.calls import Call
from hammer_edge.conversation.identifiers import plain_words
from hammer_edge.conversation.parameters import Parameter, parameters_of
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.text.languages import detect_language
from hammer_edge.text.quantities import Quantity, convert, read_quantities
from hammer_edge.text.tokens import words_of
from hammer_edge.text.words import Word, read_words
from hammer_edge.tools.tool import Tool

# A longer turn is no short answer, and only its start is searched for names.
_LONGEST_TEXT = 2000
# Names of tools are mostly English, and these words in them tell nothing.
_JOINING = ("to", "in", "of", "for", "the", "a")


class Reading(NamedTuple):
    """The `values` that a text gives, where `...` is a name that fits several, and the telling words that are left.

    `refused` are numbers that were meant for a parameter which cannot take them.
    """

    values: dict[str, Any]
    refused: dict[str, float]
    rest: list[Word]


class _Candidate(NamedTuple):
    """Of two that claim the same words or parameter, the one of higher `rank` wins."""

    rank: tuple[float, ...]
    key: str
    value: Any
    start: int
    end: int

    def overlaps(self, other: "_Candidate | Word") -> bool:
        return self.start < other.end and other.start < self.end


class Reader:
    """For one turn. Values are real ones, never aliases."""

    def __init__(self, tools: Sequence[Tool], phrases: Phrases) -> None:
        self.tools, self._phrases, self._language = {tool.name: tool for tool in tools}, phrases, phrases.language
        self.parameters = functools.cache(lambda name: parameters_of(self.tools[name]))
        self.words = functools.cache(lambda text: read_words(text[:_LONGEST_TEXT], self._language))

    def parameter(self, name: str, key: str) -> Parameter:
        return self.parameters(name).get(key) or Parameter(self.tools[name], key)

    def choices_meant(self, name: str, key: str, text: str, value: Any = None) -> list[Any]:
        """The values that the best name in a text fits equally, or those that fit the words that gave `value`."""
        mentions = self.parameter(name, key).mentions(self.words(text))
        best = next((own for own in mentions if value is None or own.value == value), None)
        alike = {own.value for own in mentions if best and own[1:] == best[1:]}
        return [choice for choice in self.parameter(name, key).choices if choice in alike]

    def narrowed(self, name: str, key: str, text: str, choices: Sequence[Any]) -> list[Any]:
        """Those of some choices that a text fits best."""
        mentions = [own for own in self.parameter(name, key).mentions(self.words(text)) if own.value in choices]
        return [choice for choice in choices if any(own[:2] == (choice, mentions[0].score) for own in mentions)]

    def names_only_choices(self, name: str, text: str) -> bool:
        """Whether a text has some of a tool's choices, and otherwise only the small words of a follow-up."""
        words = self.words(text)
        mentions = [own for parameter in self.parameters(name).values() for own in parameter.mentions(words)]
        content = self._phrases.without(text, "follow_up", "fillers", "polite")
        telling = [word for word in words if word.text in content and not word.is_common]
        return bool(telling) and all(any(own.start <= word.start < own.end for own in mentions) for word in telling)

    def place_in_list(self, text: str, length: int) -> int | None:
        """2 for "the second one" and -1 for "the last", if a text says nothing else."""
        language, places = self._language, []
        if self._phrases.holds("middle", text):
            is_all = not self._phrases.without(text, "middle", "fillers", "polite", "choosing")
            return length // 2 + 1 if is_all and length % 2 else None
        ordinals = {**self._phrases.spoken_language.speech.get("places", {}), **language.ordinals}
        skipped = {*language.measures.get("labels", ()), *language.measures.get("ordinal_endings", ())}
        choosing = {word for entry in self._phrases.entries("choosing") for word in entry.split()}
        fillers, words = {*self._phrases.entries("fillers", "polite"), *choosing}, self.words(text)
        for before, word in zip([None, *words], words, strict=False):
            # "Give me a second", "at last" and "first of all" choose nothing.
            if word.text in language.everything or (word.text in ordinals and before and self._is_no_lead(before)):
                return None
            if word.text in ordinals:
                places.append(ordinals[word.text])
            elif word.number is not None and not (places and word.text in fillers):
                is_option = before and before.text in choosing and not before.is_common and word is words[-1]
                is_labelled = (is_option and word.text not in fillers) or any(own.text in skipped for own in words)
                places.append(int(word.number) if is_labelled else 0)
            elif not (word.is_common or word.text in fillers or word.text in skipped):
                return None
        return places[0] or None if len(places) == 1 else None

    def is_named_exactly(self, parameter: Parameter, value: Any, text: str) -> bool:
        """ "Anna" names Anna Smith, but "Anne" and "Anna Jones" may well be other people."""
        words, spelled = self.words(text), set(words_of(" ".join([str(value), *parameter.aliases(value)])))
        for mention in (own for own in parameter.mentions(words) if own.value == value):
            inside = [word.text for word in words if mention.start <= word.start < mention.end]
            after = next((word for word in words if word.start >= mention.end), None)
            goes_on = after and not after.is_common and (text[after.start].isupper() or after is words[-1])
            if mention.score == 1 or (spelled.issuperset(inside) and not goes_on):
                return True
        return False

    def read(self, name: str, text: str, preferred: Sequence[str] = (), known: Mapping[str, Any] = {}) -> Reading:
        """The choices and numbers that a text gives for a tool. Values that are `known` give way to new ones."""
        words, parameters = self.words(text), self.parameters(name)
        candidates = [own for parameter in parameters.values() for own in _named(parameter, words)]
        candidates += self._numbers(parameters.values(), text, candidates)
        taken: list[_Candidate] = []
        for candidate in sorted(
            candidates, key=lambda own: (own.rank[0], own.key in preferred, own.rank), reverse=True
        ):
            if not any(map(candidate.overlaps, taken)):
                taken.append(candidate)
        values: dict[str, Any] = {}
        used: list[_Candidate] = []
        refused = {}
        for key in dict.fromkeys(own.key for own in taken):
            said = sorted((own for own in taken if own.key == key), key=lambda own: own.start)
            new = [own for own in said if key not in known or own.value != known[key]] or said
            best = max(new, key=lambda own: own.rank)
            if parameters[key].is_list:
                values[key], used = list(dict.fromkeys(own.value for own in said)), used + said
                continue
            used += [best, *(own for own in said if own not in new)]
            if type(best.value) in (int, float) and not parameters[key].takes(best.value):
                refused[key] = best.value
            else:
                is_shared = (
                    sum(own.key == key and own.rank == best.rank and own[3:] == best[3:] for own in candidates) > 1
                )
                values[key] = ... if is_shared else best.value
        # As "minutes" in "ten minutes", or "door" in "the back door".
        labels = self.stems(word for own in used for word in parameters[own.key].words)
        rest = [
            word
            for word in words
            if not (word.is_common or word.stem in labels or any(own.overlaps(word) for own in used))
        ]
        return Reading(values, refused, rest)

    def changes(self, call: Call, text: str, familiar: str = "") -> Reading | None:
        """The new values, if a text holds nothing else but words that are `familiar`: "and in the bedroom"."""
        reading = self.read(call.name, text, list(call.arguments), call.arguments if familiar else {})
        content, stems = (
            self._phrases.without(text, "follow_up", "fillers", "polite", "no"),
            self.stems(words_of(familiar)),
        )
        if not (reading.values or reading.refused):
            return None
        said = words_of(" ".join(map(str, reading.values.values())))
        if self._language.everything.intersection(content).difference(said, words_of(familiar)):
            return None  # "Now all off" is about more than the last call was.
        if any(word.text in content and word.stem not in stems for word in reading.rest):
            return None
        # Small words tell `turn_on` from `turn_off`.
        small = self._language.common.intersection(content) - {*said, *plain_words(call.name), *_JOINING}
        if any(word in small for name in self.tools for word in plain_words(name)):
            return None
        # After dimming, "and the hall on" is for the tool that knows "on".
        given = reading.values.keys() | reading.refused.keys()
        rivals = [
            name
            for name, tool in self.tools.items()
            if name != call.name and tool.parameters["properties"].keys() > given
        ]
        return None if any(self.read(name, text).values.keys() > given for name in rivals) else reading

    def has_unused_words(self, text: str, done: Sequence[Call], further: Call) -> bool:
        """Whether a request asks for more than the calls `done`, in words that suit the `further` one."""
        if detect_language([text]) is not detect_language(tool.description for tool in self.tools.values()):
            return True  # A word that the tools lack then means nothing.
        spare = {word for word in self.words(text) if not word.is_common}
        for call in (call for call in done if call.name in self.tools):
            spare -= self._words_for(call, text)
        return not spare.isdisjoint(self._words_for(further, text))

    def names_an_unknown_thing(self, name: str, text: str) -> bool:
        """As in "the sauna light" and "in the sauna", where the tool knows no sauna."""
        tool, language = self.tools[name], self._language
        if detect_language([tool.description]) is not language:
            return False
        words, described = self.words(text), self._describing(tool)
        unknown = [word for word in self.read(name, text).rest if word.stem not in described and word.number is None]
        for before, word, after in zip(words, words[1:], [*words[2:], None], strict=False):
            earlier = words[max(0, words.index(before) - 1)]
            is_place = earlier.text in language.prepositions and earlier is not before
            is_kind = after is not None and not after.is_common and after.stem in described
            if word in unknown and before.text in language.definite and (is_place or is_kind):
                return True
        return False

    def only_names_the_task(self, parameter: Parameter, value: str) -> bool:
        """Whether a text such as "a message" or "something" stands where the message itself should."""
        language = self._language
        words = [word for word in self.words(value) if word.text not in language.ones | language.definite]
        task = self.stems([*plain_words(parameter.tool.name), *parameter.words])
        vague = self._phrases.entries("placeholders")
        return all(word.text in vague or (word.stem in task and not word.is_common) for word in words) and bool(
            words or not value.strip()
        )

    def from_facts(self, name: str, key: str, facts: Mapping[str, Any]) -> Any:
        """The fact that has a parameter's name, or the only one that is among its choices. Otherwise `...`."""
        parameter = self.parameter(name, key)
        if not parameter.choices or parameter.is_list or parameter.is_number:
            return facts.get(key, ...)
        offered = [
            words_of(fact) for fact in ([facts[key]] if key in facts else facts.values()) if isinstance(fact, str)
        ]
        choices = parameter.choices if offered else []
        meant = [own for own in choices if words_of(str(own)) in offered] or [
            own for own in choices if any(words_of(alias) in offered for alias in parameter.aliases(own))
        ]
        return meant[0] if len(meant) == 1 else ...

    def stems(self, words: Iterable[str]) -> set[str]:
        """Of some words from a tool's definition, and of what the user's language calls them."""
        nouns = self._language.speech.get("nouns", {})
        return {self._language.stem(own) for word in words for own in (word, *words_of(nouns.get(word, ""))[1:])}

    def _is_no_lead(self, word: Word) -> bool:
        """Whether an ordinal after this word is no place in a list."""
        return word.text in self._language.ones | self._language.prepositions.difference(self._language.definite)

    def _describing(self, tool: Tool) -> set[str]:
        texts = [
            tool.description,
            *(f"{' '.join(own.words)} {own.description}" for own in self.parameters(tool.name).values()),
        ]
        return self.stems([*plain_words(tool.name), *words_of(" ".join(texts))])

    def _words_for(self, call: Call, text: str) -> set[Word]:
        """Those of a text that describe a call's tool or give its arguments."""
        words, stems = self.words(text), self._describing(self.tools[call.name])
        found = {word for word in words if word.stem in stems}
        for key, value in call.arguments.items():
            given = [word for leaf in _leaves(value) for word in self.words(str(leaf))]
            found |= {
                word for word in words if any((word.stem, word.number) == (own.stem, own.number) for own in given)
            }
            for mention in self.parameter(call.name, key).mentions(words):
                if mention.value in _leaves(value):
                    found |= {word for word in words if mention.start <= word.start < mention.end}
        return found

    def _numbers(self, parameters: Iterable[Parameter], text: str, named: list[_Candidate]) -> list[_Candidate]:
        numeric, words, language = [own for own in parameters if own.is_number], self.words(text), self._language
        quantities = read_quantities(text[:_LONGEST_TEXT], language) if numeric else []
        quantities = [own for own in quantities if not (self._is_pronoun(own, words, named) or _is_share(own, words))]
        if not quantities and not named:
            # In "ja, eine bitte", the article is the number.
            quantities = [Quantity(1, None, word.start, word.end) for word in words if word.text in language.ones]
            numeric = [own for own in numeric if own.is_whole and not own.unit]
        found = []
        for whole in quantities:
            is_split = whole.parts and all(any(own.unit == part.unit for own in numeric) for part in whole.parts)
            for quantity in whole.parts if is_split else [whole]:
                after = next((word.stem for word in words if word.start >= quantity.end), "")
                for parameter in numeric:
                    if (value := convert(quantity, parameter.unit)) is None:
                        continue
                    if value != quantity.value and quantity.unit and quantity.unit.kind == "temperature":
                        value = next(filter(parameter.takes, (round(value, digits) for digits in (2, 1, 0))), value)
                    value = int(value) if value == int(value) else value
                    is_cued = after in self.stems(parameter.words) or bool(quantity.unit and parameter.unit)
                    fit = (is_cued + bool(quantity.unit and quantity.unit == parameter.unit)) / 10
                    rank = (0.7 + fit, parameter.takes(value), parameter.is_required)
                    found.append(_Candidate(rank, parameter.key, value, quantity.start, quantity.end))
        return found

    def _is_pronoun(self, quantity: Quantity, words: Sequence[Word], named: list[_Candidate]) -> bool:
        """As "one" is in "the small one" and "that one"."""
        said = [word.text for word in words if quantity.start <= word.start < quantity.end]
        before = [word for word in words if word.end <= quantity.start][-1:]
        if not before or " ".join(said) not in self._phrases.entries("fillers"):
            return False
        pointing = {*self._language.definite, *self._language.ordinals, *self._phrases.entries("referring", "other")}
        return before[0].text in pointing or any(own.overlaps(before[0]) for own in named)


def _named(parameter: Parameter, words: Sequence[Word]) -> Iterator[_Candidate]:
    for mention in parameter.mentions(words):
        # A small word such as "on" is often there for another reason.
        is_small = all(word.is_common for word in words if mention.start <= word.start < mention.end)
        rank = (mention.score * (0.65 if is_small else 1), mention.end - mention.start)
        yield _Candidate(rank, parameter.key, mention.value, mention.start, mention.end)


def _is_share(quantity: Quantity, words: Sequence[Word]) -> bool:
    """A bare "half" is half of something, and not the number 0.5."""
    inside = [word for word in words if quantity.start <= word.start < quantity.end]
    return quantity.unit is None and all(word.number is None for word in inside)


def _leaves(value: Any) -> list[Any]:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return [value] if inner is None else [leaf for part in inner for leaf in _leaves(part)]
