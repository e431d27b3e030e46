"""A dialect: the record of how one model is prompted and how it answers. Export saves it in the bundle."""

from dataclasses import dataclass
from importlib import resources
from typing import Any, get_type_hints

from hammer_edge.dialects.syntax import Syntax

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
}


@dataclass(frozen=True)
class Dialect:
    """`template` is a Jinja chat template. Where it is not used to show tools, `wording` is.

    A wording sets `prompt` to be the whole prompt, `user` to be the only message, or `system` to be the first.
    """

    name: str
    syntax: Syntax
    template: str
    wording: str | None
    flat_parameters: bool
    bos_token: str
    eos_token: str

    @classmethod
    def from_dict(cls, record: dict[str, Any]) -> "Dialect":
        fields: dict[str, Any] = record | {"syntax": Syntax(**record["syntax"])}
        dialect = cls(**fields)
        for part in (dialect, dialect.syntax):
            if wrong := [
                key for key, kind in get_type_hints(type(part)).items() if not isinstance(getattr(part, key), kind)
            ]:
                raise TypeError(f"'{wrong[0]}' has the wrong type")
        return dialect


def own_template(name: str) -> str:
    """One of the project's own templates."""
    return resources.files("hammer_edge.dialects").joinpath(f"wording/{name}.jinja").read_text(encoding="utf-8")
