"""Guessing the rest of an answer, and deciding how much of the guess is worth feeding.

A wrong guess costs a little time, and can never change a call. So the chances here need only be rough.
"""

import math
from collections.abc import Iterator

from hammer_edge.calls import Call
from hammer_edge.constraints.guide import Cursor, Guide
from hammer_edge.deciding.guesses import Guesses
from hammer_edge.dialects.syntax import Syntax
from hammer_edge.engine.bundle import WEIGHTS, Manifest
from hammer_edge.engine.cpu import lacks_dot_products
from hammer_edge.grounding.candidates.candidate import CUED, Candidate

# Text that may come next, and the chance that it does if all before it did.
Piece = tuple[str, float]

_LONGEST_DRAFT = 96
_AT_BEST = 0.9
# Where guess after guess fails, as on a long and wordy request, the next is less likely too.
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
    """The guesses for one request."""

    def __init__(self, guesses: Guesses, guide: Guide, syntax: Syntax, pass_cost: float) -> None:
        self._guesses, self._guide, self._syntax, self._pass_cost = guesses, guide, syntax, pass_cost

    def __call__(self, cursor: Cursor, start: bytes, misses: int) -> list[Cursor]:
        """The cursors that may follow one, in an answer that is known to begin with `start`."""
        # The grammar may force text that it has held back, since the model could write it as part of a longer token.
        forced = cursor.state.forced[0] if cursor.state and cursor.tokens else b""
        certain = max(cursor.text + forced, start, key=len)
        answer, chances, chance = b"", [], _AFTER_A_MISS ** max(0, misses - _FREE_MISSES)
        for text, likelihood in self._pieces(certain.decode(errors="ignore")):
            chance *= likelihood if len(answer) + len(text.encode()) > len(certain) else 1
            chances.append((len(answer), chance))
            answer += text.encode()
        path = [cursor]
        for _, step in self._guide.follow(cursor, answer if answer.startswith(certain) else certain):
            # Reaching `step` saves a pass. Not reaching it wastes the tokens that lead there.
            chance = min(value for begins, value in chances if begins <= len(path[-1].text))
            waste = (1 - chance) * (len(step.tokens) - len(path[-1].tokens))
            if chance * self._pass_cost < waste or len(step.tokens) - len(cursor.tokens) > _LONGEST_DRAFT:
                break
            path.append(step)
        return path[1:]

    def _pieces(self, written: str) -> Iterator[Piece]:
        """The whole answer, starting with what is certain."""
        syntax = self._syntax
        done, call, tail = syntax.parse_partial(written)
        yield written[: len(written) - len(tail)], 1.0
        if call is None:
            lead = syntax.separator if done else syntax.opening
            fitting = [
                name for name in self._guesses.evidence.tools if (lead + syntax.call_start(name)).startswith(tail)
            ]
            ranked = [pair for pair in self._guesses.ranked if pair[1] in fitting]
            if (done and len(tail) < len(lead)) or not (ranked or len(fitting) == 1):
                return
            best, name = ranked[0] if ranked else (0.0, fitting[0])
            # Until the answer has begun, declining is a rival too, and its score is 0.
            scores = [best, *(score for score, _ in ranked[1:]), *[0.0] * (len(tail) <= len(lead))]
            call, tail = Call(name), ""
            yield (
                lead + syntax.call_start(name),
                _AT_BEST / math.sqrt(sum(math.exp(min(own - best, 20)) for own in scores)),
            )
        yield from self._argument_pieces(call, tail, done)

    def _argument_pieces(self, call: Call, tail: str, done: list[Call]) -> Iterator[Piece]:
        syntax, guesses = self._syntax, self._guesses

        def written(guess: Candidate) -> str:
            return syntax.write_arguments({guess.key: guesses.as_call(call.name, [guess]).arguments[guess.key]})

        planned = [
            guess
            for guess in guesses.best(call.name, done)[1]
            if guess.key not in call.arguments and guess.value not in call.arguments.values()
        ]
        comma = syntax.comma if call.arguments else ""
        if tail and not syntax.call_end.startswith(tail):
            ranked = [*planned, *(own for own in guesses.evidence.candidates(call.name) if own.strength)]
            begun = next((guess for guess in ranked if (comma + written(guess)).startswith(tail)), None)
            if begun is None:
                return
            rest = [guess for guess in planned if guess.key != begun.key and not guess.words & begun.words]
            planned = [begun._replace(strength=max(begun.strength, CUED)), *rest]
        elif tail:
            planned = []
        for guess in planned:
            yield comma + written(guess), min(guess.strength, _AT_BEST)
            comma = syntax.comma
        yield syntax.call_end + syntax.closing, _AT_BEST
