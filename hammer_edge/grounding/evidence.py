"""What one request says about one set of tools."""

import functools
import itertools
from collections.abc import Callable
from typing import Any

from hammer_edge.grounding.candidates import EXTRACTORS
from hammer_edge.grounding.candidates.candidate import CERTAIN, LIKELY, WEAK, Candidate
from hammer_edge.grounding.candidates.choices import mentions
from hammer_edge.grounding.parameters import ToolProfile
from hammer_edge.grounding.request import Request, Words
from hammer_edge.grounding.tagger import Tagger
from hammer_edge.retrieval.hints import Hints, ToolHints, example_odds, hint_key
from hammer_edge.retrieval.index import Place, WordIndex
from hammer_edge.text.languages import detect_language
from hammer_edge.tools.view import ToolView


class Knowledge:
    """What is known of a set of tools before any request. Tools go by the names that the model sees."""

    def __init__(
        self,
        view: ToolView,
        hints: Hints | None = None,
        tagger_for: Callable[[str, tuple[str, ...]], Tagger | None] = lambda tool, keys: None,
    ) -> None:
        self.view, self.hints = view, hints or {}
        self.index = WordIndex(list(view.real.values()))
        self.language = detect_language(tool.description for tool in view.real.values())
        self.tools = {
            shown.name: ToolProfile(real, shown, self.hints.get(real.name) or ToolHints(), tagger_for)
            for real, shown in zip(view.real.values(), view.shown, strict=True)
        }


class Evidence:
    """Each finding is worked out when it is first wanted, and kept for the rest of the decision."""

    def __init__(self, knowledge: Knowledge, request: Request) -> None:
        self.knowledge, self.request, self.tools = knowledge, request, knowledge.tools
        self.holders = [knowledge.index.holders(word) for word in request.words]
        # In another language than the tools', it means little that a word is not found.
        self.is_foreign = knowledge.language is not request.language
        self._kept: dict[Any, Any] = {}

    def remember(self, key: Any, work_out: Callable[[], Any]) -> Any:
        if key not in self._kept:
            self._kept[key] = work_out()
        return self._kept[key]

    def candidates(self, name: str) -> list[Candidate]:
        """The values that the request may give to a tool's parameters, the strongest first."""
        if ("candidates", name) not in self._kept:
            tool = self.tools[name]
            found = [own for extract in EXTRACTORS for own in extract(self.request, tool)]
            found += self._spare_texts(tool, found)
            self._kept["candidates", name] = sorted(found, key=lambda own: -own.strength)
        candidates: list[Candidate] = self._kept["candidates", name]
        return candidates

    def tool_words(self, name: str, lowest: Place) -> Words:
        """The words that a tool's definition has at this place or a higher one."""
        if (name, lowest) not in self._kept:
            real = self.tools[name].real.name
            found = (index for index, own in enumerate(self.holders) if own.places.get(real, 0) >= lowest)
            self._kept[name, lowest] = frozenset(found)
        words: Words = self._kept[name, lowest]
        return words

    def example_words(self, name: str) -> Words:
        """The words that a tool's examples have."""
        seen, words = self.tools[name].hints.words, self.request.words
        return frozenset(index for index, word in enumerate(words) if hint_key(word) in seen) if seen else frozenset()

    @functools.cached_property
    def example_odds(self) -> dict[str, float]:
        """By each tool's real name."""
        return example_odds(self.request.words, self.knowledge.hints)

    @functools.cached_property
    def names_said(self) -> set[Words]:
        """Where the request says in full a name that any of the tools takes."""
        lists = {own.names for tool in self.tools.values() for own in tool.parameters.values() if own.holds_names}
        return {words for names in lists for _, score, words in mentions(self.request, names) if score == CERTAIN}

    def first_guess(self, name: str, taken: Words = frozenset(), least: float = LIKELY) -> list[Candidate]:
        """The strongest candidate for each of a tool's parameters, no two from the same words, in spoken order."""
        chosen: dict[str, Candidate] = {}
        for own in self.candidates(name):
            is_wanted = own.strength >= (
                min(least, WEAK) if self.tools[name].parameters[own.key].is_required else least
            )
            if is_wanted and own.key not in chosen and own.words.isdisjoint(taken):
                chosen[own.key], taken = own, taken | own.words
        return sorted(chosen.values(), key=lambda own: own.start)

    def _spare_texts(self, tool: ToolProfile, found: list[Candidate]) -> list[Candidate]:
        """Each run of words that nothing else explains may be free text. The last runs come first."""
        request, keys = self.request, [key for key, own in tool.parameters.items() if own.is_text]
        explained = self.tool_words(tool.name, Place.DESCRIPTION).union(
            *(own.words for own in found if own.strength > LIKELY)
        )
        spare = request.content - explained
        runs = [
            frozenset(run)
            for clause in (request.clauses if keys else ())
            for is_spare, run in itertools.groupby(clause, spare.__contains__)
            if is_spare
        ]
        runs += [names for run in runs if (names := run & request.capitalised) and names != run]
        runs.sort(key=lambda run: (not run <= request.capitalised, -min(run)))
        return [Candidate(key, request.text_of(run), "spare words", WEAK, run) for run in runs for key in keys]
