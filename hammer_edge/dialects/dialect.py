"""A dialect: the record of how one model is prompted and how it answers. Export saves it in the bundle."""

from dataclasses import dataclass, fields
from importlib import resources
from typing import Any, get_type_hints

from hammer_edge.dialects.history import STYLES
from hammer_edge.dialects.syntax import Syntax

_FUNCTION_CALL, _FUNCTION_END = "<start_function_call>call:", "<end_function_call>"

SYNTAXES = {
    "hammer": Syntax("```\n[", ", ", "]\n```", "```\n[]\n```", prose_declines=False, compact=False),
    "qwen": Syntax(
        "<tool_call>\n", "\n</tool_call>\n<tool_call>\n", "\n</tool_call>", None, prose_declines=True, compact=False
    ),
    "smollm": Syntax(" ", "; ", "\n", " none\n", prose_declines=False, compact=True),
    "smollm-chat": Syntax(
        "<tool_call>[", ", ", "]</tool_call>", "<tool_call>[]</tool_call>", prose_declines=True, compact=False
    ),
    "compact": Syntax("", "\n", "", "[]", prose_declines=False, compact=True, taught=True),
    "llama": Syntax(
        "", "; ", "", None, prose_declines=True, compact=False, arguments_key="parameters", signal="<|python_tag|>"
    ),
    "xlam": Syntax("[", ", ", "]", "[]", prose_declines=True, compact=False),
    # Gemma 3 likes to open with a code fence, which must not count as declining in prose.
    "gemma": Syntax("[", ", ", "]", "[]", prose_declines=False, compact=True),
    "functiongemma": Syntax(
        _FUNCTION_CALL,
        _FUNCTION_END + _FUNCTION_CALL,
        _FUNCTION_END,
        None,
        prose_declines=True,
        compact=False,
        delimiter="<escape>",
    ),
}


@dataclass(frozen=True)
class Dialect:
    """`template` is a Jinja chat template. Where it is not used to show tools, `wording` is.

    A wording sets `prompt` to be the whole prompt, `user` to be the only message, `preamble` to be a user's message
    before the others, or `system` to be the first. It may use `instruction` and `format_instruction`, the fixed
    sentences that the model was trained on. With no wording, `instruction` ends the system message.
    """

    name: str
    syntax: Syntax
    template: str
    wording: str | None
    flat_parameters: bool
    bos_token: str
    eos_token: str
    instruction: str = ""
    format_instruction: str = ""
    template_without_tools: str = ""  # Only where the checkpoint has one template for tools and another for chat.
    history: str = "text"  # A key of history.STYLES.
    simple_types: bool = False  # Whether the template needs one plain type for each parameter.

    @classmethod
    def from_dict(cls, record: dict[str, Any]) -> "Dialect":
        given: dict[str, Any] = record | {"syntax": Syntax(**record["syntax"])}
        dialect = cls(**given)
        for part in (dialect, dialect.syntax):
            if wrong := [
                key for key, kind in get_type_hints(type(part)).items() if not isinstance(getattr(part, key), kind)
            ]:
                raise TypeError(f"'{wrong[0]}' has the wrong type")
        if dialect.history not in STYLES:
            raise TypeError(f"there is no history style '{dialect.history}'")
        return dialect

    @property
    def fits_format_1(self) -> bool:
        """Whether a runtime that reads only bundles of format 1 would write the same prompts."""
        is_plain = self.history == "text" and not self.template_without_tools and "endgeneration" not in self.template
        return is_plain and self.name in ("compact", "qwen", "smollm", "smollm-chat")

    def to_dict(self) -> dict[str, Any]:
        """Fields at their defaults are left out, since format 1 does not have them."""
        return _changed_fields(self) | {"syntax": _changed_fields(self.syntax) | {"taught": self.syntax.taught}}


def _changed_fields(record: Dialect | Syntax) -> dict[str, Any]:
    return {own.name: value for own in fields(record) if (value := getattr(record, own.name)) != own.default}


def own_template(name: str) -> str:
    """One of the project's own templates."""
    return resources.files("hammer_edge.dialects").joinpath(f"wording/{name}.jinja").read_text(encoding="utf-8")
