"""The decode loop."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from hammer_edge.engine.engine import Engine, Tokens
from hammer_edge.engine.graphs import Logits, Wanted


class Bias(Protocol):
    """`reach` is how far below the best logit a token may be, and still be given a bias."""

    reach: float

    def __call__(self, answer: bytes | None, ends: bool, /) -> float:
        """What to add to the logit of a token that makes this text, and perhaps `ends` it. None is prose."""


class Position(Protocol):
    """An answer so far."""

    @property
    def tokens(self) -> Tokens: ...

    @property
    def finished(self) -> bool: ...


Cursor = TypeVar("Cursor", bound=Position)


class Constraint(Protocol[Cursor]):
    def begin(self) -> Cursor: ...

    def candidates(self, cursor: Cursor) -> NDArray[np.int64] | None: ...

    def choose(self, cursor: Cursor, logits: Logits, bias: Bias | None) -> tuple[int | None, float]: ...

    def advance(self, cursor: Cursor, token: int | None) -> Cursor: ...


def decode(
    engine: Engine,
    prompt: Tokens,
    constraint: Constraint[Cursor],
    max_tokens: int,
    draft: Callable[[Cursor], Sequence[Cursor]] | None = None,
    bias: Bias | None = None,
) -> tuple[Cursor, list[tuple[Cursor, float]]]:
    """Decode greedily. Returns the last cursor, unfinished if tokens ran out, and each choice's place and chance.

    `draft` guesses the cursors that will follow one. Their logits are fetched in the same pass, and used only if the
    model really gets there, so a draft changes the cost of an answer and not the answer.
    """
    cursor, choices = constraint.begin(), []
    known: dict[Tokens, Logits] = {}
    while not cursor.finished and len(cursor.tokens) < max_tokens:
        candidates = constraint.candidates(cursor)
        if candidates is not None and len(candidates) < 2:
            cursor = constraint.advance(cursor, int(candidates[0]) if len(candidates) else None)
            continue
        if cursor.tokens not in known:
            guesses = draft(cursor) if draft else ()
            path = _one_sequence([cursor, *(guess for guess in guesses if len(guess.tokens) < max_tokens)])
            wanted = [Wanted(len(prompt) + len(step.tokens) - 1, constraint.candidates(step)) for step in path]
            logits = engine.score(prompt + path[-1].tokens, wanted)
            known = {step.tokens: row for step, row in zip(path, logits, strict=True)}
        token, probability = constraint.choose(cursor, known[cursor.tokens], bias)
        choices.append((cursor, probability))
        cursor = constraint.advance(cursor, token)
    return cursor, choices


def _one_sequence(path: list[Cursor]) -> list[Cursor]:
    """Healing can rewrite earlier tokens, and one pass can hold only cursors that extend each other."""
    for index in range(1, len(path)):
        earlier, later = path[index - 1].tokens, path[index].tokens
        if len(later) <= len(earlier) or later[: len(earlier)] != earlier:
            return path[:index]
    return path
