"""The parts that a grammar is made of. Each is immutable; where one stands in it is a small hashable `place`."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

END = "end"


class Terminal(ABC):
    """Reads bytes."""

    start: Any

    @abstractmethod
    def advance(self, place: Any, byte: int) -> Any | None:
        """The place after `byte`, or None if no valid text goes on that way."""

    @abstractmethod
    def is_complete(self, place: Any) -> bool: ...

    @abstractmethod
    def likely_bytes(self, place: Any) -> Iterable[int] | None:
        """A short list that holds every byte that may come next, or None where too many may."""


class Rule(ABC):
    """Reads other nodes."""

    start: Any

    @abstractmethod
    def next_nodes(self, place: Any) -> Iterator[tuple["Node", Any]]:
        """Each node that may come next, with this rule's place after it: END if the rule is then over."""


Node = Terminal | Rule


class Text(Terminal):
    """One of some fixed texts. A place is the bytes read so far."""

    start = b""

    def __init__(self, *options: str) -> None:
        self._options = sorted({option.encode() for option in options})

    def advance(self, place: bytes, byte: int) -> bytes | None:
        longer = place + bytes((byte,))
        return longer if self._first_from(longer).startswith(longer) else None

    def is_complete(self, place: bytes) -> bool:
        return self._first_from(place) == place

    def likely_bytes(self, place: bytes) -> Iterator[int]:
        byte = 0
        while (option := self._first_from(place + bytes((byte,)))).startswith(place) and len(option) > len(place):
            yield option[len(place)]
            byte = option[len(place)] + 1  # UTF-8 never holds 0xFF.

    def _first_from(self, text: bytes) -> bytes:
        index = bisect_left(self._options, text)
        return self._options[index] if index < len(self._options) else b""


class Chain(Rule):
    """Nodes one after another."""

    start = 0

    def __init__(self, *nodes: Node) -> None:
        self._nodes = nodes

    def next_nodes(self, place: int) -> Iterator[tuple[Node, Any]]:
        yield self._nodes[place], place + 1 if place + 1 < len(self._nodes) else END


class Either(Rule):
    start = 0

    def __init__(self, *nodes: Node) -> None:
        self._nodes = nodes

    def next_nodes(self, place: int) -> Iterator[tuple[Node, Any]]:
        return ((node, END) for node in self._nodes)


def any_of(nodes: Iterable[Node | None]) -> Node | None:
    """None stands for a node that no text fits."""
    possible = [node for node in nodes if node is not None]
    return Either(*possible) if len(possible) > 1 else possible[0] if possible else None


@dataclass(eq=False)
class Items(Rule):
    """Separated items and then `closing`: the `leading` ones in turn, then any number of `rest`."""

    leading: Sequence[Node]
    rest: Node | None
    separator: Node
    closing: Node
    least: int = 0
    most: float = float("inf")

    start = (0, False)

    def next_nodes(self, place: tuple[int, bool]) -> Iterator[tuple[Node, Any]]:
        count, separated = place
        if count >= self.least and not separated:
            yield self.closing, END
        item = self.leading[count] if count < len(self.leading) else self.rest
        if item is None or count >= self.most:
            return
        if count and not separated:
            yield self.separator, (count, True)
        elif self.most == float("inf"):
            # Counting no further than matters lets long lists reuse their states.
            yield item, (min(count + 1, max(self.least, len(self.leading), 1)), False)
        else:
            yield item, (count + 1, False)


@dataclass(eq=False)
class Members(Rule):
    """Separated entries and then `closing`: each `named` one at most once and in any order, and any `free` ones."""

    named: Mapping[str, Node]
    free: Node | None
    separator: Node
    closing: Node
    required: frozenset[str] = frozenset()
    needs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    least: int = 0
    most: float = float("inf")

    start = (frozenset[str](), 0, False)

    def next_nodes(self, place: tuple[frozenset[str], int, bool]) -> Iterator[tuple[Node, Any]]:
        seen, count, separated = place
        if not separated and count >= self.least and not self._owed(seen):
            yield self.closing, END
        options = [(entry, seen | {key}) for key, entry in self.named.items() if key not in seen]
        options += [(self.free, seen)] if self.free else []
        options = [(entry, after) for entry, after in options if self._can_finish(after, count + 1)]
        if options and count and not separated:
            yield self.separator, (seen, count, True)
        else:
            yield from ((entry, (after, count + 1, False)) for entry, after in options)

    def _owed(self, seen: frozenset[str]) -> set[str]:
        owed = [*self.required, *seen]
        for key in owed if self.needs else ():
            owed += [need for need in self.needs.get(key, ()) if need not in owed]
        return set(owed) - seen

    def _can_finish(self, seen: frozenset[str], count: int) -> bool:
        owed = self._owed(seen)
        return count + len(owed) <= self.most and all(key in self.named for key in owed)
