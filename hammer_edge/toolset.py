"""One set of tools, made ready for one model: its prompt, its grammars, and what is known of its words."""

from collections.abc import Sequence
from dataclasses import replace

from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.guide import Guide
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.messages import Turn, with_facts
from hammer_edge.dialects.prompt import Prompt, PromptWriter
from hammer_edge.errors import InputError
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.hints import Hints
from hammer_edge.grounding.selection import choose_examples
from hammer_edge.grounding.shortlist import EASY_VALUES, MOST_VALUES, suggested_values, with_short_enums
from hammer_edge.grounding.taggers import Taggers
from hammer_edge.limits import CALLS
from hammer_edge.schema.structure import walk
from hammer_edge.schema.validation import first_fault
from hammer_edge.tools.enums import without_live_enums
from hammer_edge.tools.examples import Example
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView

_TOKENS_AROUND_AN_EXAMPLE = 5


class ToolSet:
    """Some of the `examples` go into the prompt. A model that `is_tuned` is given no help that it can do without."""

    def __init__(
        self,
        codec: Codec,
        tools: Sequence[Tool],
        masked: bool,
        hints: Hints,
        examples: Sequence[Example],
        taggers: Taggers,
        is_tuned: bool,
    ) -> None:
        self.view = ToolView(tools, masked)
        self.knowledge = Knowledge(self.view, hints, taggers)
        self._codec = codec
        self._guides: dict[tuple[str, bool], Guide | None] = {}
        listed = [replace(tool, parameters=with_short_enums(tool.parameters)) for tool in self.view.shown]
        self.has_long_enums = any(
            short.parameters != whole.parameters for short, whole in zip(listed, self.view.shown, strict=True)
        )
        self._suggests_above = MOST_VALUES if is_tuned else EASY_VALUES
        self._suggests = any(
            len(part.get("enum", ())) > self._suggests_above
            for tool in self.view.shown
            for part in walk(tool.parameters)
        )
        self.writer = PromptWriter(codec, [tool.schema() for tool in listed], self._example_turns(examples))

    def prompt(self, turns: Sequence[Turn], evidence: Evidence) -> Prompt:
        rename = self.view.to_model.call
        shown = [replace(turn, calls=tuple(map(rename, turn.calls))) for turn in turns]
        if self._suggests and shown[-1].role == "user":
            shown[-1] = with_facts(shown[-1], suggested_values(evidence, self._suggests_above))
        return self.writer.write(shown)

    def guide(self, tool_choice: str, parallel: bool) -> Guide | None:
        """None if no call can be made."""
        if (tool_choice, parallel) not in self._guides:
            self._guides[tool_choice, parallel] = self._make_guide(tool_choice, parallel)
        return self._guides[tool_choice, parallel]

    def warm_up(self) -> None:
        """Do now what is otherwise done when a request first needs it."""
        self.guide("auto", True)
        for tool in self.view.shown:
            self.knowledge.tool(tool.name).tagger()

    def _example_turns(self, examples: Sequence[Example]) -> list[Turn]:
        # A change to a live enum must not change the choice, or all that follows in the prefix would be computed again.
        schemas = {name: without_live_enums(tool.parameters) for name, tool in self.view.real.items()}
        fitting = [
            example
            for example in examples
            if all(
                call.name in schemas and not first_fault(call.arguments, schemas[call.name]) for call in example.calls
            )
            and not example.lacks_arguments
        ]

        def cost(example: Example) -> int:
            text = example.query + self._codec.dialect.syntax.write(example.calls)
            return len(self._codec.tokenizer.encode_plain(text)) + _TOKENS_AROUND_AN_EXAMPLE

        return [
            turn
            for example in choose_examples(fitting, cost)
            for turn in (
                Turn("user", example.query),
                Turn("assistant", calls=tuple(map(self.view.to_model.call, example.calls))),
            )
        ]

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
