"""A call on its way to being run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from hammer_edge.calls import Call, PendingCall
from hammer_edge.conversation.moments import Moment
from hammer_edge.schema.validation import first_fault
from hammer_edge.tools.tool import Tool

_MOST_MISSES = 2


@dataclass
class Plan:
    """`request` is all that the user has said for it. `choices` and `moments` hold what is known of a missing value.

    A call that `is_doubtful` is read back even if its tool wants no confirmation. `misses` counts unusable answers.
    """

    tool: Tool
    request: str
    arguments: dict[str, Any]
    missing: list[str] = field(default_factory=list)
    choices: dict[str, list[Any]] = field(default_factory=dict)
    moments: dict[str, Moment] = field(default_factory=dict)
    is_doubtful: bool = False
    is_confirmed: bool = False
    misses: int = 0

    @property
    def call(self) -> Call:
        return Call(self.tool.name, dict(self.arguments))

    @property
    def pending(self) -> PendingCall:
        return PendingCall(self.tool.name, dict(self.arguments), list(self.missing))

    @property
    def must_be_confirmed(self) -> bool:
        return self.is_doubtful or bool(self.tool.confirmation(self.arguments))

    @property
    def is_ready(self) -> bool:
        return not self.missing and (self.is_confirmed or not self.must_be_confirmed)

    @property
    def is_given_up(self) -> bool:
        return self.misses >= _MOST_MISSES

    def takes(self, values: Mapping[str, Any]) -> bool:
        """Whether each argument would then be valid by itself. The call may still lack others."""
        root, given = self.tool.parameters, self.arguments | {key: own for key, own in values.items() if own is not ...}
        return not any(first_fault(own, root["properties"].get(key, True), root) for key, own in given.items())

    def give(self, key: str, value: Any) -> None:
        """`...` takes a value away, to be asked for."""
        if value is ...:
            self.arguments.pop(key, None)
            self.missing += [key] * (key not in self.missing)
        else:
            self.arguments[key] = value
            self.missing = [own for own in self.missing if own != key]
            self.choices.pop(key, None)
