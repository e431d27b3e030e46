"""The calls that a request's words suggest by themselves, before the model is asked."""

import functools
from collections.abc import Iterable, Sequence

from hammer_edge.calls import Call
from hammer_edge.grounding.alignment import Answer
from hammer_edge.grounding.candidates.candidate import WEAK, Candidate
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.features import features_of
from hammer_edge.grounding.request import Words
from hammer_edge.grounding.scorer import Scorer

_TOOLS_GUESSED = 3  # Finding a tool's candidates takes time, and the right one is seldom further down.


class Guesses:
    """With `is_in_spoken_order`, the model writes arguments as they are said, and otherwise as the schema has them."""

    def __init__(self, evidence: Evidence, scorer: Scorer, is_in_spoken_order: bool) -> None:
        self.evidence, self._scorer, self._is_in_spoken_order = evidence, scorer, is_in_spoken_order

    def tools(self, words: Iterable[int]) -> list[str]:
        """The tools whose definitions or examples most share these words."""
        evidence, holders = self.evidence, [self.evidence.holders[index] for index in words]
        scores = {
            name: sum(places.get(tool.real.name, 0) * rarity for places, rarity in holders)
            + max(0.0, evidence.example_odds.get(tool.real.name, 0.0))
            for name, tool in evidence.tools.items()
        }
        return sorted(filter(scores.__getitem__, scores), key=lambda name: -scores[name])[:_TOOLS_GUESSED]

    @functools.cached_property
    def ranked(self) -> list[tuple[float, str]]:
        """The likeliest tools, each with the score of its guessed call."""
        names = self.tools(range(len(self.evidence.holders)))
        return sorted(((self.best(name)[0], name) for name in names), key=lambda pair: -pair[0])

    def best(self, name: str, done: Sequence[Call] = ()) -> tuple[float, list[Candidate]]:
        """The arguments for a call that follows `done`, and their score. Spare words are tried as free text."""

        def work_out() -> tuple[float, list[Candidate]]:
            taken: Words = Answer(done, self.evidence).used
            likely, all_found = (self.evidence.first_guess(name, taken, *least) for least in ((), (WEAK,)))
            free = (own for own in all_found if all(own.key != it.key and not own.words & it.words for it in likely))
            variants = [likely, *([*likely, own] for own in free)]
            answers = (Answer([*done, self.as_call(name, own)], self.evidence) for own in variants)
            scores = [self._scorer.score(features_of(answer)) for answer in answers]
            return max(scores), sorted(variants[scores.index(max(scores))], key=lambda own: self.place(name, own))

        found: tuple[float, list[Candidate]] = self.evidence.remember(("guess", name, repr(done)), work_out)
        return found

    def as_call(self, name: str, arguments: Iterable[Candidate]) -> Call:
        parameters = self.evidence.tools[name].parameters
        given = {own.key: [own.value] if parameters[own.key].is_list else own.value for own in arguments}
        return Call(name, given | {key: ... for key, own in parameters.items() if own.is_required and key not in given})

    def place(self, name: str, argument: Candidate) -> float:
        """Where the model would write an argument, to sort by."""
        keys = list(self.evidence.tools[name].parameters)
        return argument.start if self._is_in_spoken_order or argument.key not in keys else keys.index(argument.key)
