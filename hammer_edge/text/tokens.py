"""Where words begin and end, and their spelling with case and accents taken away. The same for every language."""

import functools
import unicodedata
from typing import NamedTuple

import regex
from anyascii import anyascii

# Scripts that put no spaces between words are read a character at a time.
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]"

_GROUPED = r"[1-9]\d{0,2}(?P<mark>[.,'’\u00a0\u202f])\d{3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]\d+)?"
_EXPONENT = r"(?<!\w)\d+(?:\.\d+)?[eE][-+]?\d\d?(?![\w-])"
# A date such as 24.12.2030 and a list such as 1,2,3 are several numbers.
_DIGITS = rf"(?:(?<![\w.%°)])[-−])?(?:(?<!\d[.,]?)(?:{_EXPONENT}|{_GROUPED}|\d+[.,]\d+|(?<![\w.])\.\d+)(?![.,]?\d)|\d+)"
_TOKEN = regex.compile(
    rf"(?V1)(?P<letters>[[\p{{L}}\p{{M}}]--{UNSPACED}--[ºª]]+|{UNSPACED})|(?P<digits>{_DIGITS})"
    r"|(?P<symbol>[%％°º℃℉\p{Sc}¼-¾⅐-⅞])"
)
_ALPHABETIC = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{M}]+")
_CAMEL_CASE = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})")


class Token(NamedTuple):
    text: str
    start: int
    end: int
    kind: str  # "letters", "digits" or "symbol"


def read_tokens(text: str) -> list[Token]:
    return [Token(fold(match[0]), *match.span(), match.lastgroup or "") for match in _TOKEN.finditer(text)]


def words_of(text: str) -> list[str]:
    """The folded words and numbers, for a caller that needs no stems, values or places."""
    return [token.text for token in read_tokens(text) if token.kind != "symbol"]


def fold(word: str) -> str:
    """Lower case, and ASCII for the alphabets whose names people also write in Latin letters."""
    return word.lower() if word.isascii() else _fold_unicode(word)


def split_identifier(name: str) -> str:
    """ "limitPercent" as two words. An underscore already ends a word."""
    return _CAMEL_CASE.sub(" ", name)


@functools.lru_cache(maxsize=4096)
def _fold_unicode(word: str) -> str:
    if word == "º":  # Spanish and Italian keyboards have this where others have the degree sign.
        return "°"
    word = unicodedata.normalize("NFKC", word).casefold()
    if _ALPHABETIC.fullmatch(word):
        return "".join(filter(str.isalnum, anyascii(word).lower())) or word
    return word
