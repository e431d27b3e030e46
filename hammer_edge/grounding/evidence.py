"""What one request, with its history and context, says about one set of tools."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any

import regex

from hammer_edge.calls import Call
from hammer_edge.grounding.hints import Hints, ToolHints
from hammer_edge.grounding.parameters import LIKELY, Guess, Parameter, ToolWords, choose_guesses
from hammer_edge.grounding.ranking import ToolIndex, refusal_odds, stems_in
from hammer_edge.grounding.request import Request, leaves
from hammer_edge.grounding.taggers import Taggers
from hammer_edge.grounding.words import Word, read_words
from hammer_edge.text.languages import detect_language, is_common
from hammer_edge.tools.view import ToolView

# Only this much is searched for values, which takes time for every parameter. A longer text is not judged.
_LONGEST_TEXT = 2000
_KNOWN_SHARE = 0.45
_TIMESTAMP = regex.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+Z-]*)?|\d\d:\d\d(?::\d\d)?")


class Knowledge:
    """What is known of a set of tools before any request. Tools go by the names that the model sees."""

    def __init__(self, view: ToolView, hints: Hints, taggers: Taggers | None = None) -> None:
        self._pairs = {shown.name: (real, shown) for real, shown in zip(view.real.values(), view.shown, strict=True)}
        self.hints, self._taggers = hints, taggers or Taggers()
        self.real_names = {shown: real.name for shown, (real, _) in self._pairs.items()}
        self.index = ToolIndex(list(view.real.values()), hints)
        self.language = detect_language(tool.description for tool in view.real.values())
        self.tool = functools.cache(self._tool)

    def _tool(self, name: str) -> ToolWords:
        real, shown = self._pairs[name]
        return ToolWords(real, shown, self.hints.get(real.name) or ToolHints(), self._taggers)


class Evidence:
    def __init__(self, knowledge: Knowledge, request: Request) -> None:
        self.knowledge, self.request = knowledge, request
        self.text = request.text[:_LONGEST_TEXT].encode(errors="replace").decode()
        self.words = read_words(self.text)
        self.telling = [word for word in self.words if not is_common(word.text)]
        self.guesses = functools.cache(self._guesses)
        self.tagged = functools.cache(self._tagged)
        self.recalled = functools.cache(self._recalled)

    @property
    def is_whole(self) -> bool:
        return len(self.request.text) <= _LONGEST_TEXT

    @functools.cached_property
    def is_comparable(self) -> bool:
        """Whether the request is in the tools' language, so that a word's absence means something."""
        words, knowledge = [word for word in self.words if word.text[0].isalpha()], self.knowledge
        known = sum(word.text in knowledge.language.common or word.stem in knowledge.index.stems for word in words)
        return self.is_whole and known >= _KNOWN_SHARE * len(words)

    @functools.cached_property
    def all_words(self) -> list[Word]:
        """Of the request and its background. The digits of a clock reading are no support for a number."""
        return [*self.words, *read_words(_TIMESTAMP.sub(" ", self.request.background))]

    def scores(self, words: Iterable[Word]) -> dict[str, float]:
        """Each tool's log odds, going by these words."""
        found = self.knowledge.index.scores(stems_in(words))
        return {shown: found.get(real, 0.0) for shown, real in self.knowledge.real_names.items()}

    def refusal_odds(self, name: str) -> float:
        return refusal_odds(stems_in(self.words), self.knowledge.real_names[name], self.knowledge.hints)

    def plan(self, name: str) -> list[Guess]:
        """The arguments that the words alone suggest."""
        return choose_guesses([guess for guess in self.guesses(name) if guess.chance >= LIKELY], set())

    def sources(self, call: Call) -> list[Guess]:
        """Where in the request a call's arguments come from, for those that it says."""
        taken: list[Guess] = []
        unplaced = []
        for key, leaf in ((key, leaf) for key, value in call.arguments.items() for leaf in leaves(value)):
            own = [guess for guess in self.guesses(call.name) if guess.key == key and guess.value == leaf]
            free = [guess for guess in own if not any(map(guess.overlaps, taken))]
            taken += [max(free, key=lambda guess: guess.chance)] if free else []
            unplaced += [] if free else [(key, leaf)]
        # The longest first: a short value may also stand inside a long one.
        for key, leaf in sorted(unplaced, key=lambda pair: -len(str(pair[1]))):
            taken += [place for place in self._places(key, leaf) if not any(map(place.overlaps, taken))][:1]
        return taken

    def leftovers(self, name: str, taken: Sequence[Guess], parameter: Parameter | None = None) -> list[Word]:
        """The words that neither name a tool nor gave an argument. Only these could imply another argument.

        A description may hold the very word that implies a choice or a number, so for those it explains less.
        """
        tool = self.knowledge.tool(name)
        explaining = tool.describing
        if parameter and not parameter.is_named and not parameter.is_text:
            explaining = tool.naming if parameter.is_closed else tool.stating
        return [
            word
            for word in self.telling
            if word.stem not in explaining and word.text not in "%°" and not any(own.overlaps(word) for own in taken)
        ]

    def is_cued(self, name: str, parameter: Parameter) -> bool:
        """Whether the request names a parameter in a way that gives its value: "insured", or "an hour"."""
        own_name = self.knowledge.tool(name).own_name
        cues = [
            index for index, word in enumerate(self.words) if word.stem in parameter.stems and word.stem not in own_name
        ]
        if parameter.is_number:
            return any(index and self.words[index - 1].text in self.knowledge.language.ones for index in cues)
        return (
            not parameter.is_text
            and not parameter.choices.values
            and any(self.words[index] in self.telling for index in cues)
        )

    def coverage(self, names: Sequence[str], taken: Sequence[Guess]) -> float:
        """The share of the telling words that these tools, their examples or these arguments account for."""
        real = [self.knowledge.real_names[name] for name in names]
        explained = sum(
            any(own.overlaps(word) for own in taken)
            or not self.knowledge.index.weights(word.stem).keys().isdisjoint(real)
            for word in self.telling
        )
        return explained / len(self.telling) if self.telling else 0.0

    def _places(self, key: str, value: Any) -> list[Guess]:
        if isinstance(value, str):
            lower, wanted = self.text.lower(), value.strip().lower()
            starts = range(len(lower)) if wanted and wanted in lower else ()
            return [Guess(LIKELY, key, value, at, at + len(wanted)) for at in starts if lower.startswith(wanted, at)]
        said = (word for word in self.words if word.number == value and type(value) in (int, float))
        return [Guess(LIKELY, key, value, word.start, word.end) for word in said]

    def _guesses(self, name: str) -> list[Guess]:
        tool = self.knowledge.tool(name)
        tagged = self.tagged(name)
        found = [guess for guess in tool.guesses(self.text, self.words) if guess.key not in tagged]
        found += [guess for guesses in tagged.values() for guess in guesses]
        texts = [key for key, parameter in tool.parameters.items() if parameter.is_text and not parameter.is_formatted]
        if (
            len(texts) == 1
            and not tagged
            and not any(guess.chance >= LIKELY for guess in found if guess.key == texts[0])
        ):
            # With no examples to go by, the last word that nothing else explains is the best start.
            for word in self.leftovers(name, choose_guesses(found, set()))[-1:]:
                found.append(Guess(LIKELY - 0.05, texts[0], self.text[word.start : word.end], word.start, word.end))
        return found

    def _tagged(self, name: str) -> dict[str, list[Guess]]:
        """A request that is mostly a foreign title is still in the examples' language if it names the tool."""
        tool = self.knowledge.tool(name)
        if not self.is_whole or tool.tagger() is None:
            return {}
        is_familiar = self.is_comparable or any(word.stem in tool.stating for word in self.telling)
        return tool.tagged(self.text) if is_familiar else {}

    def _recalled(self, name: str) -> list[Guess]:
        """The choices and numbers in the background. Their spans mean nothing."""
        tool, words = self.knowledge.tool(name), self.all_words[len(self.words) :]
        found: list[Guess] = []
        for key, parameter in tool.parameters.items() if words else ():
            values = [said.value for said in parameter.choices.mentions(words, tool.describing)]
            values += [guess.value for guess in parameter.numbers(words[-_LONGEST_TEXT // 8 :])]
            found += [Guess(LIKELY, key, value, 0, 0) for value in dict.fromkeys(values)]
        return found
