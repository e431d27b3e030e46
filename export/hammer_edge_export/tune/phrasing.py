"""Other requests made from the user's own: joined, cut short, or as a speech recogniser would write them."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import regex

from hammer_edge.calls import Call
from hammer_edge.languages import Language, words_of
from hammer_edge.schema.validation import json_type
from hammer_edge.tools.tool import Tool
from hammer_edge_export.tune.examples import Example, parameter_parts

_PUNCTUATION = regex.compile(r"[.,!?;:\"“”„]+(?=\s|$)|(?<=^|\s)[\"“„¿¡]")
_TOO_ALIKE = 0.6
_COMPARED = 2000


def joined(first: Example, second: Example, language: Language, rng: random.Random) -> Example:
    start = first.text.rstrip(".!?") + rng.choice(language.conjunctions)
    moved = [
        slot._replace(call=slot.call + len(first.calls), start=slot.start + len(start), end=slot.end + len(start))
        for slot in second.slots
    ]
    return replace(first, text=start + second.text, calls=first.calls + second.calls, slots=(*first.slots, *moved))


def spoken(example: Example, tools: Mapping[str, Tool], language: Language, rng: random.Random) -> Example:
    """Recognisers write either tidy sentences, or bare lower-case words. People add fillers to both."""
    is_bare = rng.random() < 0.6
    for slot in reversed(example.slots) if is_bare else ():
        value, words = example.value_of(slot), example.text[slot.start : slot.end]
        if json_type(value) in ("integer", "number"):
            example = example.with_slot(slot, value, (language.spellings(value) or [words])[0])
        elif not any("enum" in part for part in parameter_parts(tools[example.calls[slot.call].name], slot.key)):
            example = example.with_slot(slot, _bare(words), _bare(words))
    text = example.text
    if language.openers and rng.random() < 0.35:
        opener, closer = rng.choice(language.openers), rng.choice(language.closers)
        text = f"{opener} {text}" if rng.random() < 0.65 else f"{text.rstrip('.!?')} {closer}"
    if is_bare:
        for symbol, word in language.symbols.items():
            if not any(symbol in str(example.value_of(slot)) for slot in example.slots):
                text = text.replace(symbol, f" {word}")
        text = _bare(text)
    else:
        text = text[:1].upper() + text[1:] + "." * (text[-1:] not in ".!?")
    return replace(example, text=" ".join(text.split()), slots=())


def incomplete_examples(examples: Sequence[Example], tools: Mapping[str, Tool], language: Language) -> list[Example]:
    """Requests with a required value cut out, where what is left still asks for that tool and for no other."""
    frames: dict[frozenset[str], set[str]] = defaultdict(set)
    for example in examples[:_COMPARED]:
        frames[_frame(example, language)] |= {call.name for call in example.calls} or {""}
    own_words = {name: language.stems(f"{name} {tool.description}") for name, tool in tools.items()}
    users = Counter(stem for stems in own_words.values() for stem in stems)
    # Cutting "next" out of "skip to the next song" would leave a request that still implies it.
    implied = {
        (call.name, key)
        for example in examples
        for index, call in enumerate(example.calls)
        for key, value in call.arguments.items()
        if isinstance(value, str) and not any(slot[:2] == (index, key) for slot in example.slots)
    }
    found = []
    for example in examples:
        if len(example.calls) != 1 or example.history or example.context:
            continue
        tool = tools[example.calls[0].name]
        for slot in example.slots:
            if slot.key not in tool.parameters.get("required", ()) or (tool.name, slot.key) in implied:
                continue
            cut = _without_slot(example, example.slots.index(slot), language)
            frame = _frame(cut, language)
            rivals = (other for other, names in frames.items() if names != {tool.name})
            names_tool = any(users[stem] <= 2 for stem in frame & own_words[tool.name])
            if names_tool and not any(len(frame & other) >= _TOO_ALIKE * len(frame | other) for other in rivals):
                found.append(cut)
    return found


def off_topic_examples(examples: Sequence[Example], tools: Sequence[Tool], language: Language) -> list[Example]:
    """The built-in requests that have nothing to do with these tools, going by their words."""
    topics = {stem for tool in tools for stem in language.stems(f"{tool.name} {tool.description}")}
    by_tool: dict[str, list[frozenset[str]]] = defaultdict(list)
    for example in examples:
        for call in example.calls:
            by_tool[call.name].append(_frame(example, language))
    for frames in by_tool.values():
        counts = Counter(stem for frame in frames for stem in frame)
        topics |= {stem for stem, count in counts.items() if count >= 0.05 * len(frames)}
    # A word that many tools use, such as "set", points at none of them.
    common = Counter(stem for frames in by_tool.values() for stem in frozenset().union(*frames))
    topics -= {stem for stem, count in common.items() if count >= max(3, len(by_tool) / 3)}
    return [Example(text) for text in language.off_topic if not language.stems(text) & topics]


def _bare(text: str) -> str:
    return _PUNCTUATION.sub("", text).lower()


def _frame(example: Example, language: Language) -> frozenset[str]:
    """The meaningful words around the values. Those of a closed choice, such as "up", may say which tool it is."""
    text = example.text
    for slot in reversed(example.slots):
        if not str(example.value_of(slot)).islower():
            text = f"{text[: slot.start]} {text[slot.end :]}"
    return frozenset(language.stems(text) - language.stems(" ".join(language.symbols.values())))


def _without_slot(example: Example, index: int, language: Language) -> Example:
    """Takes out the preposition before the value too, and the unit after a number."""
    slot, text = example.slots[index], example.text
    start, end = slot.start, slot.end
    if (before := words_of(text[:start])[-1:]) and before[0] in language.prepositions:
        start = text.lower().rindex(before[0], 0, start)
    if not isinstance(example.value_of(slot), str):
        units = [*language.symbols, *language.symbols.values(), *words_of(slot.key), slot.key.removesuffix("s")]
        unit = re.match(rf"\s*(?:{'|'.join(map(re.escape, units))})(?!\w)", text[end:], re.IGNORECASE)
        end += unit.end() if unit else 0
    wide = slot._replace(start=max(start - 1, 0), end=end)
    slots = (*example.slots[:index], wide, *example.slots[index + 1 :])
    cut = replace(example, slots=slots).with_slot(wide, ..., "")
    call = cut.calls[0]
    arguments = {key: value for key, value in call.arguments.items() if key != slot.key} | {slot.key: ...}
    return replace(cut, calls=(Call(call.name, arguments),), slots=(*cut.slots[:index], *cut.slots[index + 1 :]))
