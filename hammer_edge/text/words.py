"""Text as words that can be compared whatever their case, accents or inflection."""

import functools
from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple, TypeVar

import regex

from hammer_edge.text.languages import OTHER, Language, detect_language
from hammer_edge.text.tokens import Token, read_tokens, words_of
from hammer_edge.text.units import unit_names

_T = TypeVar("_T")

NUMBER = "#"  # The stem of every number.

SAME_SOUND = 0.85  # Below any other spelling of the same letters, and above a slip of one letter.
_LONGEST_PHRASE = 5
_LONGEST_WORD = 64  # Anything longer is an identifier or noise, and is only compared whole.

# Spellings that sound alike, in the languages that have data. The first rule that fits at a place is used.
_SOUNDS = {
    r"igh|ie|ee|ea": "i",
    r"[ae][iy]": "ai",
    r"oo|ou|ue": "u",
    r"oe|oa": "o",
    r"ae": "a",
    r"y": "i",
    r"ph|v": "f",
    r"wh": "w",
    r"th|dt": "t",
    r"sch|sh": "S",
    r"^kn": "n",
    r"^wr": "r",
    r"c(?=[eiy])|t?z": "s",
    r"ck|ch|c|qu?": "k",
    r"x": "ks",
    r"(?<=.)h|(?<=..[^aeiouy])e$": "",
}
_SOUND_RULES = regex.compile("|".join(f"({pattern})" for pattern in _SOUNDS))
_SOUND_OF_RULE = ["", *_SOUNDS.values()]
_DOUBLED = regex.compile(r"(\D)\1+")


class Word(NamedTuple):
    """`text` is folded to lower case without accents. `start` and `end` are places in the text as it was written."""

    stem: str
    start: int
    end: int
    text: str
    number: float | None = None
    language: Language = OTHER

    @property
    def is_common(self) -> bool:
        """Whether a request may hold it whatever it asks for, as with "the" and "please"."""
        return self.text in self.language.common


def read_words(text: str, language: Language | None = None) -> list[Word]:
    """A number, in digits or in words, is one word. So is each of the signs %, ° and €.

    An article such as "ein" is not a number here, and nor are "half" and "third": see `read_quantities`.
    """
    language = language or detect_language([text])
    tokens, words, index = read_tokens(text), [], 0
    while index < len(tokens):
        token = tokens[index]
        found = language.number_words.read(text, tokens, index)
        if found and (found.end > index + 1 or not _is_no_number(text, tokens, index, language)):
            spelling = " ".join(part.text for part in tokens[index : found.end])
            words.append(Word(NUMBER, token.start, tokens[found.end - 1].end, spelling, found.value, language))
            index = found.end
        else:
            stem = language.stem(token.text) if len(token.text) <= _LONGEST_WORD else token.text
            words.append(Word(stem, token.start, token.end, token.text, None, language))
            index += 1
    return words


def find_phrases(words: Sequence[Word], phrases: Collection[str]) -> list[range]:
    """The indexes of the words of each phrase that was said, such as those of `language.negations`.

    The longest phrase at a place wins, and no two overlap.
    """
    found, start = [], 0
    while start < len(words):
        said, end = "", start
        for index in range(start, min(start + _LONGEST_PHRASE, len(words))):
            said = f"{said} {words[index].text}" if said else words[index].text
            if said in phrases:
                end = index + 1
        if end > start:
            found.append(range(start, end))
        start = max(end, start + 1)
    return found


def longest_phrase(words: Sequence[Word], index: int, table: Mapping[str, _T]) -> tuple[_T, int] | None:
    """What a table has for the longest of its phrases that starts at a word, and the index after that phrase."""
    found, said = None, ""
    for end, word in enumerate(words[index : index + _LONGEST_PHRASE], index + 1):
        said = f"{said} {word.text}" if said else word.text
        if said in table:
            found = table[said], end
    return found


def sound_key(text: str) -> str:
    """The same for spellings that a speech recogniser confuses, such as "Wi-Fi" and "why fie"."""
    return _DOUBLED.sub(r"\1", "".join(map(_sound_of_word, words_of(text))))


def similarity(left: str, right: str) -> float:
    """From 0 to 1, by spelling and by sound. Texts that share only half of their letters get 0."""
    spellings = "".join(words_of(left)), "".join(words_of(right))
    if spellings[0] == spellings[1]:
        return float(bool(spellings[0]) or left == right)
    return max(_overlap(*spellings), SAME_SOUND * _overlap(sound_key(left), sound_key(right)))


def _overlap(left: str, right: str) -> float:
    if max(len(left), len(right)) > 4 * _LONGEST_WORD:
        return float(left == right)
    left, right = sorted([left, right])  # The ratio depends on the order.
    return max(0.0, 2 * SequenceMatcher(None, left, right, autojunk=False).ratio() - 1)


@functools.lru_cache(maxsize=4096)
def _sound_of_word(word: str) -> str:
    return _SOUND_RULES.sub(lambda match: _SOUND_OF_RULE[match.lastindex or 0], word)


def _is_no_number(text: str, tokens: Sequence[Token], index: int, language: Language) -> bool:
    """Some number words have another use, as "cent" has in "dix pour cent"."""
    after_number = index > 1 and (
        tokens[index - 2].kind == "digits" or language.number_words.is_number(tokens[index - 2].text)
    )
    is_in_unit = after_number and f"{tokens[index - 1].text} {tokens[index].text}" in unit_names(language)
    return is_in_unit or _is_article(text, tokens, index, language)


def _is_article(text: str, tokens: Sequence[Token], index: int, language: Language) -> bool:
    """ "un" is an article in "un minuteur", and a number in "la prise un"."""
    token = tokens[index]
    if token.text not in language.ones or not text[token.start : token.end].isascii():  # Dutch writes "één".
        return False
    if not language.number_words.is_counting_word(token.text):
        return True
    if index + 1 == len(tokens) or text[token.end : tokens[index + 1].start].strip():
        return False
    return tokens[index + 1].text not in language.prepositions | language.joints
