"""Other requests made from the user's own: joined, cut short, or as a speech recogniser would write them."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import regex

from hammer_edge.calls import Call
from hammer_edge.schema.validation import json_type
from hammer_edge.text.languages import Language
from hammer_edge.text.tokens import fold, read_tokens, words_of
from hammer_edge.tools.tool import Tool
from hammer_edge_export.tune.examples import Example, Slot, parameter_parts

_PUNCTUATION = regex.compile(r"[.,!?;:\"“”„]+(?=\s|$)|(?<=^|\s)[\"“„¿¡]")
_TOO_ALIKE = 0.6
_COMPARED = 2000
_SHORT_WORD = 3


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
            cut = without_slot(example, example.slots.index(slot), language)
            frame = _frame(cut, language)
            rivals = (other for other, names in frames.items() if names != {tool.name})
            names_tool = any(users[stem] <= 2 for stem in frame & own_words[tool.name])
            if names_tool and not any(len(frame & other) >= _TOO_ALIKE * len(frame | other) for other in rivals):
                found.append(cut)
    return found


class OptionalChoices:
    """Takes an optional choice, such as a room, out of a request, or puts one in as other requests say it.

    Without this, a tool whose few cases all name a room learns to make one up.
    """

    def __init__(self, examples: Sequence[Example], tools: Mapping[str, Tool], language: Language) -> None:
        self._tools, self._language = tools, language
        self._said: dict[str, list[tuple[Example, Slot]]] = defaultdict(list)
        for example in examples:
            for slot in self._optional_slots(example):
                self._said[example.calls[0].name].append((example, slot))

    def toggled(self, example: Example, rng: random.Random) -> Example:
        if slots := self._optional_slots(example):
            slot = rng.choice(slots)
            cut = without_slot(example, example.slots.index(slot), self._language)
            arguments = {key: value for key, value in cut.calls[0].arguments.items() if key != slot.key}
            tool, stems = self._tools[example.calls[0].name], self._language.stems
            # The value may be all that says which tool is meant, as in "desk fan to 3".
            names_tool = stems(str(example.value_of(slot))) & stems(f"{tool.name} {tool.description}")
            if not names_tool and (len(stems(cut.text)) > 1 or stems(cut.text) & stems(tool.description)):
                return replace(cut, calls=(Call(tool.name, arguments),))
        elif len(example.calls) == 1 and (donors := self._said.get(example.calls[0].name)):
            return self._with_choice(example, *rng.choice(donors))
        return example

    def _optional_slots(self, example: Example) -> list[Slot]:
        if len(example.calls) != 1 or example.history or example.context:
            return []
        tool = self._tools[example.calls[0].name]
        return [
            slot
            for slot in example.slots
            if slot.key not in tool.parameters.get("required", ())
            and isinstance(example.value_of(slot), str)
            and any("enum" in part for part in parameter_parts(tool, slot.key))
        ]

    def _with_choice(self, example: Example, donor: Example, slot: Slot) -> Example:
        """At the end if the donor says it after a preposition, or else before the word that it stands before."""
        text, words = example.text, donor.text[slot.start : slot.end]
        lead = donor.text[phrase_start(donor.text, slot.start, self._language) : slot.start]
        following = next(
            (donor.text[own.start : own.end] for own in read_tokens(donor.text) if own.start >= slot.end), ""
        )
        if set(words_of(lead)) & set(self._language.prepositions):
            place, before, after = len(text.rstrip(".!? ")), f" {lead}", ""
        elif len(following) > _SHORT_WORD and (found := re.search(rf"(?i)\b{re.escape(following)}", text)):
            place, before, after = found.start(), "", " "
        else:
            return example
        if slot.key in example.calls[0].arguments or any(other.start <= place < other.end for other in example.slots):
            return example
        added = before + words + after
        slots = [
            other._replace(start=other.start + len(added), end=other.end + len(added))
            if other.start >= place
            else other
            for other in example.slots
        ]
        slots.append(slot._replace(start=place + len(before), end=place + len(before + words)))
        longer = replace(example, text=text[:place] + added + text[place:], slots=tuple(slots))
        return longer.with_argument(0, slot.key, donor.value_of(slot)).in_spoken_order()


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


def phrase_start(text: str, start: int, language: Language) -> int:
    """Where "in the" begins, for a value at `start` that follows it. Just `start` if no preposition leads to it."""
    for word in reversed(list(re.finditer(r"\S+", text[:start]))[-2:]):
        if fold(word[0]) in language.prepositions:
            return word.start()
        if fold(word[0]) not in language.function_words:
            break
    return start


def without_slot(example: Example, index: int, language: Language) -> Example:
    """Takes out the preposition before the value too, and the unit after a number."""
    slot, text = example.slots[index], example.text
    start, end = phrase_start(text, slot.start, language), slot.end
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
