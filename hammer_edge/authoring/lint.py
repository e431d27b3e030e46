"""Finding what in a set of tools will mislead a small model."""

import itertools
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hammer_edge.authoring.ranges import range_in
from hammer_edge.schema.structure import branches, walk
from hammer_edge.schema.validation import first_fault, types_of
from hammer_edge.text.languages import detect_language, known_languages
from hammer_edge.text.quantities import unit_of
from hammer_edge.text.tokens import words_of
from hammer_edge.text.words import read_words
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool

_TOO_ALIKE = 0.85
_MOST_COMPARED = 2000

# These lists know English only. In another language they find nothing.
_OPPOSITES = (
    *("on/off", "up/down", "open/close", "lock/unlock", "enable/disable", "start/stop cancel", "mute/unmute"),
    *("increase raise/decrease lower reduce", "connect/disconnect", "show/hide", "next/previous", "buy/sell"),
    *("add create/remove delete erase", "get fetch read list find search/set delete remove erase send write"),
)
_UNITS = {
    "timeout duration delay interval period wait ttl": "ms millisecond second sec minute min hour day week month year",
    "distance length width height depth radius altitude": "mm cm km meter metre inch foot feet mile pixel px character",
    "temperature temp": "celsius fahrenheit kelvin degree",
    "weight mass": "kg kilo kilogram gram pound lb ounce ton",
    "speed velocity": "percent km mph rpm per knot",
    "price cost amount budget": "usd eur gbp dollar euro pound cent currency",
    "angle": "degree radian",
}
_NEEDS_FORMAT = {"date", "time", "datetime", "timestamp", "deadline", "timeout", "duration", "delay", "interval"}
_SHOWS_FORMAT = re.compile(r"(?i)\d|yyyy|hh|iso|rfc|e\.g\.|such as|like |for example|as said|in words|format")
_ITEM = r"""(?:"[^"]{1,30}"|'[^']{1,30}'|`[^`]{1,30}`|[\w-]+)"""
_LISTED = re.compile(
    rf"(?i)(?:one of|either|must be|can be|may be|options?(?: are)?|choices?(?: are)?"
    rf"|values(?: are)?|choose from|[:(]|^)\W{{0,2}}?"
    rf"\s*({_ITEM}(?:\s*(?:,\s*(?:or |and )?|\||/| or )\s*{_ITEM})+)\s*\)?\.?$"
)
_OPEN_ENDED = re.compile(r"(?i)such as|e\.g\.|for example|like |etc\b")


@dataclass(frozen=True)
class Finding:
    rule: str
    tool: str
    parameter: str | None
    problem: str
    fix: str


def lint(tools: Sequence[Tool]) -> list[Finding]:
    findings = [finding for tool in tools for finding in (*_tool_findings(tool), *_parameter_findings(tool))]
    order = {tool.name: place for place, tool in enumerate(tools)}
    return sorted([*findings, *_lookalikes(tools), *_odd_styles(tools)], key=lambda finding: order[finding.tool])


def _tool_findings(tool: Tool) -> Iterator[Finding]:
    said, named = words_of(tool.description), name_words(tool.name)
    if not said:
        yield Finding("no-description", tool.name, None, "It has no description.", "Say in one sentence what it does.")
        return
    text = " ".join([tool.description, *(part.get("description", "") for part in walk(tool.parameters))])
    synonyms = [side for pair in _OPPOSITES for side in pair.split("/") if said[0] in side.split()]
    english = known_languages()["en"]
    described = {word.stem for word in read_words(" ".join([text, *synonyms]), english) if len(word.stem) > 2}
    telling = [word for word in read_words(" ".join(named), english) if not word.is_common and word.number is None]
    is_english = detect_language([tool.description]) is english and not english.common.isdisjoint(said)
    if opposite := _opposite(named, said):
        problem = f"Its name says '{opposite[0]}', but its description says '{opposite[1]}'."
    elif is_english and telling and not any(_is_among(word.stem, described) for word in telling):
        problem = "Its name shares no word with its description."
    else:
        return
    fix = "Small models trust the name. Rename the tool after what it does, or correct the description."
    yield Finding("name-at-odds", tool.name, None, problem, fix)


def _is_among(stem: str, stems: set[str]) -> bool:
    """Names abbreviate, as "calc" does, and run words together, as "playlist" does."""
    return any(stem in other or other in stem for other in stems)


def _opposite(named: list[str], said: list[str]) -> tuple[str, str] | None:
    """Only the start of a description says what is done. "On" and "up" often come later for other reasons."""
    start = [word.removesuffix("s") for word in said[:4]]
    for pair in _OPPOSITES:
        for own, other in itertools.permutations(set(side.split()) for side in pair.split("/")):
            heard = start if max(map(len, own | other)) <= 4 else start[:1]
            if own & set(named) and other & set(heard) and not other & set(named) and not own & {*said, *start}:
                return min(own & set(named)), min(other & set(heard))
    return None


def _parameter_findings(tool: Tool) -> Iterator[Finding]:
    root = tool.parameters
    for name, schema in (pair for part in walk(root) for pair in part.get("properties", {}).items()):
        parts = list(branches(schema, root))
        description = " ".join(part.get("description", "") for part in parts).strip()
        kinds = {kind for part in parts for kind in types_of(part)}
        keywords = {keyword: value for part in parts for keyword, value in part.items()}
        checks = {
            "no-description": None
            if description
            else ("It has no description.", "Say what it is, and when to give it."),
            "bad-default": _bad_default(keywords.get("default"), schema, root),
        }
        if not keywords.keys() & {"enum", "const", "format", "pattern"}:
            checks["no-unit"] = _no_unit(name, description, keywords, tool) if kinds & {"integer", "number"} else None
            checks["no-format"] = _no_format(name, description, keywords) if "string" in kinds else None
            checks["choices-in-prose"] = _choices_in_prose(description) if "string" in kinds else None
            if kinds & {"integer", "number"}:
                checks["range-in-prose"] = _range_in_prose(name, description, keywords)
        yield from (Finding(rule, tool.name, name, *found) for rule, found in checks.items() if found)


def _bad_default(default: Any, schema: Any, root: dict[str, Any]) -> tuple[str, str] | None:
    if default is None or not (fault := first_fault(default, schema, root)):
        return None
    return f"Its default {json.dumps(default)} breaks its own schema: {fault}.", "Correct the default or the schema."


def _no_unit(name: str, description: str, keywords: dict[str, Any], tool: Tool) -> tuple[str, str] | None:
    text = " ".join([*name_words(name), description, tool.description])
    has_unit_parameter = any(
        {"unit", "units", "currency"} & set(name_words(key)) for key in tool.parameters["properties"]
    )
    if unit_of(name, description, implied=False):
        return None
    stems = known_languages()["en"].stem
    for quantities, units in _UNITS.items():
        if set(quantities.split()) & set(name_words(name)) and not has_unit_parameter:
            is_scale = "speed" in quantities and "maximum" in keywords
            if not is_scale and {*map(stems, units.split())}.isdisjoint(map(stems, words_of(text))):
                return "It is a quantity, but no unit is given.", "Name the unit in its description: 'In seconds.'"
    return None


def _no_format(name: str, description: str, keywords: dict[str, Any]) -> tuple[str, str] | None:
    if name_words(name)[-1] not in _NEEDS_FORMAT or _SHOWS_FORMAT.search(description) or keywords.get("examples"):
        return None
    return (
        "It is text, but how to write it is not said.",
        "Add a 'format' or a 'pattern', or an example such as \"10s\".",
    )


def _choices_in_prose(description: str) -> tuple[str, str] | None:
    for sentence in re.split(r"(?<=[.;])\s", description[:1000]):
        if (listed := _LISTED.search(sentence)) and not _OPEN_ENDED.search(sentence):
            items = [item.strip("\"'`") for item in re.findall(_ITEM, listed[1]) if item not in ("or", "and")]
            # "State or territory." only says what the value is.
            if listed.start(1) or len(items) > 2 or listed[1][0] in "\"'`":
                return "Its description lists choices, but any text is allowed.", f'Add "enum": {json.dumps(items)}.'
    return None


def _range_in_prose(name: str, description: str, keywords: dict[str, Any]) -> tuple[str, str] | None:
    stated = range_in(description[:1000], unit_of(name, description))
    missing = {key: value for key, value in stated.items() if not keywords.keys() & {key, f"exclusive{key.title()}"}}
    if not missing:
        return None
    return "Its description gives a range, but its schema allows more.", f"Add {json.dumps(missing)[1:-1]}."


def _lookalikes(tools: Sequence[Tool]) -> Iterator[Finding]:
    earlier: list[tuple[Tool, set[str]]] = []
    language = detect_language(tool.description for tool in tools[:_MOST_COMPARED])
    small = language.function_words - language.on_words - language.negations
    for tool in tools[:_MOST_COMPARED]:
        words = {
            word.stem if word.number is None else word.text
            for word in read_words(tool.description, language)
            if word.text not in small
        }
        twin = next(
            (other for other, own in earlier if words and len(words & own) >= _TOO_ALIKE * len(words | own)), None
        )
        if twin:
            problem = f"With names masked, its description does not tell it from '{twin.name}'."
            yield Finding("lookalike", tool.name, None, problem, "Say how the two differ, or merge them.")
        earlier.append((tool, words))
        described = Counter(
            member.get("description", "").strip().lower()
            for member in tool.parameters["properties"].values()
            if isinstance(member, dict)
        )
        for description in (text for text, count in described.items() if text and count > 1):
            problem = f"Several of its parameters have the description '{description}'."
            yield Finding("lookalike", tool.name, None, problem, "Say how they differ.")


def _odd_styles(tools: Sequence[Tool]) -> Iterator[Finding]:
    names = [(tool.name, key) for tool in tools for key in (None, *tool.parameters["properties"])]
    for group in ([pair for pair in names if pair[1] is None], [pair for pair in names if pair[1] is not None]):
        styles = {(tool, key): style for tool, key in group if (style := _style(key or tool))}
        usual = Counter(styles.values()).most_common(1)
        for (tool, key), style in styles.items():
            if style != usual[0][0]:
                problem = f"Its name is in {style}, and most are in {usual[0][0]}."
                yield Finding("mixed-styles", tool, key, problem, f"Rename it in {usual[0][0]}.")


def _style(name: str) -> str | None:
    """None for a single word, which fits any style."""
    name = name.rpartition(".")[2]
    if len(name_words(name)) < 2:
        return None
    if "_" in name or "-" in name:
        return "kebab-case" if "-" in name else "UPPER_CASE" if name.isupper() else "snake_case"
    return "separate words" if " " in name else "PascalCase" if name[0].isupper() else "camelCase"
