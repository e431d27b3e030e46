"""What a parameter is measured in, going by its name and its description."""

import functools

from hammer_edge.text.languages import Language, detect_language, known_languages
from hammer_edge.text.tokens import split_identifier, words_of
from hammer_edge.text.units import UNITS, Unit, measure_words, unit_names_in_schemas
from hammer_edge.text.words import longest_phrase, read_words


@functools.lru_cache(maxsize=4096)
def unit_of(name: str, description: str, *, implied: bool = True) -> Unit | None:
    """What a parameter is measured in, if its name or description says so, or implies it as "temperature" does."""
    name = split_identifier(name)
    unit = _stated_unit(name, description, implied)
    relative = known_languages()["en"].speech["identifiers"]["relative"].split()
    is_difference = unit and unit.kind == "temperature" and not set(relative).isdisjoint(words_of(name))
    return unit._replace(is_difference=True) if unit and is_difference else unit


def _stated_unit(name: str, description: str, implied: bool) -> Unit | None:
    language = detect_language([description])
    named = _unit_in_name(words_of(name), language)
    if named and named.name != "degree":
        return named
    described = _units_in_description(description, language)
    exact = {unit for unit in described if unit.name != "degree"} or described
    if len(exact) == 1:
        return next(iter(exact))
    if named or (exact and all(unit.kind == "temperature" for unit in exact)):
        return UNITS["degree"]
    usual = {**known_languages()["en"].measures["implied"], **language.measures.get("implied", {})}
    last = "".join(words_of(name)[-1:])
    return UNITS[usual[last]] if implied and not exact and last in usual else None


def _unit_in_name(words: list[str], language: Language) -> Unit | None:
    units, english = unit_names_in_schemas(language), known_languages()["en"]
    for start, word in enumerate(words):
        found = next((units[key] for end in (3, 2, 1) if (key := " ".join(words[start : start + end])) in units), None)
        if not found or (start and words[start - 1] in measure_words(english)["per"]):
            continue
        if found.kind not in ("speed", "percent") and set(words) & set(english.measures["speeds"]):
            continue  # "speed_ms" is in metres a second.
        if word == "min":  # Short for minutes in "duration_min", and for minimum in "price_min".
            if set(words[:start]) & set(english.measures["lengths_of_time"]):
                return found
        # A symbol comes last, as in "temp_c", and "second_number" is about no time.
        elif (len(word) > 1 and word not in english.ordinals) or 0 < start == len(words) - 1 or words == ["second"]:
            return found
    return None


def _units_in_description(description: str, language: Language) -> set[Unit]:
    """Those that say what the value is in, as in "Delay in minutes", and not those in "Guests who stay a week"."""
    words, units = read_words(description, language), unit_names_in_schemas(language)
    leads = measure_words(language)["before_unit"] | measure_words(known_languages()["en"])["before_unit"]
    stated: set[Unit] = set()
    in_examples: set[Unit] = set()
    index = 0
    while index < len(words):
        word, found = words[index], longest_phrase(words, index, units)
        if found and (found[1] > index + 1 or not word.text.isalpha() or (len(word.text) > 1 and word.text != "min")):
            before = words[index - 1] if index else None
            if before and before.number is not None:
                in_examples.add(found[0])
            elif word.text in language.ordinals:
                pass
            elif not before or before.text in leads or description[before.end : word.start].strip() in ("(", ",", "["):
                stated.add(found[0])
        index = found[1] if found else index + 1
    # "0 to 100%" gives the unit. "Steps in the last 7 days" does not.
    return stated or {unit for unit in in_examples if unit.kind in ("percent", "temperature")}
