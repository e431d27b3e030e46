"""What the words of a short turn say by themselves. Code reads these more surely than a small model, and at once."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.conversation.phrases import Phrases, spoken_name
from hammer_edge.grounding.choices import Mention
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.parameters import Guess, Parameter, choose_guesses
from hammer_edge.grounding.request import Request
from hammer_edge.grounding.words import Stems, Word
from hammer_edge.recent import Recent
from hammer_edge.text.languages import is_common
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.enums import AmbiguousAlias, without_aliases
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView

_READERS_KEPT = 4
# Names of tools are mostly English, and these words in them tell nothing.
_JOINING = ("to", "in", "of", "for", "the", "a")


class Reader:
    """For one set of tools. Values are real ones, never aliases."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self.tools = {tool.name: tool for tool in tools}
        self._knowledge = Knowledge(ToolView(tools), {})
        self._evidence = functools.lru_cache(4)(lambda text: Evidence(self._knowledge, Request(text)))

    def parameter(self, name: str, key: str) -> Parameter | None:
        return self._knowledge.tool(name).parameters.get(key)

    def choices_meant(self, name: str, key: str, text: str, value: Any = None) -> list[Any]:
        """The values that the best name in a text fits equally, or those that fit the words that gave `value`."""
        mentions = self._mentions(name, key, text)
        meanings = {own: self._meanings(name, key, own.value) for own in mentions}
        best = max((own for own in mentions if value is None or value in meanings[own]), default=None)
        alike = [own for own in mentions if best and (own.chance, own.start, own.end) == (best.chance, *best[2:])]
        return list(dict.fromkeys(meant for own in alike for meant in meanings[own]))

    def narrowed(self, name: str, key: str, text: str, choices: Sequence[Any]) -> list[Any]:
        """Those of some choices that a text fits best."""
        mentions = self._mentions(name, key, text)
        pairs = [(own.chance, meant) for own in mentions for meant in self._meanings(name, key, own.value)]
        pairs = [pair for pair in pairs if pair[1] in choices]
        return list(dict.fromkeys(meant for chance, meant in pairs if chance == max(own for own, _ in pairs)))

    def values(self, name: str, text: str, preferred: Sequence[str]) -> tuple[dict[str, Any], list[Word]]:
        """The choices and numbers that a text gives for a tool, and the telling words that are left.

        A value that stands for several is `...`.
        """
        evidence, parameters = self._evidence(text), self._knowledge.tool(name).parameters
        guesses = [
            guess._replace(chance=guess.chance + 0.12 * (guess.key in preferred))
            for guess in evidence.guesses(name)
            if not parameters[guess.key].is_text
        ]
        taken = choose_guesses(guesses, set())
        named = Stems(word.stem for guess in taken for word in self._words_of_key(name, guess, evidence))
        rest = [
            word
            for word in evidence.telling
            if word.text not in "%°" and word.stem not in named and not any(own.overlaps(word) for own in taken)
        ]
        return {guess.key: self._only_meaning(name, guess, text) for guess in taken}, rest

    def changes(self, call: Call, text: str, phrases: Phrases) -> dict[str, Any]:
        """The new values, if a text is nothing but that: "and in the bedroom"."""
        values, rest = self.values(call.name, text, list(call.arguments))
        content = phrases.without(text, "follow_up", "fillers", "no")
        if not values or any(word.text in content for word in rest):
            return {}
        # Small words tell `turn_on` from `turn_off`.
        small = set(filter(is_common, content)) - {
            *words_of(" ".join(map(str, values.values()))),
            *words_of(spoken_name(call.name)),
        }
        if not small.isdisjoint(
            word for name in self.tools for word in words_of(spoken_name(name)) if word not in _JOINING
        ):
            return {}
        # After dimming, "and the hall on" is for the tool that knows "on".
        rivals = (self.values(other, text, ()) for other in self._rivals(call.name, values))
        return {} if any(own.keys() > values.keys() for own, _ in rivals) else values

    def has_unused_words(self, text: str, done: Sequence[Call], further: Call) -> bool:
        """Whether a request asks for more than the calls `done`, in words that suit the `further` one."""
        evidence, known = self._evidence(text), [call for call in done if call.name in self.tools]
        taken = [source for call in known for source in evidence.sources(call)]
        spare = set(evidence.telling).intersection(*(evidence.leftovers(call.name, taken) for call in known))
        unexplained = evidence.leftovers(further.name, evidence.sources(further))
        return bool(spare - set(unexplained)) if evidence.is_comparable else True

    def from_facts(self, name: str, key: str, facts: Mapping[str, Any]) -> Any:
        """The fact that has a parameter's name, or the only one that is among its choices. Otherwise `...`."""
        parameter = self.parameter(name, key)
        if parameter is None or not parameter.choices.values:
            return facts.get(key, ...)
        by_words = {tuple(words_of(value)): value for value in parameter.choices.values}
        offered = [facts[key]] if key in facts else facts.values()
        found = [own for fact in offered if isinstance(fact, str) and (own := by_words.get(tuple(words_of(fact))))]
        meant = {meaning for own in found for meaning in self._meanings(name, key, own)}
        return meant.pop() if len(meant) == 1 else ...

    def _mentions(self, name: str, key: str, text: str) -> list[Mention]:
        parameter = self.parameter(name, key)
        return parameter.choices.mentions(self._evidence(text).words, Stems(())) if parameter else []

    def _rivals(self, name: str, values: Mapping[str, Any]) -> list[str]:
        tools = self.tools.values()
        return [own.name for own in tools if own.name != name and own.parameters["properties"].keys() > values.keys()]

    def _words_of_key(self, name: str, guess: Guess, evidence: Evidence) -> list[Word]:
        """As "minutes" in "ten minutes", or "door" in "the back door"."""
        stems = self._knowledge.tool(name).parameters[guess.key].stems
        return [word for word in evidence.words if word.stem in stems]

    def _only_meaning(self, name: str, guess: Guess, text: str) -> Any:
        if not isinstance(guess.value, str):
            return guess.value
        meant = self._meanings(name, guess.key, guess.value)
        return meant[0] if len(meant) == 1 and len(self.choices_meant(name, guess.key, text, meant[0])) < 2 else ...

    def _meanings(self, name: str, key: str, said: str) -> list[Any]:
        schema = self.tools[name].parameters
        try:
            return [without_aliases({key: said}, schema, schema)[key]]
        except AmbiguousAlias as error:
            return error.values


_recent = Recent(_READERS_KEPT)


def reader_for(tools: Sequence[Tool]) -> Reader:
    """Indexing the tools takes longer than reading a turn, so the last few readers are kept."""
    return _recent.get(tuple(f"{tool.fingerprint}{tool.notes}" for tool in tools), lambda: Reader(tools))
