"""A call as the parts of a sentence: what is done, to what, and how."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hammer_edge.conversation.identifiers import is_pronounceable, plain_words, singular, word_list
from hammer_edge.conversation.parameters import Parameter
from hammer_edge.text.languages import known_languages
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.tool import Tool


class Argument(NamedTuple):
    parameter: Parameter
    value: Any


@dataclass
class Action:
    """In "turn on the big lamp in the hall for 5 minutes", `verb` is "turn", `particle` is "on" and `noun` is "lamp".

    `target` says which one ("big"), and the rest are `details`. `tail` is a phrase from the tool's name, such as
    "to groceries". Every argument is in exactly one place, or has become the verb or the particle.
    """

    verb: str = ""
    particle: str = ""
    noun: list[str] = field(default_factory=list)
    tail: list[str] = field(default_factory=list)
    target: Argument | None = None
    count: Argument | None = None
    details: list[Argument] = field(default_factory=list)


def read_action(tool: Tool, arguments: Mapping[str, Any]) -> Action | None:
    """None if the tool's name does not say what it does."""
    action = _read_name(tool)
    for key, value in arguments.items():
        argument = Argument(Parameter(tool, key), value)
        if value not in (None, "", [], {}) and not _take_verb(action, argument):
            action.details.append(argument)
    if not action.verb or (action.noun and not is_pronounceable(action.noun) and len(action.noun[0]) != 2):
        return None
    action.count = _taken(action, [own for own in action.details if _counts(action, own)])
    action.target = _taken(action, [own for own in action.details if _names_the_object(action, own)])
    if not (action.noun or action.target or action.count) and action.details:
        first = action.details[0].parameter
        if (first.is_text or first.choices) and first.kind is None and is_pronounceable(first.words):
            action.noun, action.target = first.words, action.details.pop(0)
    return action


def _read_name(tool: Tool) -> Action:
    words, described = plain_words(tool.name), list(map(singular, words_of(tool.description)))
    verbs = word_list("verbs") | word_list("verbs_or_nouns")
    # "order_cancel" has two words that may be verbs, and a description starts with the one that is.
    is_imperative = described[1:2] in (["a"], ["an"], ["the"])
    leading = [word for word in words if [word] == described[:1] and (word in verbs or is_imperative)]
    sure = [word for word in words if word in word_list("verbs")]
    places = [words.index(word) for word in (*leading, *sure, *(word for word in words if word in verbs))]
    if not places:
        return Action(noun=words)
    before, (verb, *after) = words[: places[0]], words[places[0] :]
    # What stands before the verb and is not in the description is the name of a library or a server.
    before = [word for word in before if singular(word) in described or not described]
    particle = next((word for word in (*after[:1], *after[-1:]) if word in word_list("particles")), "")
    after = [word for word in after if word != particle]
    cut = next((place for place, word in enumerate(after) if word in known_languages()["en"].prepositions), len(after))
    noun, tail = after[:cut], after[cut:]
    if before and noun and not tail and verb in ("add", "remove"):
        return Action(verb, particle, noun, ["to" if verb == "add" else "from", *before])
    return Action(verb, particle, [*before, *noun], tail)


def _take_verb(action: Action, argument: Argument) -> bool:
    """An argument such as state="off" or action="unlock" says what is done."""
    parameter, value = argument
    is_vague = not action.verb or action.verb in word_list("vague_verbs")
    if parameter.is_flag and parameter.kind == "state":
        value = "on" if value else "off"
    if (
        not isinstance(value, str)
        or action.particle
        or not (parameter.choices or parameter.kind in ("state", "action"))
    ):
        return False
    first, *rest = plain_words(value)
    if (
        first in ("on", "off")
        and not rest
        and is_vague
        and (parameter.kind in ("state", "action") or action.verb in ("turn", "switch"))
    ):
        action.verb, action.particle = "turn", first
        return True
    is_verb = first in word_list("verbs") | word_list("verbs_or_nouns") and set(rest) <= word_list("particles")
    if is_verb and (parameter.kind == "action" or (parameter.kind == "state" and is_vague)):
        action.verb, action.particle = first, " ".join(rest)
        return True
    return False


def _counts(action: Action, argument: Argument) -> bool:
    parameter, value = argument
    if type(value) not in (int, float):
        return False
    if parameter.kind == "amount" and set(action.noun) <= word_list("money"):
        return action.verb not in word_list("setting_verbs")
    counted = [word for word in parameter.words if word not in word_list("counting")]
    is_of_noun = bool(action.noun) and list(map(singular, counted)) == [singular(action.noun[-1])]
    is_counting = parameter.kind == "count" or (is_of_noun and counted[-1] != singular(counted[-1]))
    return is_counting and action.verb not in word_list("setting_verbs")


def _names_the_object(action: Action, argument: Argument) -> bool:
    parameter, value = argument
    if isinstance(value, bool | dict) or (parameter.is_number and action.verb in word_list("setting_verbs")):
        return False
    words = {singular(word) for word in parameter.words} - {"name", "number"}
    if words and words <= set(map(singular, action.noun)):
        return not parameter.is_number or "id" in parameter.key.lower() or "number" in parameter.words
    if parameter.kind in ("device", "item") or (
        parameter.kind == "name" and action.verb not in word_list("making_verbs")
    ):
        return True
    return not action.noun and not action.count and (parameter.is_person or parameter.kind in ("name", "room", "query"))


def _taken(action: Action, candidates: list[Argument]) -> Argument | None:
    if not candidates:
        return None
    action.details.remove(candidates[0])
    return candidates[0]
