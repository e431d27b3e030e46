"""The model's calls, held against the words of the request that they came from."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.home_assistant.choosing import Target
from hammer_edge.home_assistant.steps import Ask, Situation, Step
from hammer_edge.text.quantities import read_quantities
from hammer_edge.text.words import Word, find_phrases

# For each argument that may have to be asked for: the question, and the range of a number.
_QUESTIONS = {
    "device": "which_one",
    "length": "how_long",
    "item": "what_item",
    "query": "what_to_play",
    "message": "what_message",
    **dict.fromkeys(("percent", "brightness"), "what_percent"),
    "degrees": "what_temperature",
}
_NUMBERS = {"percent": (0, 100), "brightness": (0, 100), "degrees": (-100, 500)}
_NAMING = ("device", "place", "excluding")


@dataclass(frozen=True)
class Request:
    """One call. `text` is all that the user said, `plan` turns a request into steps, and `is_alone` says
    that the text gave no other call."""

    tool: str
    arguments: Mapping[str, Any]
    text: str
    target: Target
    plan: Callable[["Request", Situation], Sequence[Step]]
    is_alone: bool = True

    def ask_for(self, key: str, situation: Situation) -> Ask:
        def take(answer: str) -> Sequence[Step] | None:
            if (value := _value_in(answer.strip().rstrip(".!"), key, situation)) is None:
                return None
            target = replace(self.target, device=value, recent=()) if key == "device" else self.target
            answered = replace(self, arguments={**self.arguments, key: value}, text=answer, target=target)
            return self.plan(answered, situation)

        return Ask(situation.say(_QUESTIONS[key]), take)


def can_ask_for(key: str) -> bool:
    return key in _QUESTIONS


def seconds_in(text: str, situation: Situation) -> int | None:
    quantities = read_quantities(text, situation.phrases.language)
    lengths = [own.value * own.unit.scale for own in quantities if own.unit and own.unit.kind == "duration"]
    return round(sum(lengths)) if lengths and sum(lengths) >= 1 else None


def level_to_reach(request: Request, situation: Situation) -> float | None:
    """The number in "down to 20", which is no step to go down by."""
    words, marks = situation.words(request.text), situation.vocabulary.lists["reaching"]
    for quantity in read_quantities(request.text, situation.phrases.language):
        before = [word.text for word in words if word.end <= quantity.start]
        if marks.intersection(before[-1:]) and (request.is_alone or quantity.value == request.arguments.get("amount")):
            return quantity.value
    return None


def is_for_later(text: str, calls: Sequence[Call], situation: Situation) -> bool:
    """As in "in ten minutes" and "for an hour". Doing it now, and for good, would be wrong."""
    for call in calls:  # A title may hold any words.
        text = text.replace(str(call.arguments.get("query") or ""), "")
    words, lists = situation.words(text), situation.vocabulary.lists
    for quantity in read_quantities(text, situation.phrases.language):
        before = [word.text for word in words if word.end <= quantity.start]
        if quantity.unit and quantity.unit.kind == "duration" and lists["delays"].intersection(before[-2:]):
            return True
    return situation.vocabulary.holds("later", words)


def is_forbidden(text: str, calls: Sequence[Call], situation: Situation) -> bool:
    """Whether the request is a single clause with a "not" in it. Another clause might ask for something else."""
    language, words = situation.phrases.language, situation.words(text)
    if re.search(r"[,;.!?]\s+\S", text) or find_phrases(words, language.exceptions | language.corrections):
        return False
    copied = {word.text for call in calls for word in situation.words(" ".join(map(str, call.arguments.values())))}
    return any(words[found[0]].text not in copied for found in find_phrases(words, language.negations))


def targets_of(calls: Sequence[Call], text: str, recent: tuple[str, ...], situation: Situation) -> list[Target | None]:
    """The things that each call names. None is for a call about the very thing that the request leaves out."""
    language, words = situation.phrases.language, situation.words(text)
    exceptions = find_phrases(words, language.exceptions)
    cut = words[exceptions[-1][-1]].end if exceptions else len(text)
    asked, excepted = text[:cut].casefold(), text[cut:].casefold()
    targets: list[Target | None] = []
    for call in calls:
        device, place, excluding = (str(call.arguments.get(key) or "") for key in _NAMING)
        if excepted.strip():
            device, place = (_before_exception(own, situation) for own in (device, place))
            if device and device.casefold() not in asked and device.casefold() in excepted and len(calls) > 1:
                targets.append(None)
                continue
            device, place = (own if own.casefold() in asked else "" for own in (device, place))
            excluding = text[cut:] if len(calls) == 1 or call is calls[0] else excluding
        is_one_target = len(calls) == 1 or all(
            own.name == "edit_list" and not own.arguments.get("list") for own in calls
        )
        nearby = _nearby(calls, text[:cut], situation) if is_one_target else ""
        targets.append(Target(device, place, excluding.strip(" .!?"), nearby, recent))
    return targets


def _before_exception(text: str, situation: Situation) -> str:
    words = situation.words(text)
    found = [own for own in find_phrases(words, situation.phrases.language.exceptions) if own[0]]
    return text[: words[found[0][0]].start].strip() if found else text


def _nearby(calls: Sequence[Call], text: str, situation: Situation) -> str:
    """The words that name something in the home, and that no call has copied."""
    language, lexicon, words = situation.phrases.language, situation.index.lexicon, situation.words(text)
    if find_phrases(words, language.corrections | language.negations):
        return ""
    values = " ".join(str(value) for call in calls for key, value in call.arguments.items() if key != "setting")
    copied = {word.text for word in situation.words(f"{values} {calls[0].name}")}
    marks = language.everything | situation.vocabulary.lists["here"] | situation.vocabulary.lists["everywhere"]
    marked = {index for found in find_phrases(words, marks) for index in found}

    def is_a_name(word: Word) -> bool:
        is_plain = (
            word.number is None and word.text not in situation.vocabulary.lists["settings"] and not word.is_common
        )
        if word.text in situation.vocabulary.lists["floors"] and situation.home.has_unseen_floors:
            return True
        terms = lexicon.phrase(word.text).needed if is_plain else ()
        return bool(terms) and all(lexicon.knows(term) and not term.is_guess for term in terms)

    kept = (
        word for index, word in enumerate(words) if index in marked or (word.text not in copied and is_a_name(word))
    )
    return " ".join(text[word.start : word.end] for word in kept)


def _value_in(answer: str, key: str, situation: Situation) -> Any:
    if key == "length":
        return answer if seconds_in(answer, situation) else None
    if key == "device":
        phrase = situation.index.lexicon.phrase(answer)
        ends_plainly = bool(phrase.terms) and phrase.terms[-1].text not in situation.phrases.language.prepositions
        return (
            answer
            if phrase.needed and ends_plainly and all(map(situation.index.lexicon.knows, phrase.needed))
            else None
        )
    if key not in _NUMBERS:
        return answer or None
    quantities = read_quantities(answer, situation.phrases.language)
    if len(quantities) != 1:
        return None
    rest = situation.index.lexicon.phrase(answer[: quantities[0].start] + answer[quantities[0].end :])
    lowest, highest = _NUMBERS[key]
    return quantities[0].value if lowest <= quantities[0].value <= highest and not rest.needed else None
