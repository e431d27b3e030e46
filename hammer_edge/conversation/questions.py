"""The question that a call waits on."""

from typing import Any

from hammer_edge.conversation.identifiers import is_plural, is_pronounceable, plural, word_list
from hammer_edge.conversation.parameters import Parameter
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.conversation.plans import Plan
from hammer_edge.conversation.readback import first_clause, label_of, read_back
from hammer_edge.conversation.timing import timed_parameters
from hammer_edge.text.languages import detect_language, known_languages
from hammer_edge.text.tokens import words_of
from hammer_edge.text.words import read_words

QUESTION = "x-question"

_MOST_CHOICES_SAID = 4


def question_for(plan: Plan, phrases: Phrases) -> str:
    if not plan.missing:
        return read_back(plan.tool, plan.arguments, phrases, plan.request)
    parameter = Parameter(plan.tool, plan.missing[0])
    if choices := _choices_to_say(plan, parameter):
        said = (phrases.speech.value(choice, parameter) for choice in choices)
        return phrases.say("which", choices=phrases.speech.listed(said, "or"))
    if written := phrases.wording(parameter.keyword(QUESTION)):
        return written
    if timed := timed_parameters(plan.tool).get(parameter.key):
        return phrases.say("missing_date" if timed["format"] == "date" else "missing_time")
    if parameter.is_duration:
        return phrases.say("missing_duration")
    # An app that has replaced the general questions wants its own words for every parameter.
    if not phrases.replaced.isdisjoint(("missing", "missing_choice", "missing_number")):
        return _from_name(parameter, phrases)
    return (
        _usual_question(parameter, phrases) or _from_description(parameter, phrases) or _from_name(parameter, phrases)
    )


def choices_offered(plan: Plan, phrases: Phrases) -> list[Any]:
    """The values that the open question lists, in its order."""
    parameter = Parameter(plan.tool, plan.missing[0])
    if choices := _choices_to_say(plan, parameter):
        return choices
    mentions = parameter.mentions(read_words(phrases.wording(parameter.keyword(QUESTION)), phrases.language))
    return list(dict.fromkeys(own.value for own in sorted(mentions, key=lambda own: own.start) if own.score == 1))


def range_remark(parameter: Parameter, phrases: Phrases) -> str:
    """What to say of a number that is out of range."""
    (low, high), speech = parameter.limits, phrases.speech
    if low and high:
        return phrases.say("between", minimum=speech.number(low.value), maximum=speech.amount(high.value, parameter))
    if low:
        return phrases.say("at_least" if low.is_allowed else "above", minimum=speech.amount(low.value, parameter))
    if high:
        return phrases.say("at_most" if high.is_allowed else "below", maximum=speech.amount(high.value, parameter))
    return phrases.say("unsure")


def _choices_to_say(plan: Plan, parameter: Parameter) -> list[Any]:
    if 0 < len(fitting := plan.choices.get(parameter.key, [])) <= _MOST_CHOICES_SAID:
        return fitting
    is_short = 1 < len(parameter.choices) <= _MOST_CHOICES_SAID and not (parameter.is_named or parameter.is_list)
    return parameter.choices if is_short and not parameter.keyword(QUESTION) else []


def _usual_question(parameter: Parameter, phrases: Phrases) -> str:
    language = phrases.spoken_language
    if parameter.is_flag or (parameter.is_list and language.code == "en"):
        return ""
    kind = "contact" if parameter.is_person and parameter.kind == "name" else parameter.kind
    if kind == "name" and parameter.choices:
        kind = "choice"
    if not kind and parameter.unit and (len(parameter.words) == 1 or language.code != "en"):
        kind = parameter.unit.kind
    return str(language.speech["questions"].get(kind, ""))


def _from_description(parameter: Parameter, phrases: Phrases) -> str:
    """For a name that cannot be spoken, or that is in another language than the description."""
    language, clause = phrases.spoken_language, first_clause(parameter.description)
    if language.code == "en" and is_pronounceable(parameter.words) and not _is_a_quality(parameter):
        return ""
    described = [parameter.description, parameter.tool.description]
    if not clause or detect_language(described) is not language:
        return "" if is_pronounceable(parameter.words) else phrases.say("missing_value")
    first = (words_of(clause) or [""])[0]
    if language.code == "en":
        clause = clause[0].lower() + clause[1:] if clause[1:2].islower() or first == "a" else clause
        if first in word_list("question_words") or first in ("the", "a", "an"):
            return phrases.say("missing_described", description=clause)
        if first in word_list("verbs") or parameter.is_flag:
            return phrases.say("missing_flag", parameter=clause) if parameter.is_flag else phrases.say("missing_value")
        return phrases.say("missing_described", description=f"the {clause}")
    return phrases.say(
        "missing_flag" if parameter.is_flag else "missing_described", parameter=clause, description=clause
    )


def _is_a_quality(parameter: Parameter) -> bool:
    """ "What is the ...?" needs a noun, and "sort_by" or "is_urgent" is none."""
    small = known_languages()["en"].function_words
    return not parameter.is_flag and (parameter.words[0] in small or parameter.words[-1] in small)


def _from_name(parameter: Parameter, phrases: Phrases) -> str:
    name, words = label_of(parameter, phrases), parameter.words
    if parameter.is_flag:
        return phrases.say("missing_flag", parameter=name.removeprefix("is ").removeprefix("should "))
    counted = [word for word in words if word not in word_list("counting")]
    # "seat_number" is a label, and "number_of_seats" and "seat_count" count something.
    is_count = counted and (is_plural(counted[-1]) or (counted != words and words[-1] != "number"))
    if parameter.is_number and is_count:
        return phrases.say("missing_number", parameter=" ".join([*counted[:-1], plural(counted[-1])]))
    if parameter.choices or parameter.is_list or is_plural(words[-1]):
        return phrases.say("missing_choice", parameter=name)
    return phrases.say("missing", parameter=name)
