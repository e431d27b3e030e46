"""A call in words, for the question "shall I do this?". Every argument is in them."""

from collections.abc import Mapping
from typing import Any

import regex

from hammer_edge.conversation.actions import Action, Argument, read_action
from hammer_edge.conversation.identifiers import is_plural, is_pronounceable, plain_words, plural, singular, word_list
from hammer_edge.conversation.parameters import Parameter
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.text.languages import detect_language, known_languages
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.tool import Tool

_LONGEST_CLAUSE = 16  # Words. A longer description is documentation, and nobody would listen to it.


def read_back(tool: Tool, arguments: Mapping[str, Any], phrases: Phrases, heard: str = "") -> str:
    """The app's own question, or else one made from the tool's name or description. `heard` is the request."""
    if template := phrases.wording(tool.confirmation(arguments)):
        return phrases.filled(template, tool, arguments, heard)
    writer, action, language = _Writer(phrases, heard), read_action(tool, arguments), phrases.spoken_language
    clause = first_clause(tool.description)
    is_described = bool(clause) and detect_language([tool.description], language) is language
    if action and language.code == "en":
        return phrases.say("confirm", action=writer.in_english(action))
    if action and not _is_surely_in(tool.description, phrases) and (translated := writer.translated(action)):
        return phrases.say("confirm", action=translated)
    if action and not is_described:
        return phrases.say("confirm_in_english", action=_Writer(phrases, heard).in_english(action))
    given = [Argument(Parameter(tool, key), value) for key, value in arguments.items() if value is not None]
    opening = clause or " ".join(plain_words(tool.name))
    details = ", ".join(map(writer.labelled, given))
    return phrases.say("confirm", action=f"{opening}: {details}" if details else opening)


def first_clause(description: str) -> str:
    """The start of a description, if it is short and holds no code."""
    clause = regex.split(r"[.!?;:](?:\s|$)|\s[(\[-]|\n", description.strip())[0].strip()
    return "" if len(clause.split()) > _LONGEST_CLAUSE or regex.search(r"[_`{}<>=|/]", clause) else clause


def label_of(parameter: Parameter, phrases: Phrases) -> str:
    """A parameter's name in the user's language, where that has a word for it."""
    nouns = phrases.spoken_language.speech.get("nouns", {})
    name = " ".join(parameter.words)
    known = nouns.get(name) or nouns.get(singular(name))
    return regex.sub(r"^\w+[ ']", "", known) if known else name


def _is_surely_in(description: str, phrases: Phrases) -> bool:
    return detect_language([description]) is phrases.spoken_language


class _Writer:
    def __init__(self, phrases: Phrases, heard: str) -> None:
        self._phrases, self._heard, self._data = phrases, heard, phrases.spoken_language.speech

    def in_english(self, action: Action) -> str:
        details, tail = list(action.details), action.tail
        thing = self._english_thing(action, details)
        named = next((own for own in details if tail[1:] and own.parameter.words == tail[1:]), None)
        if named:
            details.remove(named)
            tail = [tail[0], self._said(named)]
        elif tail[1:]:
            tail = [tail[0], "the", *tail[1:]]
        led: list[str] = []
        others = []
        for argument in details:
            lead = self._english_lead(action, argument)
            if lead and not any(phrase.startswith(f"{lead} ") for phrase in led):
                led.append(f"{lead} {self._said(argument)}")
            elif argument.value is False:
                led.append(f"without {_flag_name(argument.parameter)}")
            else:
                others.append(self._english_detail(argument))
        with_others = f"with {self._phrases.speech.listed(others)}" if others else ""
        # A message may end in any words, so nothing follows it.
        messages = [phrase for phrase in led if phrase.startswith("saying ")]
        led = [phrase for phrase in led if phrase not in messages]
        return " ".join(filter(None, [action.verb, action.particle, thing, *tail, *led, with_others, *messages]))

    def translated(self, action: Action) -> str:
        """Empty if the language's file lacks the verb."""
        template = self._data["actions"].get(f"{action.verb} {action.particle}".strip())
        if not template or action.tail:
            return ""
        nouns, details = self._data["nouns"], list(action.details)
        english = " ".join(action.noun)
        noun = nouns.get(english) or english
        if action.count:
            noun = f"{self._said(action.count)} {'' if set(action.noun) <= word_list('money') else english}"
        which = [action.target] if action.target else []
        if noun and not which:
            which = [own for own in details if own.parameter.kind in ("room", "quality")][:1]
        thing = " ".join([noun, *map(self._said, which)])
        sentence = " ".join(template.replace("{thing}", thing).split())
        return ", ".join([sentence, *(self.labelled(own) for own in details if own not in which)])

    def labelled(self, argument: Argument) -> str:
        """A value with its parameter's name, unless the value speaks for itself."""
        parameter, said = argument.parameter, self._said(argument)
        is_only_unit = (
            parameter.unit and len(parameter.words) == 1 and said != self._phrases.speech.value(argument.value)
        )
        if is_only_unit or parameter.kind in ("name", "device", "action", "when"):
            return said
        if is_pronounceable(parameter.words) or parameter.kind:
            return f"{label_of(parameter, self._phrases)} {said}"
        return f"{first_clause(parameter.description)} {said}".strip() if parameter.is_flag else said

    def _said(self, argument: Argument) -> str:
        parameter, value = argument
        if type(value) in (int, float) and parameter.unit:
            return self._phrases.speech.amount(value, parameter)
        return self._phrases.speech.value(value, parameter, self._heard)

    def _english_thing(self, action: Action, details: list[Argument]) -> str:
        """Takes the details that stand before the noun, as "large" does in "10 large pizzas"."""
        noun = list(action.noun)
        kinds = ("quality",) if action.target or action.verb in word_list("making_verbs") else ("quality", "room")
        before = [own for own in details if noun and own.parameter.kind in kinds and isinstance(own.value, str)]
        unit = [own for own in details if action.count and own.parameter.kind == "unit"]
        details[:] = [own for own in details if own not in before + unit]
        qualities = list(map(self._said, before))
        if action.count:
            noun = [] if set(noun) <= word_list("money") else noun
            noun[-1:] = [(singular if action.count.value == 1 else plural)(word) for word in noun[-1:]]
            which = [self._said(action.target)] if action.target else []
            noun = [] if which and action.target and action.target.parameter.kind == "item" else noun
            return " ".join([self._said(action.count), *map(self._said, unit), *qualities, *which, *noun])
        if action.target:
            return self._english_target(action.target, qualities, noun)
        if not noun or noun[0] in ("all", "everything", "my"):
            return " ".join([*noun[:1], *qualities, *noun[1:]])
        said = {word for quality in qualities for word in words_of(quality)}
        words = " ".join(
            [*qualities, *(word for word in noun if word not in said or (word == noun[-1] and len(said) == 0))]
        )
        words = " ".join(
            word for word in words.split() if word != "room" or not before or "room" in said or len(noun) == 1
        )
        if action.verb not in word_list("making_verbs") and singular(noun[-1]) not in word_list("made_things"):
            return f"the {words}"
        if action.verb not in word_list("making_verbs") | {"set", "start"}:
            return f"the {words}"
        is_bare = is_plural(noun[-1]) or noun[-1] in word_list("money") - {"payment"}
        return words if is_bare else f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"

    def _english_target(self, target: Argument, qualities: list[str], noun: list[str]) -> str:
        parameter, said = target.parameter, self._said(target)
        if parameter.is_person or parameter.kind in ("item", "query"):
            is_needed = noun and not set(map(singular, noun)) <= {*map(singular, parameter.words), "contact"}
            return " ".join([*(["the", *noun] if is_needed else []), *qualities, said])
        if parameter.is_number:
            return " ".join([*qualities, *noun, said])
        noun = [word for word in noun if singular(word) not in map(singular, words_of(said))]
        is_plain = bool(regex.fullmatch(r"(?:\p{L}\p{Ll}*(?:,? |$))+", said))
        if (
            is_plain
            and (parameter.choices or parameter.kind == "device" or said.islower())
            and parameter.kind != "message"
        ):
            # "Kitchen Light" is no proper name, but a lone capitalised word may be one.
            is_thing = noun or " " in said or said.islower() or said.lower() in word_list("things")
            noun = [word for word in noun if word not in ("device", "entity")]
            article = [] if not is_thing or said.lower().startswith(("the ", "my ", "all ")) else ["the"]
            return " ".join([*article, *qualities, said.lower() if is_thing else said, *noun])
        return " ".join([*(["the"] if noun else []), *qualities, *noun, said])

    def _english_lead(self, action: Action, argument: Argument) -> str:
        """The word that introduces a detail, if one says enough without the parameter's name."""
        parameter, value = argument
        last, prepositions = parameter.words[-1], known_languages()["en"].prepositions
        if isinstance(value, bool | dict):
            return ""
        if parameter.words[0] in prepositions and parameter.words[0] != "with":
            return parameter.words[0]
        if parameter.keyword("format") in ("date", "time", "date-time"):
            is_end = parameter.words[0] in ("end", "until")
            return "until" if is_end else "for" if parameter.kind == "when" or parameter.words[0] == "start" else ""
        is_setting = action.verb in word_list("setting_verbs")
        is_level = last in action.noun or parameter.kind in (
            "level",
            "percent",
            "temperature",
            "state",
            "color",
            "mode",
        )
        if is_setting and is_level and not set(parameter.words) & word_list("relative"):
            return "to"
        if parameter.is_duration and len(parameter.words) == 1 and last not in ("delay", "timeout", "interval"):
            return "for"
        if parameter.kind == "room":
            return "in" if self._said(argument)[:1].isupper() or parameter.is_number else "in the"
        leads: dict[str, str] = known_languages()["en"].speech["identifiers"]["leads"]
        return leads.get(parameter.kind or "", "")

    def _english_detail(self, argument: Argument) -> str:
        parameter, value = argument
        if value is True:
            return _flag_name(parameter)
        said, name = self._said(argument), " ".join(parameter.words)
        if not is_pronounceable(parameter.words):
            return said
        if type(value) not in (int, float):
            return f"the {name} {said}"
        if said != self._phrases.speech.value(value):
            rest = [word for word in parameter.words if singular(word) not in map(singular, words_of(said))]
            name = " ".join(word for word in rest if len(word) > 2)
            return f"{_article(name)} {name} of {said}" if name else said
        if is_plural(name):
            name = " ".join(word for word in parameter.words if word not in word_list("counting"))
            return f"{said} {singular(name) if value == 1 else name}"
        return f"{_article(name)} {name} of {said}"


def _article(name: str) -> str:
    return "an" if name[:1] in "aeiou" else "a"


def _flag_name(parameter: Parameter) -> str:
    if not is_pronounceable(parameter.words):
        return first_clause(parameter.description).lower() or " ".join(parameter.words)
    return " ".join(word for word in parameter.words if word not in ("is", "has", "should", "use", "with"))
