"""The bounds that a parameter's description gives in words."""

import itertools
import re

from hammer_edge.text.languages import detect_language
from hammer_edge.text.quantities import Quantity, Unit, convert, read_quantities
from hammer_edge.text.tokens import words_of

_ASIDE = re.compile(r"(?<=\d)\s*\([^()\d]*\)")  # "1 (slow) to 5 (fast)"
_DASHES = ("-", "\u2013", "\u2014", "..", "...", "\u2026")
_SIGNS = {">=": "minimum", "≥": "minimum", "<=": "maximum", "≤": "maximum"}


def range_in(description: str, unit: Unit | None) -> dict[str, float]:
    """As the keywords "minimum" and "maximum". Empty if the text gives none, or several that disagree."""
    language = detect_language([description])
    found: set[tuple[str, float]] = set()

    def has(text: str, key: str, at_end: bool = False) -> bool:
        said = f" {' '.join(words_of(text))} "
        phrases = [f" {' '.join(words_of(phrase))} " for phrase in language.ranges.get(key, ())]
        return any(said.endswith(phrase) if at_end else phrase in said for phrase in phrases)

    def add(keyword: str, quantity: Quantity) -> None:
        if (value := convert(quantity, unit)) is not None:
            found.add((keyword, int(value) if value.is_integer() else value))

    for sentence in re.split(r"(?<=[^\d.][.;])\s+(?=[^\d\s])|(?<=\d[.;])\s", _ASIDE.sub("", description)):
        quantities = [own for own in read_quantities(sentence, language) if not has(sentence[: own.start], "usually")]
        for low, high in itertools.pairwise(quantities):
            between = sentence[low.end : high.start].strip()
            is_to = between in _DASHES or between.lower() in language.ranges.get("to", ())
            is_and = between in language.measures.get("and", ()) and has(sentence[: low.start], "between", at_end=True)
            if (is_to or is_and) and (low.value < high.value or low.unit != high.unit):
                add("minimum", low if low.unit else low._replace(unit=high.unit))
                add("maximum", high)
        for quantity in quantities:
            before = sentence[: quantity.start].rstrip()
            for keyword in ("minimum", "maximum"):
                is_signed = any(before.endswith(sign) for sign, own in _SIGNS.items() if own == keyword)
                if is_signed or has(before, keyword, at_end=True):
                    add(keyword, quantity)
    bounds = dict(sorted(found, reverse=True))
    return bounds if len(bounds) == len(found) else {}
