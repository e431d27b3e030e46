"""Finding the names of things in a request, though they are inflected, cut short, run together or misheard."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hammer_edge.text.languages import Language, detect_language
from hammer_edge.text.tokens import split_identifier
from hammer_edge.text.words import SAME_SOUND, Word, read_words, similarity, sound_key

# These put the ways of matching in order, from the surest. They are not probabilities.
_INFLECTED = 0.9  # "lights" for "light"
_IN_LONG_COMPOUND = 0.8  # "Wohnzimmer" in "Wohnzimmerlampe"
_NEAR = 0.7  # One letter off, or the same stem with another ending. "Mario" may well not be "Maria".
_PER_SMALL_GAP = 0.95  # For each word such as "in" or "the" inside a name, and for another order.
_PER_WORD_GAP = 0.7
_LEAST_SCORE = 0.3

_SMALL_WORD_WEIGHT = 0.1
_LONGEST_GAP = 3
_LONGEST_RUN = 3  # Words that may be written as one.
_SHORTEST_PART = 4
_SHORTEST_WITH_A_SLIP = 5
_LONG_COMPOUND = 12  # Few given names are this long.
_LONGEST_WORD = 40
_MOST_REPEATS = 8  # After so many times, a word only counts in a name that is said in full.


class Mention(NamedTuple):
    """`score` is 1 for the whole name as it is spelled. `start` and `end` are places in the request's text."""

    value: Hashable
    score: float
    start: int
    end: int


class _Piece(NamedTuple):
    """Some letters of a spelling, as a bit for each letter, and how much of the name they amount to."""

    spelling: int
    letters: int
    share: float
    tells: bool  # A number or a small word does not point to a name by itself.


class _Hit(NamedTuple):
    worth: float
    piece: _Piece
    start: int
    end: int


class Names:
    """An index of values by their spellings. Words that many of the names share count for less."""

    def __init__(self, spellings: Mapping[Hashable, Iterable[str]], language: Language | None = None) -> None:
        texts = [(value, split_identifier(text)) for value, own in spellings.items() for text in own]
        language = language or detect_language(text for _, text in texts)
        read = [(value, words) for value, text in texts if (words := read_words(text, language))]
        self._values = [value for value, _ in read]
        self._numbers = [{word.number for word in words if word.number is not None} for _, words in read]
        self._whole: dict[str, list[int]] = defaultdict(list)
        self._pieces: dict[str, list[_Piece]] = defaultdict(list)
        self._parts: dict[str, list[_Piece]] = defaultdict(list)
        self._by_sound: dict[str, set[str]] = defaultdict(set)
        self._by_slip: dict[str, set[str]] = defaultdict(set)
        self._by_start: dict[str, set[str]] = defaultdict(set)
        holders = Counter(key for key, _ in {(_key(word), value) for value, words in read for word in words})
        for spelling, (_, words) in enumerate(read):
            self._add(spelling, words, holders)
        self._longest = max(map(len, self._whole), default=0)
        self._like = functools.lru_cache(maxsize=2048)(self._pieces_like)

    def find(self, words: Sequence[Word]) -> list[Mention]:
        """The best first, and the longer of two equals. Mentions of different values may overlap.

        A name that shares only some words of another, which was said in full, is left out.
        """
        exact = list(self._exact(words))
        found = [Mention(self._values[own], 1.0, words[start].start, words[end - 1].end) for own, start, end in exact]
        in_full = {_bits(start, end - start) for _, start, end in exact if end > start + 1}
        for spelling, hits in self._hits(words, in_full).items():
            found += self._mentions(spelling, hits, words)
        kept: dict[Hashable, list[Mention]] = defaultdict(list)
        for mention in sorted(found, key=_rank):
            if all(mention.end <= other.start or other.end <= mention.start for other in kept[mention.value]):
                kept[mention.value].append(mention)
        return sorted((mention for own in kept.values() for mention in own), key=_rank)

    def _add(self, spelling: int, words: Sequence[Word], holders: Mapping[str, int]) -> None:
        keys = [_key(word) for word in words]
        self._whole["".join(keys)].append(spelling)
        if any(word.number is not None and word.text[0].isalpha() for word in words):
            # "One" in a name may be said in a request of another language, where it is no number.
            self._whole["".join(word.text.replace(" ", "") for word in words)].append(spelling)
        small = [word.text in word.language.function_words for word in words]
        weights = [
            _SMALL_WORD_WEIGHT if is_small else 1 / (1 + math.log(holders[key]))
            for key, is_small in zip(keys, small, strict=True)
        ]
        total, offset = sum(weights), 0
        for start, key in enumerate(keys):
            for end in range(start + 1, min(start + _LONGEST_RUN, len(keys)) + 1):
                is_number = any(word.number is not None for word in words[start:end])
                if is_number and end > start + 1:
                    break
                joined, tells = "".join(keys[start:end]), not is_number and not all(small[start:end])
                piece = _Piece(spelling, _bits(offset, len(joined)), sum(weights[start:end]) / total, tells)
                if tells and joined not in self._pieces:
                    self._by_sound[sound_key(" ".join(keys[start:end]))].add(joined)
                    if end == start + 1:
                        self._index_near(key)
                self._pieces[joined].append(piece)
            for at, part in _compound_parts(key) if words[start].number is None else ():
                share = weights[start] / total * len(part) / len(key)
                self._parts[part].append(_Piece(spelling, _bits(offset + at, len(part)), share, True))
            offset += len(key)

    def _index_near(self, word: str) -> None:
        self._by_start[word[:3]].add(word)
        for slip in _slips(word):
            self._by_slip[slip].add(word)

    def _hits(self, words: Sequence[Word], in_full: set[int]) -> dict[int, list[_Hit]]:
        """For each spelling that may score enough. `in_full` has a bit for each word of each name said in full."""
        matches, repeats = [], Counter[tuple[str, ...]]()
        for start in range(len(words)):
            for end in range(start + 1, min(start + _LONGEST_RUN, len(words)) + 1):
                if end > start + 1 and any(word.number is not None for word in words[start:end]):
                    break
                keys = tuple(map(_key, words[start:end]))
                repeats[keys] += 1
                if repeats[keys] <= _MOST_REPEATS:
                    matches += [(*like, start, end) for like in self._like(keys, words[start].language)]
        most: dict[int, float] = defaultdict(float)
        used: dict[int, int] = defaultdict(int)
        for quality, pieces, start, end in matches:
            places = _bits(start, end - start)
            for piece in pieces:
                most[piece.spelling] += quality * piece.share
                used[piece.spelling] |= places
        beaten = {own for own in set(used.values()) if any(own | full == full != own for full in in_full)}
        hits: dict[int, list[_Hit]] = {
            spelling: [] for spelling, worth in most.items() if worth >= _LEAST_SCORE and used[spelling] not in beaten
        }
        for quality, pieces, start, end in matches:
            for piece in pieces:
                if piece.spelling in hits:
                    hits[piece.spelling].append(_Hit(quality * piece.share, piece, start, end))
        return hits

    def _exact(self, words: Sequence[Word]) -> Iterator[tuple[int, int, int]]:
        """Each spelling that is said letter for letter, with the range of its words."""
        for start in range(len(words)):
            keys = letters = ""
            for index in range(start, len(words)):
                keys, letters = keys + _key(words[index]), letters + words[index].text.replace(" ", "")
                if min(len(keys), len(letters)) > self._longest:
                    break
                for spelling in (*self._whole.get(keys, ()), *self._whole.get(letters, ())):
                    yield spelling, start, index + 1

    def _pieces_like(self, keys: tuple[str, ...], language: Language) -> list[tuple[float, list[_Piece]]]:
        """What these words may stand for, each with how well."""
        said = "".join(keys)
        like: dict[str, float] = {}
        is_plain = said.isalpha() and len(said) <= _LONGEST_WORD and not language.common.issuperset(keys)
        if is_plain and len(sound := sound_key(" ".join(keys))) >= 3:
            like = dict.fromkeys(self._by_sound.get(sound, ()), SAME_SOUND)
        if is_plain and len(keys) == 1:
            like = self._near(said, language) | like
        if is_plain:
            for ending in language.endings:
                for form in (said + ending, said.removesuffix(ending)):
                    if min(len(form), len(said)) >= 2 + (ending != "s") and form in self._pieces:
                        like[form] = _INFLECTED
        if said in self._pieces:
            like[said] = 1.0
        found = [(quality, self._pieces[key]) for key, quality in sorted(like.items())]
        if is_plain and said in self._parts:
            found.append((_INFLECTED, self._parts[said]))
        return found

    def _near(self, said: str, language: Language) -> dict[str, float]:
        near = {
            word: min(_NEAR, similarity(said, word)) for slip in _slips(said) for word in self._by_slip.get(slip, ())
        }
        stem = language.stem(said)
        near |= {word: _NEAR for word in self._by_start.get(said[:3], ()) if language.stem(word) == stem}
        parts = [part for _, part in _compound_parts(said, shortest=3) if part in self._pieces]
        for part in parts:
            is_all_known = any(0 <= len(said) - len(part) - len(other) <= 2 for other in parts if other != part)
            if is_all_known:
                near[part] = _INFLECTED
            elif len(part) >= _SHORTEST_PART or said.startswith(part):
                near[part] = _IN_LONG_COMPOUND if len(said) >= _LONG_COMPOUND else _NEAR * _INFLECTED
        return near

    def _mentions(self, spelling: int, hits: list[_Hit], words: Sequence[Word]) -> Iterator[Mention]:
        """Grows a mention from each telling hit, by adding the hits near it that cover other letters of the name."""
        hits = sorted(hits, key=lambda hit: -hit.worth)
        covered: set[int] = set()
        for seed in hits:
            if not seed.piece.tells or seed.start in covered:
                continue
            worth, fit, letters, start, end = seed.worth, 1.0, seed.piece.letters, seed.start, seed.end
            for hit in sorted(hits, key=lambda hit: max(hit.start - seed.end, seed.start - hit.end, 0)):
                gap = range(end, hit.start) if hit.start >= end else range(hit.end, start)
                if hit.piece.letters & letters or len(gap) > _LONGEST_GAP:
                    continue
                cost = math.prod(_gap_cost(words, index) for index in gap)
                if hit.start != seed.start and (hit.start > seed.start) != (hit.piece.letters > seed.piece.letters):
                    cost *= _PER_SMALL_GAP
                if (worth + hit.worth) * cost > worth:
                    worth, fit, letters = worth + hit.worth, fit * cost, letters | hit.piece.letters
                    start, end = min(start, hit.start), max(end, hit.end)
            covered.update(range(start, end))
            score = round(min(worth * fit, _PER_SMALL_GAP), 4)
            if score >= _LEAST_SCORE and not self._has_another_number(spelling, words, start, end):
                yield Mention(self._values[spelling], score, words[start].start, words[end - 1].end)

    def _has_another_number(self, spelling: int, words: Sequence[Word], start: int, end: int) -> bool:
        """ "socket 13" is no part of "Socket 12"."""
        numbers = self._numbers[spelling]
        if not numbers or any(word.number in numbers for word in words[start:end]):
            return False
        after = [word for word in words[end : end + 2] if word.text not in word.language.measures.get("labels", ())]
        return any(word.number is not None and word.number not in numbers for word in [*words[start:end], *after[:1]])


def _key(word: Word) -> str:
    return word.text if word.number is None else f"<{word.number!r}>"


def _rank(mention: Mention) -> tuple[float, int, int]:
    return -mention.score, mention.start - mention.end, mention.start


def _bits(start: int, count: int) -> int:
    return ((1 << count) - 1) << start


def _gap_cost(words: Sequence[Word], index: int) -> float:
    word = words[index]
    if word.text in word.language.measures.get("labels", ()):  # "socket number twelve"
        return 1.0
    return _PER_SMALL_GAP if word.is_common and word.text not in word.language.joints else _PER_WORD_GAP


def _compound_parts(word: str, shortest: int = _SHORTEST_PART) -> Iterator[tuple[int, str]]:
    """Each start and end of a word that could be a word itself, with its place."""
    for size in range(shortest, len(word) - _SHORTEST_PART + 1) if len(word) <= _LONGEST_WORD else ():
        yield 0, word[:size]
        yield len(word) - size, word[-size:]


def _slips(word: str) -> set[str]:
    """Two words that are one slip of the finger apart share one of these."""
    if not _SHORTEST_WITH_A_SLIP <= len(word) <= _LONGEST_WORD:
        return set()
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}
