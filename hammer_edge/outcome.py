"""From what a model wrote to the calls that the app gets."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from hammer_edge.calls import Call, PendingCall, Reason
from hammer_edge.constraints.guide import Cursor
from hammer_edge.dialects.syntax import Syntax
from hammer_edge.grounding.doubts import plausibility, target_plausibility
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.support import is_rehash, unsaid, unsupported
from hammer_edge.schema.validation import same_value
from hammer_edge.tools.view import ToolView

# The model's probability for each part of one call: by key, and under None for its tool and for where it ends.
Sureness = dict[str | None, float]


@dataclass(frozen=True)
class Outcome:
    calls: list[Call] = field(default_factory=list)
    pending: list[PendingCall] = field(default_factory=list)
    reason: Reason | None = None
    confidence: float = 1.0


TRUNCATED = Outcome(reason="truncated", confidence=0.0)


@dataclass(frozen=True)
class AnswerReader:
    """With `evidence`, arguments are grounded in it. Unless it `may_withhold`, every written call is made."""

    view: ToolView
    syntax: Syntax
    evidence: Evidence | None
    is_tuned: bool
    may_withhold: bool
    min_confidence: float

    def read(self, answer: Cursor, choices: Sequence[tuple[Cursor, float]]) -> Outcome:
        """If one call breaks a rule that the grammar cannot hold, none is trusted."""
        if not answer.is_valid:
            return TRUNCATED
        written = self.syntax.parse(answer.text.decode()) if answer.text else []
        joint = math.prod(probability for _, probability in choices)
        if not written:
            return Outcome(reason="no_match", confidence=round(joint, 4))
        received: list[tuple[Call | PendingCall, bool]] = []
        # Tracing each choice to its argument takes time, and a tuned model's plain answers have no use for it.
        is_plain = self.is_tuned and not (self.evidence and any(unsaid(call, self.evidence) for call in written))
        parts = self._sureness(written, () if is_plain else choices)
        if self.evidence and not self.is_tuned:
            new = [index for index, call in enumerate(written) if not is_rehash(call, written[:index], self.evidence)]
            written, parts = [written[index] for index in new], [parts[index] for index in new]
        standing = []
        for call, sureness in zip(written, parts, strict=True):
            grounded, left_out = self._grounded(call, written, sureness)
            if grounded is None:
                return Outcome(reason="no_match", confidence=0.0)
            received.append((grounded, len(grounded.arguments) < len(call.arguments)))
            standing.append(Call(call.name, {key: own for key, own in call.arguments.items() if key not in left_out}))
        kept = _without_repeats(received)
        confidence = round(self._confidence(standing, parts, joint), 4)
        calls = [call for call in kept if isinstance(call, Call)]
        pending = [call for call in kept if isinstance(call, PendingCall)]
        if calls and self.may_withhold and confidence < self.min_confidence:
            return Outcome(reason="low_confidence", confidence=confidence)
        return Outcome(calls, pending, None if calls else "missing_argument", confidence)

    def _confidence(self, calls: list[Call], parts: list[Sureness], joint: float) -> float:
        """A tuned model's joint probability is a fair score. A stock one's mostly measures an answer's length.

        So each call counts as its tool and its weakest argument, and the request's words may then speak against them.
        """
        if self.is_tuned:
            return joint * (target_plausibility(calls, self.evidence) if self.evidence else 1.0)
        weakest = 1.0
        for call, sureness in zip(calls, parts, strict=True):
            # Where a tagger has steered, the model's probabilities only echo it.
            tagged = self.evidence.tagged(call.name) if self.evidence else {}
            chances = [sureness[key] for key in call.arguments if key not in tagged]
            weakest = min(weakest, sureness[None] * min(chances, default=1.0))
        return weakest * (plausibility(calls, self.evidence) if self.evidence else 1.0)

    def _sureness(self, written: list[Call], choices: Sequence[tuple[Cursor, float]]) -> list[Sureness]:
        found: list[Sureness] = [defaultdict(lambda: 1.0) for _ in written]
        for cursor, probability in choices:
            done, begun, tail = self.syntax.parse_partial(cursor.text.decode(errors="ignore"))
            index = min(len(done), len(written) - 1)
            later_keys = list(written[index].arguments)[len(begun.arguments) :] if begun else []
            key = later_keys[0] if later_keys else None
            if key is None or not self._is_only_order(written[index].name, key, tail):
                found[index][key] *= probability
        return found

    def _is_only_order(self, name: str, key: str, tail: str) -> bool:
        """Choosing a required key decides nothing: it would have come later."""
        start = self.syntax.argument_start(key).rstrip(" :=")
        return key in self.view.required[name] and start not in tail

    def _grounded(
        self, call: Call, answer: list[Call], sureness: Sureness
    ) -> tuple[Call | PendingCall | None, Collection[str]]:
        """The call as the app gets it, and the keys that had no support."""
        whole = self.view.receive(call)
        if self.evidence is None or whole is None:
            return whole, ()
        required = self.view.required[call.name]
        doubted = {
            key: is_needed and self.may_withhold
            for key, is_needed in unsupported(call, answer, self.evidence, sureness).items()
            if self.may_withhold or key not in required
        }
        if not doubted:
            return whole, ()
        marked = call.arguments | dict.fromkeys(doubted, ...)
        trimmed = {key: value for key, value in marked.items() if doubted.get(key, True)}
        # An argument that is optional by itself may be needed beside another.
        fallback = self.view.receive(Call(call.name, marked)) if self.may_withhold else whole
        return self.view.receive(Call(call.name, trimmed)) or fallback, doubted


def _without_repeats(received: list[tuple[Call | PendingCall, bool]]) -> list[Call | PendingCall]:
    """A call that lost made-up arguments is a repeat of any call that says the same and more."""
    kept: list[Call | PendingCall] = []
    for call, is_trimmed in received:
        is_part = is_trimmed and any(_holds(other, call) and not _holds(call, other) for other, _ in received)
        if not is_part and not any(_holds(other, call) and _holds(call, other) for other in kept):
            kept.append(call)
    return kept


def _holds(whole: Call | PendingCall, part: Call | PendingCall) -> bool:
    shared = {key: value for key, value in whole.arguments.items() if key in part.arguments}
    is_as_ready = isinstance(whole, Call) or isinstance(part, PendingCall)
    return whole.name == part.name and is_as_ready and same_value(shared, part.arguments)
