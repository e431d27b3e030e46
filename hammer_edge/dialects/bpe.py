"""Byte-pair encoding in plain Python, for where the `tokenizers` package cannot be installed."""

import heapq
import itertools
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

import regex

_GPT2_WORDS = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
_WORDS_KEPT = 4096
_ID_BITS = 32

# Byte-level BPE spells a byte as itself where that is visible, and as a letter from U+0100 on otherwise.
BYTE_LETTERS = {
    byte: 0x100 + index
    for index, byte in enumerate(byte for byte in range(256) if not chr(byte).isprintable() or byte == 0x20)
}

Step = Callable[[str], list[str]]


class BytePairEncoder:
    """`spec` is a tokenizer.json with no added tokens. Raises ValueError for a part that is not supported."""

    def __init__(self, spec: dict[str, Any]) -> None:
        self._model = model = spec["model"]
        if (
            model.get("type", "BPE") != "BPE"
            or model.get("continuing_subword_prefix")
            or model.get("end_of_word_suffix")
        ):
            raise ValueError("it is not plain BPE, so it needs the tokenizers package")
        self._ids: dict[str, int] = model["vocab"]
        pairs = (merge.split(" ") if isinstance(merge, str) else merge for merge in model.pop("merges"))
        # A pair of ids gives its rank and its merged id. Each two are packed in one number, which halves the memory.
        self._ranks = {
            self._ids[left] << _ID_BITS | self._ids[right]: rank << _ID_BITS | self._ids[left + right]
            for rank, (left, right) in enumerate(pairs)
        }
        parts = [part for key in ("normalizer", "pre_tokenizer") for part in components(spec.get(key))]
        self._steps = [_step(part) for part in parts if part["type"] != "Sequence"]
        self._cached: dict[str, list[int]] = {}

    def encode(self, text: str) -> list[int]:
        words = [text]
        for step in self._steps:
            words = [piece for word in words for piece in step(word) if piece]
        if len(self._cached) > _WORDS_KEPT:
            self._cached = {}
        cached = self._cached
        return [token for word in words for token in cached.get(word) or cached.setdefault(word, self._merged(word))]

    def _merged(self, word: str) -> list[int]:
        """The best-ranked pair first, and of equal ones the leftmost. A heap keeps a long word from taking long."""
        if self._model.get("ignore_merges") and word in self._ids:
            return [self._ids[word]]
        tokens = [*self._letters(word), -1]
        following, preceding = list(range(1, len(tokens) + 1)), list(range(-1, len(tokens) - 1))
        waiting: list[tuple[int, int]] = []
        last = len(tokens) - 1

        def merge_at(place: int) -> int | None:
            if not 0 <= place < last:
                return None
            return self._ranks.get(tokens[place] << _ID_BITS | tokens[following[place]])  # With a -1, it is negative.

        def consider(*places: int) -> None:
            for place in places:
                if (merge := merge_at(place)) is not None:
                    heapq.heappush(waiting, (merge, place))

        consider(*range(len(tokens)))
        while waiting:
            merge, place = heapq.heappop(waiting)
            if merge_at(place) == merge:
                gone = following[place]
                tokens[place], tokens[gone], following[place] = merge % 2**_ID_BITS, -1, following[gone]
                preceding[following[place]] = place
                consider(preceding[place], place)
        return [token for token in tokens if token >= 0]

    def _letters(self, word: str) -> Iterator[int]:
        unknown, was_unknown = self._ids.get(self._model.get("unk_token")), False
        for letter in word:
            spelt = (
                [letter]
                if letter in self._ids or not self._model.get("byte_fallback")
                else [f"<0x{byte:02X}>" for byte in letter.encode()]
            )
            if is_known := all(own in self._ids for own in spelt):
                yield from (self._ids[own] for own in spelt)
            elif unknown is not None and not (was_unknown and self._model.get("fuse_unk")):
                yield unknown
            was_unknown = not is_known


def components(part: Any) -> Iterator[dict[str, Any]]:
    """A normalizer, pre-tokenizer or decoder, and those that it is a sequence of."""
    if isinstance(part, dict):
        yield part
        for key in ("normalizers", "pretokenizers", "decoders"):
            for inner in part.get(key, ()):
                yield from components(inner)


def _step(part: dict[str, Any]) -> Step:
    kind = part["type"]
    if kind in ("NFC", "NFKC"):
        return lambda text: [unicodedata.normalize(kind, text)]
    if kind == "Replace":
        return lambda text: [_pattern(part).sub(lambda _: part["content"], text)]
    if kind == "Digits":
        return _isolating(regex.compile(r"\p{N}" if part["individual_digits"] else r"\p{N}+"))
    if kind == "Split" and part["behavior"] == "Isolated":
        return _isolating(_pattern(part))
    if kind == "Split" and part["behavior"] == "Removed" and part.get("invert"):
        kept = _pattern(part)
        return lambda text: [match[0] for match in kept.finditer(text)]
    if kind == "Split" and part["behavior"] == "MergedWithPrevious" and "String" in part["pattern"]:
        after = regex.compile(f"(?<={_pattern(part).pattern})")
        return lambda text: after.split(text)
    if kind == "Metaspace":
        mark = part["replacement"]
        return lambda text: regex.split(f"(?={mark})" if part.get("split", True) else "(?!)", text.replace(" ", mark))
    if kind == "ByteLevel":
        split = _isolating(regex.compile(_GPT2_WORDS if part.get("use_regex", True) else "(?!)"))
        return lambda text: [word.encode().decode("latin-1").translate(BYTE_LETTERS) for word in split(text)]
    raise ValueError(f"its step '{kind}' needs the tokenizers package")


def _pattern(part: dict[str, Any]) -> "regex.Pattern[str]":
    return regex.compile(part["pattern"].get("Regex") or regex.escape(part["pattern"]["String"]))


def _isolating(pattern: "regex.Pattern[str]") -> Step:
    def split(text: str) -> list[str]:
        edges = [0, *(edge for match in pattern.finditer(text) for edge in match.span()), len(text)]
        return [text[start:end] for start, end in itertools.pairwise(edges)]

    return split
