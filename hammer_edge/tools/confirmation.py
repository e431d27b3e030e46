"""Which calls must be confirmed before they run, however the tool's definition says so.

A key that was probably meant to ask for confirmation is obeyed and named in a warning. Ignoring it would run a
dangerous tool unasked, and refusing it would stop a tools file from loading.
"""

import difflib
import functools
import logging
import re
from collections.abc import Iterator, Mapping
from typing import Any

from hammer_edge.errors import SchemaError
from hammer_edge.schema.normalization import LIVE, normalize_parameters
from hammer_edge.schema.structure import branches, walk
from hammer_edge.schema.validation import first_fault, same_value

CONFIRM = "x-confirm"

# YAML files keep these as text, so that `on` and `no` can be enum values.
_TRUE = ("", "true", "yes", "y", "on", "1", "always", "required", "ja", "oui", "si", "sí", "sì")
_FALSE = ("false", "no", "n", "off", "0", "never", "none", "nein", "non", "nee")

_SAFETY_WORDS = ("confirm", "confirmation", "destructive", "dangerous", "approval")
_SAFETY_KEY = re.compile(
    r"confirm|approv|destructiv|danger|consent|irreversib|best(ä|ae?)tig|bevestig|^x?ask(first|before|user|$)"
)
_OPPOSITE_KEY = re.compile(r"x?(no|skip|auto|without)")
# One wrong letter in "confirm" scores 0.86, and the nearest ordinary word, "config", 0.77.
_LEAST_LIKENESS = 0.8
_DESTRUCTIVE, _READ_ONLY = "destructiveHint", "readOnlyHint"
_NOT_SETTINGS = ("parameters", "inputSchema", "input_schema", "outputSchema", "returns", "examples", "x-examples")

logger = logging.getLogger(__name__)


def declared_confirmation(name: str, definition: Mapping[str, Any], parameters: dict[str, Any]) -> Any:
    """The value for a tool's `x-confirm` note, from everything in its definition that speaks of safety."""
    inner = definition.get("function")
    levels = [inner, definition] if isinstance(inner, Mapping) else [definition]
    stated = [read_confirm(name, own[CONFIRM], parameters) for own in levels if own.get(CONFIRM) is not None]
    if any(own.get(CONFIRM, True) is None for own in levels):
        logger.warning("Tool '%s' has '%s' with no value, which asks for nothing. Write true or false.", name, CONFIRM)
    guessed = []
    for place, key, value in _misplaced_keys(levels, parameters):
        guessed.append(_probable_meaning(key, value))
        outcome = "the tool asks before it runs" if guessed[-1] else "it asks for no confirmation"
        logger.warning(
            "Tool '%s' has the key %r%s, which is taken to mean that %s. Write '%s' beside the tool's name instead.",
            *(name, key, place, outcome, CONFIRM),
        )
    # `x-confirm: false` is how an app overrules the annotations.
    hinted = [] if stated else [is_destructive(own.get("annotations")) for own in levels]
    return next(filter(None, [*stated, *guessed, *hinted]), False)


def read_confirm(name: str, value: Any, parameters: dict[str, Any]) -> Any:
    """A checked `x-confirm`: True, False, a question, or a list of rules."""
    if isinstance(value, bool | str | None):
        flag = _as_flag(value)
        return value if flag is None else flag
    rules = value if isinstance(value, list | tuple) else [value]
    if not rules or not all(isinstance(rule, Mapping) and rule and set(rule) <= {"when", "question"} for rule in rules):
        raise SchemaError(
            f"Tool '{name}': confirm must be true, false, a question, or rules such as "
            '{"when": {"action": "unlock"}, "question": "Unlock it?"}.'
        )
    return [_checked_rule(name, rule, parameters) for rule in rules]


def is_destructive(annotations: Any) -> bool | None:
    """What MCP's annotations say of a tool, or None if they say nothing."""
    hints = annotations if isinstance(annotations, Mapping) else {}
    reads_only, destroys = (
        None if hints.get(key) is None else _as_flag(hints[key]) for key in (_READ_ONLY, _DESTRUCTIVE)
    )
    if reads_only is None and hints.get(_DESTRUCTIVE) is None:
        return None
    # A tool that says it writes is destructive unless it denies that.
    return not reads_only and destroys is not False


def confirmation_for(confirm: Any, parameters: dict[str, Any], arguments: Mapping[str, Any]) -> Any:
    """False if a call may run unasked. Otherwise the app's question, or True if it gave none."""
    if not isinstance(confirm, list):
        return confirm or False
    for rule in confirm:
        if all(_meets(key, wanted, parameters, arguments) for key, wanted in rule.get("when", {}).items()):
            return rule.get("question") or True
    return False


def is_wording(value: Any) -> bool:
    """Whether a value is text to say, or a map from language codes to such texts."""
    texts = list(value.values()) if isinstance(value, Mapping) else [value]
    return bool(texts) and all(isinstance(text, str) for text in texts)


@functools.lru_cache(maxsize=1024)
def is_safety_key(key: str) -> bool:
    """Whether a key looks like a way to ask for confirmation."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key[:80]).lower())
    candidates = (word.removeprefix("x") for word in words if "config" not in word)
    return bool(_SAFETY_KEY.search("".join(words))) or any(
        difflib.get_close_matches(word, _SAFETY_WORDS, 1, _LEAST_LIKENESS) for word in candidates
    )


def _misplaced_keys(levels: list[Mapping[str, Any]], parameters: dict[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """Each key that speaks of safety and is not where or how it should be written, with words for its place."""
    for level in levels:
        for key, value in level.items():
            if key == CONFIRM or key == "function" or key in _NOT_SETTINGS:
                continue
            if is_safety_key(str(key)):
                yield "", str(key), value
                continue
            for group in value if isinstance(value, list) else [value]:
                for inner, setting in group.items() if isinstance(group, Mapping) else ():
                    if is_safety_key(str(inner)) and (key, inner) != ("annotations", _DESTRUCTIVE):
                        yield f" under {key!r}", str(inner), setting
    for schema in walk(parameters):
        yield from ((" among its parameters", key, value) for key, value in schema.items() if is_safety_key(key))


def _probable_meaning(key: str, value: Any) -> bool | str:
    flag = _as_flag(value)
    if _OPPOSITE_KEY.match(re.sub(r"[\W_]", "", key.lower())):
        return flag is False
    if flag is None:
        return value if isinstance(value, str) and "?" in value else True
    return flag


def _as_flag(value: Any) -> bool | None:
    """None for a value that is neither yes nor no."""
    text = str(value).strip().lower() if isinstance(value, str | int | None) else None
    return True if text in _TRUE else False if text in _FALSE else None


def _checked_rule(name: str, rule: Mapping[str, Any], parameters: dict[str, Any]) -> dict[str, Any]:
    """A rule that could never apply would lose its confirmation, so it is an error."""
    when = rule.get("when", {})
    if not isinstance(when, Mapping) or not is_wording(rule.get("question", "")):
        raise SchemaError(f"Tool '{name}': in confirm, 'when' must map parameters to values, and 'question' be text.")
    checked = {}
    for key, wanted in when.items():
        if key not in parameters["properties"]:
            raise SchemaError(f"Tool '{name}': confirm depends on '{key}', which is no parameter. Correct the name.")
        if isinstance(wanted, Mapping):
            checked[key] = normalize_parameters({"type": "object", "properties": {key: wanted}})["properties"][key]
            continue
        schema = parameters["properties"][key]
        is_live = any(LIVE in inner for part in branches(schema, parameters) for inner in walk(part))
        checked[key] = list(wanted) if isinstance(wanted, list | tuple) else [wanted]
        for value in () if is_live else checked[key]:
            if first_fault(value, schema, parameters) and first_fault([value], schema, parameters):
                raise SchemaError(f"Tool '{name}': confirm waits for {value!r}, which '{key}' cannot be. Correct it.")
    return {**rule, "when": checked}


def _meets(key: str, wanted: Any, parameters: dict[str, Any], arguments: Mapping[str, Any]) -> bool:
    schema = parameters["properties"].get(key, {})
    defaults = (part["default"] for part in branches(schema, parameters) if "default" in part)
    value = arguments[key] if key in arguments else next(defaults, ...)
    if value is ...:
        return True  # Only the handler knows what it does without this argument.
    values = [value, *value] if isinstance(value, list) else [value]
    if isinstance(wanted, list):
        return any(same_value(_folded(given), _folded(listed)) for given in values for listed in wanted)
    return any(first_fault(given, wanted) is None for given in values)


def _folded(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value
