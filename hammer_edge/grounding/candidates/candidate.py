"""A value that a request may give to a parameter."""

from typing import Any, NamedTuple

from hammer_edge.grounding.request import Words

# A candidate's `strength` only ranks it for the first guess at a call. The scorer's fitted weights do the judging.
CERTAIN, CUED, PLAUSIBLE, WEAK = 1.0, 0.8, 0.6, 0.4
LIKELY = 0.5  # From here up, it goes into that guess.


class Candidate(NamedTuple):
    """`source` names the way in which the request's `words` give the value. For a list, the value is one item."""

    key: str
    value: Any
    source: str
    strength: float = 0.0
    words: Words = frozenset()

    @property
    def start(self) -> float:
        return min(self.words, default=float("inf"))

    def gives(self, value: Any) -> bool:
        return bool(self.value == value) and isinstance(self.value, bool) == isinstance(value, bool)
