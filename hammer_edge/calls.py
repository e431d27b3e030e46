"""The values that pass between a model, a registry and the app."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Reason = Literal["no_match", "low_confidence", "missing_argument", "truncated"]


@dataclass(frozen=True)
class Call:
    """A tool's name and its arguments, as JSON values."""

    name: str
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class PendingCall:
    """A call that cannot run yet, because the request did not give the arguments in `missing`."""

    name: str
    arguments: dict[str, Any]
    missing: list[str]


@dataclass(frozen=True)
class OutOfRange:
    """A number that the request gave for a tool's `parameter`, and the limits that it breaks. No call is made of it.

    `value` is in the parameter's own unit. A limit is None where the schema has none.
    """

    name: str
    parameter: str
    value: float
    minimum: float | None
    maximum: float | None


@dataclass(frozen=True)
class Result:
    """What came of one call: the handler's `value`, or an `error` message and the `exception` behind it, if any."""

    call: Call
    value: Any = None
    error: str | None = None
    exception: Exception | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Stats:
    """The cost of one decision."""

    ms: float
    model_ms: float
    prompt_tokens: int
    cached_tokens: int
    fed_tokens: int
    answer_tokens: int
    passes: int
    backend: str


@dataclass(frozen=True)
class Written:
    """Text from `Model.write`. It is not finished if it ran out of tokens or was cancelled."""

    text: str
    is_finished: bool
    prompt_tokens: int
    answer_tokens: int


@dataclass(frozen=True)
class Reply:
    """An assistant's turn: the words to say, and the calls that it ran with their results.

    If the words end in a `question`, listen for the answer. `pending` holds the calls that wait for it.
    """

    text: str
    calls: list[Call]
    results: list[Result]
    question: str | None
    pending: list[PendingCall]
    reason: Reason | None


@dataclass(frozen=True)
class Explanation:
    """Why a decision came out as it did. Print it for sentences; the fields hold the same as JSON values.

    `tools` has the `name` and `share` of each tool that was weighed, where the name None is for no call. `arguments`
    has the `tool`, `parameter`, `value`, `source` and `words` of each value in the best answer. `corrections` names
    what code changed in it, and `features` gives the scorer's strongest reasons for and against it. `withheld` says
    why there is no call, and is None if there is one.
    """

    tools: list[dict[str, Any]] = field(default_factory=list)
    arguments: list[dict[str, Any]] = field(default_factory=list)
    corrections: list[str] = field(default_factory=list)
    features: dict[str, float] = field(default_factory=dict)
    withheld: str | None = None

    def __str__(self) -> str:
        lists = {
            "Weighed": [f"{own['name'] or 'no call'} {own['share']:.0%}" for own in self.tools],
            "Corrected": self.corrections,
            "For": [f"{name} {weight:+.1f}" for name, weight in self.features.items() if weight > 0],
            "Against": [f"{name} {weight:+.1f}" for name, weight in self.features.items() if weight < 0],
        }
        lines = [f"{label}: {', '.join(items)}" for label, items in lists.items() if items]
        lines[1:1] = [
            f"{own['tool']}.{own['parameter']} = {own['value']!r}: {own['source']}"
            + (f', from "{own["words"]}"' if own["words"] else "")
            for own in self.arguments
        ]
        return "\n".join([*lines, *filter(None, [self.withheld])])


@dataclass(frozen=True)
class Decision:
    """The model's answer to a request. `reason` says why `calls` is empty, and is None otherwise."""

    query: str
    calls: list[Call]
    pending: list[PendingCall]
    reason: Reason | None
    confidence: float
    stats: Stats = field(compare=False)
    out_of_range: list[OutOfRange] = field(default_factory=list)
    explanation: Explanation | None = field(default=None, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The decision as `call --json` prints it. The last two fields are there only if they hold something."""
        return {
            key: value for key, value in asdict(self).items() if value or key not in ("out_of_range", "explanation")
        }
