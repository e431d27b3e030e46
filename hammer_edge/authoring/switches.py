"""Which way a request sets a boolean, as far as its words show."""

from collections.abc import Sequence

from hammer_edge.text.languages import known_languages
from hammer_edge.text.words import Word, find_phrases, read_words

# Words of a parameter's name that do not say what is switched.
_GENERAL_NAMES = {"on", "off", "enable", "enabled", "disable", "disabled", "active", "state", "status", "value", "flag"}
_REVERSING_PREFIXES = ("un", "non", "dis", "de", "ent", "ont")
_REACH = 4  # "don't make it express"


def switch_in(words: Sequence[Word], name: str) -> tuple[set[bool], list[Word]]:
    """The values that the words may give a boolean of this name, and the words that name it.

    With no word for it, there is no value. With both values, the request is unclear.
    """
    named = read_words(name, known_languages()["en"])
    is_reversed = _is_negative(named)
    subjects = [word for word in named if word.text not in _GENERAL_NAMES and not word.is_common]
    subjects = [word for word in subjects if not _is_negative([word])]
    values, naming = set(), []
    for index, word in enumerate(words):
        forms = {word.stem, word.text}
        wanted = {form for subject in subjects for form in (subject.stem, word.language.stem(subject.text))}
        is_opposite = any(prefix + form in forms for prefix in _REVERSING_PREFIXES for form in wanted)
        if is_opposite or forms & wanted:
            naming.append(word)
            values.add((is_opposite ^ _is_negative(_clause_around(words, index))) == is_reversed)
    if naming or not any(word.text in word.language.on_words | word.language.off_words for word in words):
        return values, naming
    # "Sound off" does not say whether `muted` is true: that takes knowing what the name means.
    return ({True, False} if subjects else {_is_negative(words) == is_reversed}), []


def _is_negative(words: Sequence[Word]) -> bool:
    """Two negatives cancel, as in "don't turn it off"."""
    if not words:
        return False
    language = words[0].language
    is_denied = bool(find_phrases(words, language.negations))
    return is_denied ^ any(word.text in language.off_words for word in words)


def _clause_around(words: Sequence[Word], index: int) -> Sequence[Word]:
    joints = [place for place, word in enumerate(words) if word.text in word.language.joints]
    start = max([index - _REACH, 0, *(place + 1 for place in joints if place < index)])
    return words[start : min([index + _REACH, *(place for place in joints if place > index)])]
