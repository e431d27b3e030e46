"""One set of tools, made ready for one model: its prompt, its grammar, and the way from an answer to calls."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from hammer_edge.calls import Call, PendingCall, Reason
from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.guide import Cursor, Guide
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.messages import Turn
from hammer_edge.dialects.prompt import Prompt, PromptWriter
from hammer_edge.drafting.drafter import Draft, Drafter, Drafting
from hammer_edge.errors import InputError
from hammer_edge.limits import CALLS
from hammer_edge.schema.validation import same_value
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView


@dataclass(frozen=True)
class Outcome:
    calls: list[Call] = field(default_factory=list)
    pending: list[PendingCall] = field(default_factory=list)
    reason: Reason | None = None
    confidence: float = 1.0


TRUNCATED = Outcome(reason="truncated", confidence=0.0)


class ToolSet:
    def __init__(self, codec: Codec, tools: Sequence[Tool], masked: bool, drafting: Drafting | None) -> None:
        self.view = ToolView(tools, masked)
        self._codec = codec
        self._drafter = Drafter(self.view, codec.dialect.syntax, drafting) if drafting else None
        self._guides: dict[tuple[str, bool], Guide | None] = {}
        self.writer = PromptWriter(codec, [tool.schema() for tool in self.view.shown])

    def prompt(self, turns: Sequence[Turn]) -> Prompt:
        rename = self.view.to_model.call
        return self.writer.write([replace(turn, calls=tuple(map(rename, turn.calls))) for turn in turns])

    def guide(self, tool_choice: str, parallel: bool) -> Guide | None:
        """None if no call can be made."""
        if (tool_choice, parallel) not in self._guides:
            self._guides[tool_choice, parallel] = self._make_guide(tool_choice, parallel)
        return self._guides[tool_choice, parallel]

    def draft(self, guide: Guide, query: str) -> Draft | None:
        return Draft(self._drafter, guide, query) if self._drafter else None

    def read(self, answer: Cursor, confidence: float, min_confidence: float) -> Outcome:
        """The calls in an answer. If one breaks a rule that the grammar cannot hold, none is trusted."""
        if not answer.is_valid:
            return TRUNCATED
        calls: list[Call] = []
        pending: list[PendingCall] = []
        for written in self._codec.dialect.syntax.parse(answer.text.decode()) if answer.text else ():
            call = self.view.receive(written)
            if call is None:
                return Outcome(reason="no_match", confidence=0.0)
            if isinstance(call, PendingCall):
                pending += [call] * (call not in pending)
            elif not any(other.name == call.name and same_value(other.arguments, call.arguments) for other in calls):
                calls.append(call)
        if calls and confidence < min_confidence:
            return Outcome(reason="low_confidence", confidence=confidence)
        return Outcome(calls, pending, None if calls else "missing_argument" if pending else "no_match", confidence)

    def _make_guide(self, tool_choice: str, parallel: bool) -> Guide | None:
        if tool_choice == "none":
            return None
        is_named = tool_choice not in ("auto", "required")
        if is_named and tool_choice not in self.view.real:
            raise InputError(
                f"tool_choice names '{tool_choice}', which is not one of the tools. "
                f"Use auto, required, or one of: {', '.join(list(self.view.real)[:20])}."
            )
        offered = {
            shown.name: shown.parameters
            for name, shown in zip(self.view.real, self.view.shown, strict=True)
            if not is_named or name == tool_choice
        }
        codec, may_decline = self._codec, tool_choice == "auto"
        syntax = codec.dialect.syntax
        most_calls = CALLS if parallel and not is_named else 1
        grammar = answer_grammar(offered, syntax, may_decline=may_decline, most_calls=most_calls)
        if grammar is None:
            if not may_decline:
                raise InputError(
                    "tool_choice demands a call, but no offered tool can be called. Check for empty enums."
                )
            return None
        may_leave = may_decline and syntax.prose_declines
        return Guide(grammar, codec.vocabulary, codec.encode_answer, codec.stop_tokens, may_leave)
