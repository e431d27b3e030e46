"""Follows a grammar byte by byte. States are built as they are met and then remembered: a lazy automaton."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Optional

from hammer_edge.constraints.grammar import END, Node, Terminal

# A node, the place in it, and the stack of rules to go back to when it ends.
Stack = tuple[Any, Any, Optional["Stack"]]

# Alternatives that overlap inside a recursive schema can multiply; past this many, the first ones are followed.
_MOST_STACKS = 20_000


class Matcher:
    def __init__(self, grammar: Node) -> None:
        self._states: dict[tuple[tuple[Stack, ...], bool], State] = {}
        self.start = self.state([(grammar, grammar.start, None)])

    def __len__(self) -> int:
        return len(self._states)

    def state(self, stacks: Iterable[Stack]) -> "State":
        """Unfold rules until every stack has a terminal on top."""
        waiting: list[Stack | None] = list(stacks)
        reading: dict[Stack, None] = {}
        is_complete = False
        for stack in waiting:
            if stack is None:
                is_complete = True
                continue
            node, place, outer = stack
            if not isinstance(node, Terminal):
                for inner, later in node.next_nodes(place):
                    waiting.append((inner, inner.start, outer if later is END else (node, later, outer)))
            elif len(reading) < _MOST_STACKS:
                if node.is_complete(place):
                    waiting.append(outer)
                likely = node.likely_bytes(place)
                if likely is None or any(True for _ in likely):
                    reading[stack] = None
        key = (tuple(reading), is_complete)
        if key not in self._states:
            self._states[key] = State(self, *key)
        return self._states[key]


class State:
    """All the ways in which the text so far can go on. `is_complete` if it may also end here."""

    def __init__(self, matcher: Matcher, stacks: tuple[Stack, ...], is_complete: bool) -> None:
        self.is_complete = is_complete
        self._matcher = matcher
        self._stacks = stacks
        self._next: dict[int, State | None] = {}

    def step(self, byte: int) -> "State | None":
        if byte not in self._next:
            moved = [
                (node, later, outer)
                for node, place, outer in self._stacks
                if (later := node.advance(place, byte)) is not None
            ]
            self._next[byte] = self._matcher.state(moved) if moved else None
        return self._next[byte]

    def read(self, data: bytes) -> "State | None":
        state: State | None = self
        for byte in data:
            if state is None:
                break
            state = state.step(byte)
        return state

    @cached_property
    def next_bytes(self) -> bytes | None:
        """The bytes that may come next, or None inside free text."""
        likely: set[int] = set()
        for node, place, _ in self._stacks:
            more = node.likely_bytes(place)
            if more is None:
                return None
            likely.update(more)
        return bytes(byte for byte in sorted(likely) if self.step(byte))

    @cached_property
    def forced(self) -> tuple[bytes, "State"]:
        """The text that must come next, and the state after it."""
        text, state = bytearray(), self
        while not state.is_complete and state.next_bytes and len(state.next_bytes) == 1 and len(text) < 4096:
            text += state.next_bytes
            state = state.step(text[-1]) or state
        return bytes(text), state
