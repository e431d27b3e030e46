"""A byte matcher, lifted to tokens: which may come next, which one the model picks, and what text that forces.

Where few tokens are allowed, they are listed by walking the sorted vocabulary. In free text nearly all are, so the
model's favourites are tried in order. Neither way looks at the whole vocabulary.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from hammer_edge.constraints.grammar import Node
from hammer_edge.constraints.matcher import Matcher, State
from hammer_edge.engine.decoding import Bias
from hammer_edge.engine.vocabulary import Vocabulary

_HEALED_TOKENS = 2
_MOST_CANDIDATES = 1024
_MOST_SCANNED = 2048
_MOST_STATES = 20_000
# Tokens this far below the best logit add nothing to its probability.
_NEAR = 9.0


@dataclass(frozen=True)
class Cursor:
    """An answer so far. `state` is None once it has ended, with `is_valid` saying how."""

    tokens: tuple[int, ...]
    text: bytes
    state: State | None
    is_valid: bool = False

    @property
    def finished(self) -> bool:
        return self.state is None


class _FreeText(Exception):
    """Too many tokens are allowed to list them."""


class Guide:
    """With `may_leave`, an answer whose first token is not in the grammar ends at once: the model declines in prose."""

    def __init__(
        self,
        grammar: Node,
        vocabulary: Vocabulary,
        encode: Callable[[str], list[int]],
        stop_tokens: Sequence[int],
        may_leave: bool = False,
    ) -> None:
        self._grammar = grammar
        self._vocabulary = vocabulary
        self._encode = encode
        self._stop_tokens = tuple(stop_tokens)
        self._may_leave = may_leave
        self._reset()

    def _reset(self) -> None:
        self._matcher = Matcher(self._grammar)
        self._candidates: dict[State, NDArray[np.int64] | None] = {}
        self._extensions: dict[tuple[State, int], bool] = {}
        self._splits: dict[bytes, list[int]] = {}

    def begin(self) -> Cursor:
        if len(self._matcher) + len(self._splits) > _MOST_STATES:
            self._reset()
        start = Cursor((), b"", self._matcher.start)
        return start if self._may_leave else self._with_forced_text(start)

    def candidates(self, cursor: Cursor) -> NDArray[np.int64] | None:
        """The tokens to choose from, or None if the logits of all tokens are needed."""
        state = cursor.state
        assert state is not None
        if self._may_leave and not cursor.tokens:
            return None
        if state not in self._candidates:
            try:
                found = list(islice(self._allowed(state, b""), _MOST_CANDIDATES + 1))
            except _FreeText:
                found = None
            if found is None or len(found) > _MOST_CANDIDATES:
                self._candidates[state] = None
            else:
                self._candidates[state] = np.array([*found, *self._stop_tokens * state.is_complete], np.int64)
        return self._candidates[state]

    def choose(self, cursor: Cursor, logits: NDArray[np.float32], bias: Bias | None = None) -> tuple[int | None, float]:
        """The best allowed token, if any is, and its probability among those allowed."""
        if not np.isfinite(logits.max(initial=0)):
            logits = np.nan_to_num(logits, nan=-np.inf, posinf=1e30, neginf=-np.inf)
        tokens = self.candidates(cursor)
        if tokens is None:
            if self._may_leave and not cursor.tokens:
                return self._choose_or_leave(cursor, logits, bias)
            tokens = self._best_allowed(cursor, logits, max(_NEAR, bias.reach if bias else 0))
            logits = logits[tokens]
        if not len(tokens):
            return None, 0.0
        if bias and len(near := _near_best(logits, bias.reach)) > 1:
            tokens, logits = tokens[near], logits[near] + self._biases(cursor, tokens[near], bias)
        return int(tokens[logits.argmax()]), float(_softmax(logits).max())

    def advance(self, cursor: Cursor, token: int | None) -> Cursor:
        """The cursor after `token` and after any text that it forces."""
        if token is None or not self._allows(cursor, token):
            return Cursor(cursor.tokens, cursor.text, None, is_valid=self._may_leave and not cursor.tokens)
        if token in self._stop_tokens:
            return Cursor(cursor.tokens, cursor.text, None, is_valid=True)
        assert cursor.state is not None
        piece = self._vocabulary.pieces[token]
        return self._with_forced_text(Cursor((*cursor.tokens, token), cursor.text + piece, cursor.state.read(piece)))

    def follow(self, cursor: Cursor, text: bytes) -> Iterator[Cursor]:
        """The cursors that a model would pass through after `cursor` if it went on to write `text`."""
        pieces = self._vocabulary.pieces
        starting_at, offset = {}, 0
        for token in self._tokens_for(text):
            starting_at[offset] = token
            offset += len(pieces[token])
        while text.startswith(cursor.text) and len(cursor.text) < len(text):
            next_token = starting_at.get(len(cursor.text)) or self._vocabulary.longest_at(text[len(cursor.text) :])
            cursor = self.advance(cursor, next_token)
            if cursor.finished:
                return
            yield cursor

    def _allows(self, cursor: Cursor, token: int) -> bool:
        assert cursor.state is not None
        if token in self._stop_tokens:
            return cursor.state.is_complete
        piece = self._vocabulary.pieces[token]
        return bool(piece) and cursor.state.read(piece) is not None

    def _biases(self, cursor: Cursor, tokens: NDArray[np.int64], bias: Bias) -> NDArray[np.float32]:
        pieces = self._vocabulary.pieces
        return np.array(
            [bias(cursor.text + pieces[token], token in self._stop_tokens) for token in tokens.tolist()], np.float32
        )

    def _choose_or_leave(
        self, cursor: Cursor, logits: NDArray[np.float32], bias: Bias | None
    ) -> tuple[int | None, float]:
        near = _near_best(logits, _NEAR)
        inside, scores = np.array([self._allows(cursor, token) for token in near.tolist()]), logits[near]
        if bias:
            scores[inside] += self._biases(cursor, near[inside], bias) - bias(None, True)
        share, best = float(_softmax(scores)[inside].sum()), scores.argmax()
        return (int(near[best]), share) if inside[best] else (None, 1 - share)

    def _best_allowed(self, cursor: Cursor, logits: NDArray[np.float32], reach: float) -> NDArray[np.int64]:
        allowed = [token for token in _near_best(logits, reach).tolist() if self._allows(cursor, token)]
        if not allowed:
            assert cursor.state is not None
            first_bytes = np.array([cursor.state.step(byte) is not None for byte in range(256)] + [True])
            possible = np.flatnonzero(first_bytes[self._vocabulary.first_bytes])
            ranked = possible[np.argsort(-logits[possible], kind="stable")].tolist()
            allowed = list(islice((token for token in ranked if self._allows(cursor, token)), 8))
        return np.array(allowed, np.int64)

    def _allowed(self, state: State, start: bytes) -> Iterator[int]:
        """The tokens that are longer than `start`, begin with it, and go on in a way that `state` allows."""
        vocabulary = self._vocabulary
        if state.next_bytes is None:
            longer = vocabulary.starting_with(start, _MOST_SCANNED)
            if longer is None:
                raise _FreeText
            for token in longer:
                if (rest := vocabulary.pieces[token][len(start) :]) and state.read(rest):
                    yield token
            return
        for byte in state.next_bytes:
            piece = start + bytes((byte,))
            tokens, has_longer = vocabulary.lookup(piece)
            yield from (token for token in tokens if token not in self._stop_tokens)
            if has_longer and (later := state.step(byte)):
                yield from self._allowed(later, piece)

    def _with_forced_text(self, cursor: Cursor) -> Cursor:
        """Add what must follow, tokenized together with the last tokens so that the model sees familiar splits."""
        assert cursor.state is not None
        forced, state = cursor.state.forced
        if state.next_bytes == b"":
            return Cursor(cursor.tokens, cursor.text + forced, None, is_valid=state.is_complete)
        if not forced:
            return cursor
        pieces = self._vocabulary.pieces
        redone = b"".join(pieces[token] for token in cursor.tokens[-_HEALED_TOKENS:])
        if (tokens := self._splits.get(redone + forced)) is None:
            tokens = self._splits[redone + forced] = self._tokens_for(redone + forced)
        if not tokens:
            return Cursor(cursor.tokens, cursor.text, None)
        held_back = len(pieces[tokens[-1]])
        if held_back <= len(forced) and self._may_grow(tokens[-1], state):
            # The model may prefer a token that starts like the last one and runs on past the forced text.
            forced = forced[:-held_back]
            tokens, state = tokens[:-1], cursor.state.read(forced) or state
        return Cursor((*cursor.tokens[:-_HEALED_TOKENS], *tokens), cursor.text + forced, state)

    def _may_grow(self, token: int, state: State) -> bool:
        if (state, token) not in self._extensions:
            try:
                grows = any(True for _ in self._allowed(state, self._vocabulary.pieces[token]))
            except _FreeText:
                grows = True
            self._extensions[state, token] = grows
        return self._extensions[state, token]

    def _tokens_for(self, text: bytes) -> list[int]:
        """The tokenizer's own split where it spells exactly `text`, else the longest pieces; empty if there is none."""
        pieces = self._vocabulary.pieces
        tokens = self._encode(text.decode(errors="ignore"))
        if all(pieces[token] for token in tokens) and b"".join(pieces[token] for token in tokens) == text:
            return tokens
        tokens = []
        while text:
            if (token := self._vocabulary.longest_at(text)) is None:
                return []
            tokens.append(token)
            text = text[len(pieces[token]) :]
        return tokens


def _near_best(logits: NDArray[np.float32], reach: float) -> NDArray[np.int64]:
    """Up to 32 tokens whose logits are close to the best, best first."""
    near = np.flatnonzero(logits >= logits.max() - reach)
    if len(near) > 32:
        near = near[np.argpartition(-logits[near], 32)[:32]]
    return near[np.argsort(-logits[near], kind="stable")]


def _softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    floored = np.maximum(logits, -1e30)
    weights: NDArray[np.float32] = np.exp(floored - floored.max())
    weights /= weights.sum()
    return weights
