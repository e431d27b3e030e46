"""What depends on the human language, as data. To add a language, add a JSON file beside these."""

import functools
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import resources
from typing import Any

from hammer_edge.text.numbers import NumberWords
from hammer_edge.text.tokens import Token, fold, read_tokens, words_of

# These lists are compared with the words of a request, so they are folded as those are.
_WORD_SETS = (
    "function_words",
    "light_words",
    "prepositions",
    "from_words",
    "to_words",
    "definite",
    "ones",
    "negations",
    "exceptions",
    "corrections",
    "everything",
    "vocabulary",
    "on_words",
    "off_words",
)
# With no stemmer, the start of a word stands for it: most languages inflect at the end.
_LETTERS_OF_A_PLAIN_STEM = 5
_SHORT_WORD = 3  # As in "La Paz" and "Van Morrison".
_SHORTEST_END_OF_A_COMPOUND = 5


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """Each entry of a set is a folded word, or several with a space between: "don't" is "don t".

    `find_phrases` in `hammer_edge.text.words` finds such entries in a request.
    """

    code: str
    stemmer: str | None = None
    letters: str = ""
    endings: list[str] = field(default_factory=list)
    numbers: dict[str, Any] = field(default_factory=dict)
    units: dict[str, list[str]] = field(default_factory=dict)
    measures: dict[str, Any] = field(default_factory=dict)
    vocabulary: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()
    exceptions: frozenset[str] = frozenset()
    corrections: frozenset[str] = frozenset()
    everything: frozenset[str] = frozenset()
    on_words: frozenset[str] = frozenset()
    off_words: frozenset[str] = frozenset()
    ranges: dict[str, list[str]] = field(default_factory=dict)
    function_words: frozenset[str] = frozenset()
    light_words: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()
    from_words: frozenset[str] = frozenset()
    to_words: frozenset[str] = frozenset()
    past_endings: list[str] = field(default_factory=list)
    definite: frozenset[str] = frozenset()
    ones: frozenset[str] = frozenset()
    symbols: dict[str, str] = field(default_factory=dict)
    conjunctions: list[str] = field(default_factory=lambda: [", ", ". "])
    openers: list[str] = field(default_factory=list)
    closers: list[str] = field(default_factory=list)
    follow_ups: list[str] = field(default_factory=lambda: ["{}"])
    phrases: dict[str, str] = field(default_factory=dict)
    speech: dict[str, Any] = field(default_factory=dict)
    calendar: dict[str, Any] = field(default_factory=dict)
    off_topic: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    @functools.cached_property
    def common(self) -> frozenset[str]:
        """Words that a request may hold whatever it asks for."""
        return self.function_words | self.light_words

    @functools.cached_property
    def joints(self) -> frozenset[str]:
        """Words that may join two requests."""
        return frozenset(words_of(" ".join(self.conjunctions)))

    def role_of(self, words: Iterable[str]) -> str | None:
        """ "from" or "to", by the first of these folded words that marks a start or an end."""
        marking = (word for word in words if word in self.from_words or word in self.to_words)
        return next(("from" if word in self.from_words else "to" for word in marking), None)

    @functools.cached_property
    def number_words(self) -> NumberWords:
        return NumberWords(self.numbers, self.ones)

    @property
    def ordinals(self) -> Mapping[str, int]:
        """Each form of "first" to "thirty first" with its place, and "last" with -1."""
        return self.number_words.ordinals

    def spellings(self, number: float) -> list[str]:
        """The ways to say a number whose size is under 1,000."""
        return self.number_words.spellings(number)

    def stem(self, word: str) -> str:
        """What most inflections of a folded word have in common."""
        return _stem(word, self.stemmer) if self.stemmer else word[:_LETTERS_OF_A_PLAIN_STEM]

    def stems(self, text: str) -> set[str]:
        """Those of the words that carry meaning."""
        return {self.stem(word) for word in words_of(text) if word[0].isalpha() and word not in self.function_words}


# For a language with no data, only what needs no words.
OTHER = Language("other")


@functools.cache
def known_languages() -> dict[str, Language]:
    names = sorted(file.name for file in resources.files(__name__).iterdir() if file.name.endswith(".json"))
    return {name.removesuffix(".json"): _load(name) for name in names}


def detect_language(texts: Iterable[str], default: Language | None = None) -> Language:
    """The language that has most of the texts' everyday words, and their letters.

    Where the words do not tell, it is `default`, or English. It is `OTHER` only on evidence of a language that
    has no data, so rare words alone do not make a text foreign.
    """
    default = default or known_languages()["en"]
    votes = dict.fromkeys([default, known_languages()["en"], *known_languages().values(), OTHER], 0)
    words = []
    for text in texts:
        for token in read_tokens(text):
            if token.kind == "letters" and not _is_part_of_a_code(text, token):
                words.append(token.text)
                written = text[token.start : token.end]
                # A capital after the first word marks a name or a noun, which may come from anywhere.
                is_name = token.start > 0 and len(written) > 1 and written.istitle()
                for language in _voters(token.text if is_name else written.lower()):
                    votes[language] += not is_name or len(written) > _SHORT_WORD
    most = max(votes.values())
    best = [language for language, count in votes.items() if count == most]
    if not most or len(best) == 1:
        return best[0]

    def tie_break(language: Language) -> tuple[int, bool, int]:
        """Number words are slower to look up than the rest. "Le" is likelier an article than a pronoun."""
        numbers = sum(map(language.number_words.is_number, words))
        return numbers, language is default, sum(word in language.definite for word in words)

    return max(best, key=tie_break)


def language_for(code: object, texts: Iterable[str]) -> Language:
    """By a code such as "de-AT". With none, that of the texts, and English if they do not tell."""
    if code:
        return known_languages().get(str(code).replace("_", "-").partition("-")[0].lower(), OTHER)
    found = detect_language(texts)
    return known_languages()["en"] if found is OTHER else found


def _load(name: str) -> Language:
    data = json.loads((resources.files(__name__) / name).read_text(encoding="utf-8"))
    for key in data.keys() & _WORD_SETS:
        data[key] = frozenset(" ".join(words_of(entry)) for entry in data[key])
    return Language(name.removesuffix(".json"), **data)


@functools.lru_cache(maxsize=16384)
def _stem(word: str, algorithm: str) -> str:
    import snowballstemmer  # It loads the rules of every language, so it waits until a stem is wanted.

    # A stemmer keeps its work in itself, so threads cannot share one.
    return str(snowballstemmer.stemmer(algorithm).stemWord(word))


def _is_part_of_a_code(text: str, token: Token) -> bool:
    """As the letters of "21°C" and "ch_e1" are."""
    beside = text[token.start - 1 : token.start] + text[token.end : token.end + 1]
    return len(token.text) <= _SHORT_WORD and any(sign in "°_0123456789" for sign in beside)


@functools.lru_cache(maxsize=4096)
def _voters(written: str) -> tuple[Language, ...]:
    """The languages that a lower-case word speaks for."""
    word, special = fold(written), {letter for letter in written if not letter.isascii()}
    able = [language for language in known_languages().values() if special <= set(language.letters)]
    knowing = [language for language in able if word in _everyday_words(language)]
    if not any(word in _everyday_words(language) for language in known_languages().values()):
        ends = [word[-size:] for size in range(_SHORTEST_END_OF_A_COMPOUND, min(len(word) - 1, 12))]
        knowing = [own for own in able if own.numbers.get("compounds") and not own.vocabulary.isdisjoint(ends)]
    if not able or word in _everyday_words(OTHER):
        return (*knowing, OTHER)
    # English borrows words such as "café", so one accent that several languages use says nothing.
    return tuple(knowing or ([*able, OTHER] if special and len(able) == 1 else ()))


@functools.cache
def _everyday_words(language: Language) -> frozenset[str]:
    if language is OTHER:
        lines = (resources.files(__name__) / "other.txt").read_text(encoding="utf-8").splitlines()
        return frozenset(word for line in lines if not line.startswith("#") for word in words_of(line))
    units = words_of(" ".join(name for names in language.units.values() for name in names))
    lists = (language.vocabulary, language.negations, language.everything, language.on_words, language.off_words)
    return language.common.union(*lists) | {*units, *language.measures.get("amounts", ())}
