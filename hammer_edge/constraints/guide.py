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
from hammer_edge.engine.vocabulary import Vocabulary

_HEALED_TOKENS = 2
# Enough for the 1,110 tokens of one to three digits that some vocabularies have.
_MOST_CANDIDATES = 2048
_MOST_SCANNED = 2048
_MOST_STATES = 20_000
# Tokens further than this below the best logit, or after this many, are not told apart from each other.
NEAR, MOST_OPTIONS = 14.0, 32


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
        self.pieces = vocabulary.pieces
        self._encode = encode
        self._stop_tokens = tuple(stop_tokens)
        self.may_leave = may_leave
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
        return start if self.may_leave else self._with_forced_text(start)

    def candidates(self, cursor: Cursor) -> NDArray[np.int64] | None:
        """The tokens to choose from, or None if the logits of all tokens are needed."""
        state = cursor.state
        assert state is not None
        if self.may_leave and not cursor.tokens:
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

    def options(self, cursor: Cursor, logits: NDArray[np.float32]) -> dict[int | None, float]:
        """The likely tokens, best first, with their log probabilities among those allowed. None ends the answer."""
        if not np.isfinite(logits.max(initial=0)):
            logits = np.nan_to_num(logits, nan=-1e30, posinf=1e30, neginf=-1e30)
        tokens, is_open = self.candidates(cursor), self.may_leave and not cursor.tokens
        if tokens is None:
            tokens = _near_best(logits) if is_open else self._best_allowed(cursor, logits)
            logits = logits[tokens]
        if not len(tokens):
            return {}
        near = _near_best(logits)
        shifted = np.maximum(logits[near] - logits[near[0]], -NEAR).astype(np.float64)
        found: dict[int | None, float] = {}
        for token, score in zip(tokens[near].tolist(), (shifted - np.log(np.exp(shifted).sum())).tolist(), strict=True):
            if token in self._stop_tokens or (is_open and not self._allows(cursor, token)):
                found[None] = float(np.logaddexp(found.get(None, -np.inf), score))
            else:
                found[token] = score
        return dict(sorted(found.items(), key=lambda option: -option[1]))

    def advance(self, cursor: Cursor, token: int | None) -> Cursor:
        """The cursor after `token` and after any text that it forces."""
        assert cursor.state is not None
        if token is None or token in self._stop_tokens:
            is_valid = cursor.state.is_complete or (self.may_leave and not cursor.tokens)
            return Cursor(cursor.tokens, cursor.text, None, is_valid)
        if not self._allows(cursor, token):
            return Cursor(cursor.tokens, cursor.text, None)
        piece = self.pieces[token]
        return self._with_forced_text(Cursor((*cursor.tokens, token), cursor.text + piece, cursor.state.read(piece)))

    def follow(self, cursor: Cursor, text: bytes) -> Iterator[tuple[int | None, Cursor]]:
        """Each token that a model would choose after `cursor` to write `text`, and the cursor after it."""
        pieces = self.pieces
        starting_at, offset = {}, 0
        for token in self._tokens_for(text):
            starting_at[offset] = token
            offset += len(pieces[token])
        while not cursor.finished and text.startswith(cursor.text) and len(cursor.text) < len(text):
            next_token = starting_at.get(len(cursor.text)) or self._vocabulary.longest_at(text[len(cursor.text) :])
            cursor = self.advance(cursor, next_token)
            yield next_token, cursor

    def accepts(self, text: bytes) -> bool:
        """Whether an answer may start with this text."""
        return self._matcher.start.read(text) is not None

    def _allows(self, cursor: Cursor, token: int) -> bool:
        assert cursor.state is not None
        if token in self._stop_tokens:
            return cursor.state.is_complete
        piece = self.pieces[token]
        return bool(piece) and cursor.state.read(piece) is not None

    def _best_allowed(self, cursor: Cursor, logits: NDArray[np.float32]) -> NDArray[np.int64]:
        allowed = [token for token in _near_best(logits).tolist() if self._allows(cursor, token)]
        if not allowed:
            assert cursor.state is not None
            first_bytes = np.array([cursor.state.step(byte) is not None for byte in range(256)] + [True])
            possible = np.flatnonzero(first_bytes[self._vocabulary.first_bytes])
            ranked = possible[np.argsort(-logits[possible], kind="stable")].tolist()
            allowed = list(islice((token for token in ranked if self._allows(cursor, token)), 8))
        return np.array([own for own in allowed if not self._is_dead_end(cursor, own)] or allowed, np.int64)

    def _is_dead_end(self, cursor: Cursor, token: int) -> bool:
        """A model writes a space alone only before a digit. Where a pattern wants a letter there, nonsense follows."""
        if self.pieces[token] != b" " or not cursor.state or not (after := cursor.state.read(b" ")):
            return False
        return not any(map(after.step, b"0123456789")) and any(map(after.step, b"aA"))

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
        pieces = self.pieces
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
                grows = any(True for _ in self._allowed(state, self.pieces[token]))
            except _FreeText:
                grows = True
            self._extensions[state, token] = grows
        return self._extensions[state, token]

    def _tokens_for(self, text: bytes) -> list[int]:
        """The tokenizer's own split where it spells exactly `text`, else the longest pieces; empty if there is none."""
        pieces = self.pieces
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


def _near_best(logits: NDArray[np.float32]) -> NDArray[np.int64]:
    """The places of the logits that are close to the best, best first."""
    near = np.flatnonzero(logits >= logits.max() - NEAR)
    if len(near) > MOST_OPTIONS:
        near = near[np.argpartition(-logits[near], MOST_OPTIONS)[:MOST_OPTIONS]]
    return near[np.argsort(-logits[near], kind="stable")]
