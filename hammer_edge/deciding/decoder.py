"""Having the model write or score answers to one prompt. What it has chosen between so far is kept as a tree."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from hammer_edge.constraints.guide import MOST_OPTIONS, NEAR, Cursor, Guide
from hammer_edge.engine.engine import Engine, Tokens
from hammer_edge.engine.graphs import Logits, Wanted

# Given an answer so far, the text that it must start with and the passes spent on it: the cursors that may follow.
Drafter = Callable[[Cursor, bytes, int], Sequence[Cursor]]
# The log probability of each likely token, best first. None ends the answer.
Options = dict[int | None, float]


@dataclass
class Node:
    """An answer so far. `score` is its log probability, and `weakest` that of its least likely token."""

    cursor: Cursor
    score: float = 0.0
    weakest: float = 0.0
    options: Options = field(default_factory=dict)
    children: dict[int | None, "Node"] = field(default_factory=dict)

    @property
    def floor(self) -> float:
        """The most that a token which is not among the `options` can have."""
        return min(self.options.values()) if len(self.options) == MOST_OPTIONS else -NEAR


class Decoder:
    """A draft's logits are fetched early, and used only if the model gets there. So it changes no answer."""

    def __init__(
        self,
        engine: Engine,
        prompt: Tokens,
        guide: Guide,
        max_tokens: int,
        draft: Drafter | None,
        known: dict[Tokens, Options],
    ) -> None:
        self._engine, self._prompt, self.guide, self._max_tokens, self._draft = engine, prompt, guide, max_tokens, draft
        self._root = Node(guide.begin())
        self._known = known
        self._logits: dict[Tokens, Logits] = {}
        # The log probability of the likeliest way that the model did not go.
        self.best_untaken = -NEAR

    def write(self, start: bytes = b"", is_whole: bool = False, stop: Callable[[bytes], bool] | None = None) -> Node:
        """Write `start`, and go on greedily unless it `is_whole`. The node is unfinished if tokens ran out."""
        node, passes = self._root, 0
        forced = list(self.guide.follow(node.cursor, start))
        forced_after = dict(zip([node.cursor, *(own for _, own in forced)], (own for own, _ in forced), strict=False))
        while not node.cursor.finished and len(node.cursor.tokens) < self._max_tokens:
            cursor, rest = node.cursor, start[len(node.cursor.text) :]
            if stop and not rest and not is_whole and stop(cursor.text):
                break
            if not node.options:
                candidates = self.guide.candidates(cursor)
                if candidates is not None and len(candidates) < 2:
                    node.options = self.guide.options(cursor, candidates.astype("float32") * 0)
                else:
                    if cursor.tokens not in self._known:
                        if cursor.tokens not in self._logits:
                            self._fetch(cursor, start, is_whole, passes)
                            passes += 1
                        self._known[cursor.tokens] = self.guide.options(cursor, self._logits.pop(cursor.tokens))
                    node.options = self._known[cursor.tokens]
                    self.best_untaken = max([self.best_untaken, *list(node.options.values())[1:2]])
            token = forced_after.get(cursor) if rest else None
            if not is_whole and (token is None or len(self.guide.pieces[token]) >= len(rest)):
                # The last token of a start is left open: the model may prefer one that runs on past it.
                fitting = (own for own in node.options if not rest or self._piece(own).startswith(rest))
                token = next(fitting, token)
            if token not in node.children:
                score = node.options.get(token, node.floor)
                node.children[token] = Node(
                    self.guide.advance(cursor, token), node.score + score, min(node.weakest, score)
                )
            node = node.children[token]
        return node

    def bound(self, text: bytes, is_whole: bool = True) -> float:
        """The highest log probability that an answer, or the start of one, can have. It costs no pass."""
        best, waiting = -math.inf, [self._root]
        for node in waiting:
            written = node.cursor.text
            rest = text[len(written) :]
            if not (text.startswith(written) or (not is_whole and written.startswith(text))):
                continue
            if not node.options or not (rest or is_whole):
                best = best if rest and node.cursor.finished else max(best, node.score)
                continue
            best = max(best, node.score + node.floor)
            for token, score in node.options.items():
                piece = self._piece(token)
                if (rest.startswith(piece) or (not is_whole and piece.startswith(rest))) if piece else not rest:
                    if token in node.children:
                        waiting.append(node.children[token])
                    else:
                        best = max(best, node.score + score)
        return best

    def _piece(self, token: int | None) -> bytes:
        return b"" if token is None else self.guide.pieces[token]

    def _fetch(self, cursor: Cursor, start: bytes, is_whole: bool, passes: int) -> None:
        """One pass, for the logits at a cursor and at those that are known or guessed to follow it."""
        if self._draft and not is_whole:
            ahead = self._draft(cursor, start, passes)
        else:
            ahead = [own for _, own in self.guide.follow(cursor, start)]
        path = [cursor]
        for step in ahead:
            # Forced text can rewrite earlier tokens, and one pass can hold only cursors that extend each other.
            known = len(path[-1].tokens)
            if (
                step.finished
                or not known < len(step.tokens) < self._max_tokens
                or step.tokens[:known] != path[-1].tokens
            ):
                break
            path.append(step)
        wanted = [Wanted(len(self._prompt) + len(step.tokens) - 1, self.guide.candidates(step)) for step in path]
        logits = self._engine.score(self._prompt + path[-1].tokens, wanted)
        self._logits |= {step.tokens: row for step, row in zip(path, logits, strict=True)}
