"""Tools made ready for one model, and the choice of such a set for a request."""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.constraints.guide import Guide
from hammer_edge.deciding.policy import Policy
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.messages import Turn, with_facts
from hammer_edge.dialects.prompt import Prompt, PromptWriter
from hammer_edge.errors import InputError
from hammer_edge.grounding.candidates.choices import mentions
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.request import Request, read_request
from hammer_edge.grounding.tagger import train_tagger
from hammer_edge.limits import CALLS
from hammer_edge.recent import Recent
from hammer_edge.retrieval.examples import choose_examples
from hammer_edge.retrieval.hints import Hints, learn_hints
from hammer_edge.retrieval.shortlist import MOST_TOOLS, VALUES_SUGGESTED, Catalogue, with_short_enums
from hammer_edge.schema.validation import first_fault
from hammer_edge.text.languages import detect_language
from hammer_edge.tools.enums import without_live_enums
from hammer_edge.tools.examples import Example
from hammer_edge.tools.registry import Tools, as_registry, current_examples, current_tools
from hammer_edge.tools.view import ToolView

_MOST_KEPT = 48
_TOKENS_AROUND_AN_EXAMPLE = 5


class Prepared(NamedTuple):
    """All that a decision needs before the model runs. `is_empty` if nothing at all was said."""

    tool_set: "ToolSet"
    evidence: Evidence
    prompt: Prompt
    is_empty: bool


class ToolSets:
    """The tool sets that one model has met lately. `hints` are the bundle's own."""

    def __init__(self, codec: Codec, hints: Hints, policy: Policy) -> None:
        self._codec, self._hints, self._policy = codec, hints, policy
        self._recent = Recent(_MOST_KEPT)

    def prepare(
        self,
        tools: Tools,
        names: str,
        query: str,
        turns: Sequence[Turn],
        context: Mapping[str, Any] | None,
        wanted: str,
    ) -> Prepared:
        """`wanted` is a tool that a shortlist must hold."""
        if names not in ("original", "masked"):
            raise InputError(f"names must be 'original' or 'masked', not {names!r}.")
        registry, recent, policy = as_registry(tools), self._recent, self._policy
        current, examples = current_tools(registry), current_examples(registry)
        descriptions = tuple(tool.description for tool in current[:MOST_TOOLS])
        language = recent.get(("language", descriptions), lambda: detect_language(descriptions))
        request = read_request(query, turns, context, language)
        learnt = recent.get(
            ("hints", examples.key), lambda: learn_hints((own.query, own.calls) for own in examples.items)
        )
        hints, is_shortlist = learnt | self._hints, len(current) > MOST_TOOLS
        if is_shortlist:
            key = ("catalogue", examples.key, *(tool.fingerprint for tool in current))
            clauses = [request.words[own.start : own.stop] for own in request.clauses]
            current = recent.get(key, lambda: Catalogue(current, hints)).shortlist(
                clauses, [wanted, *request.last_tools]
            )
        # A tagger is trained when it is first wanted, and kept while the tools around it change.
        train = functools.partial(train_tagger, examples.items if policy.uses_tagger else ())
        taggers = recent.get(("taggers", examples.key), lambda: functools.cache(train))
        # What follows a shortlist in the prompt is computed again for each new one, so it must be short.
        shown = examples.items if policy.shows_examples and not is_shortlist else ()
        tool_set = recent.get(
            (names, examples.key, is_shortlist, *(tool.fingerprint for tool in current)),
            lambda: ToolSet(self._codec, Knowledge(ToolView(current, names == "masked"), hints, taggers), shown),
        )
        prompt = tool_set.prompt(turns, request, policy.suggests_above)
        return Prepared(tool_set, Evidence(tool_set.knowledge, request), prompt, list(turns) == [Turn("user")])


class ToolSet:
    """One set of tools: its prompt, with some of the `examples`, its grammars, and what is known of its words."""

    def __init__(self, codec: Codec, knowledge: Knowledge, examples: Sequence[Example]) -> None:
        self.view, self.knowledge, self.syntax = knowledge.view, knowledge, codec.dialect.syntax
        self._codec = codec
        self._guides: dict[tuple[str, bool], Guide | None] = {}
        listed = [replace(tool, parameters=with_short_enums(tool.parameters)) for tool in self.view.shown]
        self._writer = PromptWriter(codec, [tool.schema() for tool in listed], self._example_turns(examples))

    def prompt(self, turns: Sequence[Turn], request: Request, suggests_above: int) -> Prompt:
        """After the request come the values that best fit it, for each enum with more than `suggests_above`."""
        shown = [replace(turn, calls=tuple(map(self.view.to_model.call, turn.calls))) for turn in turns]
        found: dict[str, dict[str, float]] = defaultdict(dict)
        for tool in self.knowledge.tools.values() if shown[-1].role == "user" else ():
            for key, parameter in tool.parameters.items():
                for value, score, _ in (
                    mentions(request, parameter.names) if len(parameter.choices) > suggests_above else ()
                ):
                    found[key].setdefault(value, score)
        best = {key: sorted(own, key=own.__getitem__, reverse=True)[:VALUES_SUGGESTED] for key, own in found.items()}
        shown[-1] = with_facts(shown[-1], {key: " | ".join(values) for key, values in best.items()})
        return self._writer.write(shown)

    def guide(self, tool_choice: str, parallel: bool) -> Guide | None:
        """None if no call can be made."""
        if (tool_choice, parallel) not in self._guides:
            self._guides[tool_choice, parallel] = self._make_guide(tool_choice, parallel)
        return self._guides[tool_choice, parallel]

    def warm_up(self) -> None:
        """Do now what is otherwise done when a request first needs it."""
        self.guide("auto", True)
        evidence = Evidence(self.knowledge, Request("?"))
        for name in self.knowledge.tools:
            evidence.candidates(name)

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
