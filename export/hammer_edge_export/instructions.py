"""The fixed wording that a model was trained on. It is its makers' text, so it comes from their files."""

import re
from typing import TypedDict

from hammer_edge.errors import ExportError

_SECTION = re.compile(r"\[BEGIN OF (?:TASK|FORMAT) INSTRUCTION\](.*?)\[END OF (?:TASK|FORMAT) INSTRUCTION\]", re.DOTALL)
_LONGEST = 8000


class Instructions(TypedDict):
    """Two fields of a dialect."""

    instruction: str
    format_instruction: str


def carried_by(prompt: str) -> Instructions | None:
    """The two instructions in a prompt for Hammer, if it has both."""
    found = [text.strip() for text in _SECTION.findall(prompt)]
    return Instructions(instruction=found[0], format_instruction=found[1]) if found[1:] and all(found) else None


def read_instructions(text: str, dialect: str) -> Instructions:
    """From the user's file. For Hammer that is a prompt, or source code that is searched and never run."""
    text = text.replace("\r\n", "\n")
    if dialect != "hammer":
        if not 0 < len(text.strip()) <= _LONGEST:
            raise ExportError(
                f"The --instructions file must hold just the system message, in 1 to {_LONGEST} characters."
            )
        return Instructions(instruction=text.strip(), format_instruction="")
    task, form = (re.search(rf'(?is){name}_instruction\w* *= *"""(.*?)"""', text) for name in ("task", "format"))
    if task and form:
        return Instructions(instruction=task[1].strip(), format_instruction=form[1].strip())
    if carried := carried_by(text):
        return carried
    raise ExportError(
        "The --instructions file does not have Hammer's TASK_INSTRUCTION and FORMAT_INSTRUCTION. Name "
        "train/data_processing.py from github.com/MadeAgents/Hammer, or a prompt with both sections."
    )
