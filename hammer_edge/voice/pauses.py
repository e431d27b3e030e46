"""How long a silence ends an utterance. It depends on whether what was said so far could be all of it."""

from collections.abc import Mapping

from hammer_edge.calls import Call
from hammer_edge.schema.structure import walk
from hammer_edge.text.languages import Language
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.tool import Tool
from hammer_edge.voice.expected import names_in
from hammer_edge.voice.rehearsal import Rehearsed

# In seconds. People answer each other after about 0.2, and most pauses inside a sentence are under 0.7.
COMPLETE = 0.2
NEARLY_COMPLETE = 0.4
OPEN = 0.7
DANGLING = 1.5


def pause_after(text: str, language: Language, rehearsed: Rehearsed, tools: Mapping[str, Tool]) -> float:
    """The seconds of silence that end a request with these words."""
    words, calls = words_of(text), rehearsed.reply.calls
    last, has_call = words[-1], bool(calls and not rehearsed.reply.question)
    is_trailing_off = text.endswith(("...", "…", ",", "-"))
    # A preposition also ends "turn the light on" and "mach das Licht an", but Whisper then writes a full stop.
    is_finished = text.endswith((".", "!", "?")) and has_call
    if (
        is_trailing_off
        or last in language.joints | language.definite
        or (last in language.prepositions and not is_finished)
    ):
        return DANGLING
    may_go_on = any(call.name not in tools or _may_go_on(call, tools[call.name], words) for call in calls)
    if may_go_on or not (has_call and rehearsed.is_sure):
        return OPEN
    # "A timer for one hour ... and ten minutes"
    has_unsaid = any(tools[call.name].parameters["properties"].keys() - call.arguments.keys() for call in calls)
    return NEARLY_COMPLETE if has_unsaid else COMPLETE


def _may_go_on(call: Call, tool: Tool, words: list[str]) -> bool:
    """Whether more words are likely to change the call."""
    for key, schema in tool.parameters["properties"].items():
        parts = list(walk(schema))
        is_choice, value = any("enum" in part or "$ref" in part for part in parts), call.arguments.get(key)
        if is_choice and value is None:  # "Turn on the lights ... in the kitchen"
            return True
        if isinstance(value, list | dict):  # "Add milk ... eggs and bread"
            return True
        if not is_choice and isinstance(value, str) and words_of(value)[-1:] == words[-1:]:  # "Text Sam I'm ... late"
            return True
    names = map(words_of, names_in([tool]))  # "Turn off the bedroom ... lamp"
    return any(name[:size] == words[-size:] for name in names for size in range(1, len(name)))
