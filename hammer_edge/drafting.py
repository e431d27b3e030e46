"""Guessing the rest of an answer, and deciding how much of the guess is worth feeding.

A wrong guess costs a little time, and can never change a call.
"""

import math
from collections.abc import Iterator, Mapping

from hammer_edge.calls import Call
from hammer_edge.constraints.guide import Cursor, Guide
from hammer_edge.dialects.syntax import Syntax
from hammer_edge.engine.bundle import WEIGHTS, Manifest
from hammer_edge.engine.cpu import lacks_dot_products
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import Guess, choose_guesses

# Text that may come next, and the chance that it does if all before it did.
Piece = tuple[str, float]

_LONGEST_DRAFT = 96
_LEAST_COVERAGE = 0.3
_FREE_MISSES, _AFTER_A_MISS = 2, 0.6


def usual_pass_cost(manifest: Manifest) -> float:
    """The fixed cost of a pass, in extra tokens fed: a fit to the curves that `bench` measures.

    Timing passes here would let noise change how an answer is batched, and so how it is rounded.
    """
    if manifest.graph == "static":
        return 16.0  # A pass is padded to its full width anyway.
    if lacks_dot_products():
        return 2.0  # Without dot-product instructions, arithmetic is the cost, and batching saves little.
    megabytes: float = manifest.files[WEIGHTS]["bytes"] / 1e6
    return min(16.0, 4 + 400 / megabytes)


class Draft:
    """The guesses for one request. Called with the answer so far, it gives the cursors that may follow."""

    def __init__(
        self, evidence: Evidence, tool_scores: Mapping[str, float], guide: Guide, syntax: Syntax, pass_cost: float
    ) -> None:
        self._evidence, self._guide, self._syntax, self._pass_cost = evidence, guide, syntax, pass_cost
        self._guessed: bytes | None = None
        self._misses = 0
        best = max(tool_scores.values())
        odds = {name: math.exp(score - best) for name, score in tool_scores.items()}
        total = sum(odds.values())
        self._ranked = [(name, odds[name] / total) for name in sorted(odds, key=lambda name: -odds[name])]

    def __call__(self, cursor: Cursor) -> list[Cursor]:
        self._misses += self._guessed is not None and not cursor.text.startswith(self._guessed)
        # Where guess after guess fails, as on a long and wordy request, the next is less likely too.
        answer, chances, chance = b"", [], _AFTER_A_MISS ** max(0, self._misses - _FREE_MISSES)
        for text, likelihood in self._pieces(cursor.text.decode(errors="ignore")):
            chance *= likelihood if len(answer) + len(text.encode()) > len(cursor.text) else 1
            chances.append((len(answer), chance))
            answer += text.encode()
        path = [cursor]
        for step in self._guide.follow(cursor, answer):
            # Reaching `step` saves a pass. Not reaching it wastes the tokens that lead there.
            chance = min(value for start, value in chances if start <= len(path[-1].text))
            added = len(step.tokens) - len(path[-1].tokens)
            if (
                chance * self._pass_cost < (1 - chance) * added
                or len(step.tokens) - len(cursor.tokens) > _LONGEST_DRAFT
            ):
                break
            path.append(step)
        self._guessed = path[-1].text if path[1:] else None
        return path[1:]

    def _pieces(self, written: str) -> Iterator[Piece]:
        """The whole answer, starting with what is certain."""
        syntax = self._syntax
        done, call, tail = syntax.parse_partial(written)
        yield written[: len(written) - len(tail)], 1.0
        if call is None:
            lead = syntax.separator if done else syntax.opening
            if done and len(tail) < len(lead):
                return
            options = [pair for pair in self._ranked if (lead + syntax.call_start(pair[0])).startswith(tail)]
            if not options or (not tail and self._seems_off_topic(options[0][0])):
                return
            share = options[0][1] / sum(chance for _, chance in options) if len(tail) > len(lead) else options[0][1]
            call, tail = Call(options[0][0]), ""
            yield lead + syntax.call_start(call.name), 0.95 * share**0.5
        yield from self._argument_pieces(call, tail, done)

    def _argument_pieces(self, call: Call, tail: str, done: list[Call]) -> Iterator[Piece]:
        syntax, parameters = self._syntax, self._evidence.knowledge.tool(call.name).parameters
        used = [value for earlier in (*done, call) for value in earlier.arguments.values()]
        guesses = [
            guess
            for guess in self._evidence.guesses(call.name)
            if guess.key not in call.arguments and guess.value not in used
        ]
        planned = choose_guesses(guesses, {key for key, parameter in parameters.items() if parameter.required})
        if syntax.taught:
            planned.sort(key=lambda guess: guess.start)
        else:
            planned.sort(key=lambda guess: list(parameters).index(guess.key))
        comma = syntax.comma if call.arguments else ""
        if tail and not syntax.call_end.startswith(tail):
            ranked = [*planned, *sorted(guesses, key=lambda guess: -guess.chance)]
            begun = next((guess for guess in ranked if (comma + self._written(guess)).startswith(tail)), None)
            if begun is None:
                return
            rest = [guess for guess in planned if guess.key != begun.key and guess.value != begun.value]
            planned = [begun._replace(chance=max(begun.chance, 0.7)), *rest]
        elif tail:
            planned = []
        for guess in planned:
            yield comma + self._written(guess), max(guess.chance, 0.2)
            comma = syntax.comma
        yield syntax.call_end + syntax.closing, 0.85

    def _seems_off_topic(self, best: str) -> bool:
        return self._evidence.coverage([best], self._evidence.plan(best)) < _LEAST_COVERAGE

    def _written(self, guess: Guess) -> str:
        return self._syntax.write_arguments({guess.key: guess.value})
