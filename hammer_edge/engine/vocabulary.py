"""The bytes that each token stands for, searchable by prefix."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from hammer_edge.errors import BundleError

_NO_BYTE = 256


class Vocabulary:
    """`pieces` has an entry for each logit. It is empty for a control token, and for an id that the tokenizer lacks."""

    def __init__(self, pieces: Sequence[bytes], order: Sequence[int] | None = None) -> None:
        self.pieces = pieces
        self._order = array("i", sorted(range(len(pieces)), key=pieces.__getitem__) if order is None else order)
        self._sorted = [pieces[token] for token in self._order]
        self.first_bytes = np.array([piece[0] if piece else _NO_BYTE for piece in pieces], np.int16)

    def save(self, path: Path) -> None:
        """Little-endian int32s: the count, each piece's end, the ids in sorted order. Then the pieces."""
        ends = np.cumsum([len(piece) for piece in self.pieces])
        numbers = np.concatenate([[len(self.pieces)], ends, self._order]).astype("<i4")
        path.write_bytes(numbers.tobytes() + b"".join(self.pieces))

    @classmethod
    def load(cls, path: Path) -> "Vocabulary":
        data = path.read_bytes()
        try:
            count = int.from_bytes(data[:4], "little")
            ends, order = np.frombuffer(data, "<i4", 2 * count, 4).astype(np.int32).reshape(2, count)
            text = data[4 + 8 * count :]
            # Lists of these numbers would leave megabytes of holes among the pieces.
            return cls([text[start:end] for start, end in pairwise(chain([0], ends.data))], order.data)
        except (ValueError, IndexError) as error:
            raise BundleError(f"{path} is damaged. Export the model again.") from error

    def lookup(self, piece: bytes) -> tuple[Sequence[int], bool]:
        """The tokens that are exactly `piece`, and whether any longer token starts with it."""
        start = bisect_left(self._sorted, piece)
        end = bisect_right(self._sorted, piece, start)
        return self._order[start:end], end < len(self._sorted) and self._sorted[end].startswith(piece)

    def starting_with(self, prefix: bytes, most: int) -> Sequence[int] | None:
        """The tokens that start with `prefix`, or None if there are more than `most`."""
        start = bisect_left(self._sorted, prefix)
        end = bisect_right(self._sorted, prefix, start, key=lambda piece: piece[: len(prefix)])
        return self._order[start:end] if end - start <= most else None

    def longest_at(self, text: bytes) -> int | None:
        """The longest token with which `text` starts."""
        best = None
        for length in range(1, len(text) + 1):
            tokens, has_longer = self.lookup(text[:length])
            best = tokens[-1] if tokens else best
            if not has_longer:
                break
        return best
