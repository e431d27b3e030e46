"""Judging a written call: which of its arguments does the request support?"""

from collections.abc import Mapping, Sequence
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import LIKELY, Guess, Parameter
from hammer_edge.grounding.request import leaves
from hammer_edge.grounding.words import Word, read_words, same_word
from hammer_edge.text.languages import is_common, is_function_word

_CLEAR = 0.7
# How sure the model must be of a value that is not said, but that some words could imply.
_NEARLY_CERTAIN = 0.9
_SURE_OF_NAME = 0.8
_SURE_OF_CHOICE = 0.5
_SURE_OF_OTHER = 0.3


def unsaid(call: Call, evidence: Evidence) -> list[Parameter]:
    """The parameters of a call whose values the request does not say outright."""
    parameters = evidence.knowledge.tool(call.name).parameters
    return [
        parameters[key]
        for key, value in call.arguments.items()
        if key in parameters and parameters[key].is_judged and value is not ... and evidence.is_whole
        if not _is_said(call.name, parameters[key], value, evidence)
    ]


def unsupported(
    call: Call, answer: Sequence[Call], evidence: Evidence, sureness: Mapping[str | None, float]
) -> dict[str, bool]:
    """The keys of one call in an `answer` whose values are neither said nor implied, and whether each is needed.

    An optional one is needed if the request gave it another value: leaving it out would widen what the call does.
    `sureness` is the model's probability for each value.
    """
    doubted, found = unsaid(call, evidence), dict.fromkeys(_echoes(call, evidence), False)
    if not doubted:
        return found
    taken = [source for own in answer for source in evidence.sources(own)]
    for parameter in doubted:
        key = parameter.key
        rivals = [
            own for own in evidence.guesses(call.name) if own.key == key and parameter.is_closed and own.chance > _CLEAR
        ]
        others = [own for own in taken if (own.key, own.value) != (key, call.arguments[key])]
        used = [*rivals, *others]
        spare = set(evidence.leftovers(call.name, used, parameter))
        spare.intersection_update(*(evidence.leftovers(own.name, ()) for own in answer if own.name != call.name))
        has_words = bool(spare) or evidence.is_cued(call.name, parameter)
        if not _may_be_implied(parameter, call.arguments[key], evidence, used, has_words, sureness.get(key, 1.0)):
            found[key] = parameter.required or any(not any(map(rival.overlaps, others)) for rival in rivals)
    return found


def is_rehash(call: Call, earlier: Sequence[Call], evidence: Evidence) -> bool:
    """Whether a further call to a tool only deals out again the values that earlier calls have used up."""
    if not evidence.is_whole or all(own.name != call.name for own in earlier):
        return False
    used = [leaf for own in earlier for leaf in leaves(own.arguments)]
    return all(used.count(leaf) >= max(1, _times_said(leaf, evidence.words)) for leaf in leaves(call.arguments))


def _echoes(call: Call, evidence: Evidence) -> list[str]:
    """Optional text that only repeats words which another argument of the call has taken."""
    parameters, lower = evidence.knowledge.tool(call.name).parameters, evidence.text.lower()
    copied = [
        key
        for key, value in call.arguments.items()
        if (own := parameters.get(key)) and own.is_text and own.is_judged and not own.required
        if isinstance(value, str) and value.strip() and value.strip().lower() in lower
        if value.strip().lower() not in evidence.request.background.lower()
    ]
    if not copied or len(call.arguments) < 2:
        return []
    taken = evidence.sources(call)
    spare = {word.text for word in evidence.leftovers(call.name, taken)}
    unplaced = (key for key in copied if all(source.key != key for source in taken))
    return [key for key in unplaced if spare.isdisjoint(word.text for word in read_words(call.arguments[key]))]


def _times_said(value: Any, words: Sequence[Word]) -> int:
    wanted = read_words(str(value))
    runs = (words[start : start + len(wanted)] for start in range(len(words) - len(wanted) + 1))
    return sum(all(map(same_word, run, wanted)) for run in runs) if wanted else 0


def _is_said(tool: str, parameter: Parameter, value: Any, evidence: Evidence) -> bool:
    if value is None:
        return parameter.required  # The only way to say that it was not given.
    guesses = (guess for guess in evidence.guesses(tool) if guess.chance >= LIKELY)
    if any(guess[1:3] == (parameter.key, value) for guess in (*guesses, *evidence.recalled(tool))):
        return True
    if parameter.is_closed or (parameter.is_number and type(value) in (int, float)):
        return False
    return any(_occurs(leaf, evidence) for leaf in leaves(value))


def _occurs(value: Any, evidence: Evidence) -> bool:
    """For text, half of its words are enough: "Paris" may have become "Paris, France"."""
    if isinstance(value, bool) or value is None or not str(value).strip():
        return False
    words = read_words(str(value))
    if not words:
        return str(value).strip() in evidence.text
    telling = [word for word in words if not is_common(word.text)] or words
    return 2 * sum(any(same_word(own, word) for word in evidence.all_words) for own in telling) >= len(telling)


def _may_be_implied(
    parameter: Parameter, value: Any, evidence: Evidence, used: list[Guess], has_words: bool, sureness: float
) -> bool:
    if not parameter.required and (value in parameter.defaults or value in (None, "", [], {})):
        return False
    if isinstance(value, str) and not value.strip():
        return False
    if not has_words:
        # One number may fill two required places, as for the sides of a square. "I need light" may mean `on`.
        is_repeated = any(source.value == value for source in used)
        has_verb = any(is_common(word.text) and not is_function_word(word.text) for word in evidence.words)
        is_choice = parameter.is_closed and not parameter.is_named
        return parameter.required and (is_repeated or (is_choice and has_verb)) and sureness >= _NEARLY_CERTAIN
    if not evidence.is_comparable or parameter.is_formatted:
        return True
    if parameter.is_named:
        return sureness >= _SURE_OF_NAME
    return sureness >= (_SURE_OF_CHOICE if parameter.is_closed or not parameter.required else _SURE_OF_OTHER)
