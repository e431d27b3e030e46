"""Finding which of an enum's values a request mentions, however many there are."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hammer_edge.grounding.words import Stems, Word, family, read_words, same_word
from hammer_edge.text.languages import is_common
from hammer_edge.tools.renaming import name_words


class Mention(NamedTuple):
    """`chance` is roughly how likely it is that the words from `start` to `end` mean `value`."""

    chance: float
    value: str
    start: int
    end: int


class Choices:
    def __init__(self, values: Sequence[str]) -> None:
        self.values = values
        self._words = [read_words(" ".join(name_words(value))) for value in values]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for index, words in enumerate(self._words):
            for key in {_key(word) for word in _telling(words)}:
                self._holders[key].append(index)

    def mentions(self, words: Sequence[Word], generic: Stems) -> list[Mention]:
        """Part of a name counts too, unless it is a `generic` word: "fan" alone does not name the ceiling fan."""
        places: dict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(words):
            places[_key(word)].append(place)
        found: list[Mention] = []
        for index in sorted({index for key in places for index in self._holders.get(key, ())}):
            found += self._whole(index, words, places) or self._in_part(index, words, places, generic)
        spans = {(mention.start, mention.end): mention.chance for mention in sorted(found)}
        return [
            mention
            for mention in found
            # "Bedroom lamp" does not also name the bedroom, nor "bedroom" the bedroom lamp.
            if not any(
                start <= mention.start and mention.end <= end and chance > mention.chance
                for (start, end), chance in spans.items()
            )
        ]

    def _whole(self, index: int, words: Sequence[Word], places: dict[str, list[int]]) -> list[Mention]:
        wanted, found = self._words[index], []
        for place in places.get(_key(wanted[0]), ()):
            said = words[place : place + len(wanted)]
            if len(said) == len(wanted) and all(map(same_word, said, wanted)):
                # A small word such as "on" is often there for another reason.
                chance = 0.65 if all(is_common(word.text) for word in wanted) else 0.95 - 0.05 / len(wanted)
                is_exact = [word.text for word in said] == [word.text for word in wanted]
                found.append(Mention(chance - 0.01 * (not is_exact), self.values[index], said[0].start, said[-1].end))
        return found

    def _in_part(
        self, index: int, words: Sequence[Word], places: dict[str, list[int]], generic: Stems
    ) -> list[Mention]:
        wanted = _telling(self._words[index])
        heard = (
            (words[place] for place in places.get(_key(own), ()) if same_word(words[place], own)) for own in wanted
        )
        said = [word for options in heard if (word := next(options, None))]
        if len(said) < len(wanted) and all(word.stem in generic or word.number is not None for word in said):
            return []
        chance = 0.35 + 0.5 * len(said) / len(wanted)
        return [Mention(chance, self.values[index], min(word.start for word in said), max(word.end for word in said))]


@functools.lru_cache(maxsize=64)
def choices_for(values: tuple[str, ...]) -> Choices:
    """Tools often share a long list of names."""
    return Choices(values)


def _key(word: Word) -> str:
    return family(word.stem) if word.number is None else str(word.number)


def _telling(words: list[Word]) -> list[Word]:
    return [word for word in words if not is_common(word.text)] or words
