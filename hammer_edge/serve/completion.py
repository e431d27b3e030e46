"""What to answer a chat request with: calls, a question, or words."""

import bisect
import functools
import json
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hammer_edge.calls import Call, Decision
from hammer_edge.conversation.confirming import question_before
from hammer_edge.conversation.parameters import Parameter
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.conversation.plans import Plan
from hammer_edge.conversation.questions import question_for, range_remark
from hammer_edge.conversation.reading import Reader
from hammer_edge.dialects.messages import Turn
from hammer_edge.errors import SchemaError
from hammer_edge.model import Model
from hammer_edge.serve.chat_request import ChatRequest, RequestError
from hammer_edge.serve.results import is_plain_words, result_in_words
from hammer_edge.text.languages import Language
from hammer_edge.tools.registry import ToolRegistry, current_examples, current_tools, registry_of, warn_unconfirmed

_USUAL_WORDS, _USUAL_CALLS = 256, 512
_TOOL_LISTS_KEPT = 8
# A small model goes on to copy the tags that it sees round earlier calls and results.
_MARKUP_STARTS = ("<tool_", "</tool_")


@dataclass
class Completion:
    text: str = ""
    calls: list[Call] = field(default_factory=list)
    is_cut_off: bool = False
    prompt_tokens: int = 0
    answer_tokens: int = 0
    decision: Decision | None = None
    # For each call, the question to ask before running it, or None.
    confirmations: list[str | None] = field(default_factory=list)


class Completer:
    """`tools` are for requests that bring none, and `settings` go to `Model.decide`. Nothing is ever run."""

    def __init__(
        self, model: Model, tools: ToolRegistry, settings: Mapping[str, Any], language: Language, phrases: Phrases
    ) -> None:
        self._model, self._tools, self._settings = model, tools, dict(settings)
        self._usual_choice = self._settings.pop("tool_choice", "auto")
        self._language, self._phrases = language, phrases
        self._registry = functools.lru_cache(_TOOL_LISTS_KEPT)(self._read_tools)

    def complete(self, request: ChatRequest, on_text: Callable[[str], object], cancel: threading.Event) -> Completion:
        """`on_text` gets all of the text, in pieces."""
        tools = self._tools if request.tools is None else self._registry(json.dumps(request.tools))
        turns = request.turns
        choice = self._usual_choice if request.tool_choice == "auto" and len(tools) else request.tool_choice
        if choice not in ("auto", "none") and (not len(tools) or choice not in ("required", *tools)):
            raise RequestError(f"tool_choice is '{choice}', and no such tool is offered. Add it.", "tool_choice")
        has_results = turns[-1].role == "tool"
        completion = Completion()
        # A compact model knows one request's calls at once, so after their results it has only words left to give.
        if len(tools) and choice != "none" and (choice != "auto" or self._model.can_write or not has_results):
            completion = self._decided(request, tools, choice, cancel)
            if has_results and choice == "auto":
                completion.calls, completion.is_cut_off = _further(completion.calls, turns, tools, self._phrases), False
        if not (completion.calls or completion.is_cut_off) and request.answer_schema is not None:
            completion = self._as_json(request, cancel)
        elif ready := self._ready_words(completion, turns, tools):
            self._add_words(completion, ready, turns, request.max_tokens or _USUAL_WORDS)
        elif not (completion.calls or completion.is_cut_off):
            # Words about a result are not streamed, since they may have to be replaced.
            completion = self._written(request, completion.decision, None if has_results else on_text, cancel)
            if not has_results:
                return completion
            if not is_plain_words(completion.text):
                words, completion.is_cut_off = result_in_words(turns, self._phrases, or_raw=True), False
                self._add_words(completion, words, turns, request.max_tokens or _USUAL_WORDS)
        if completion.text:
            on_text(completion.text)
        completion.confirmations = self._confirmations(completion.calls, tools)
        return completion

    def _confirmations(self, calls: list[Call], tools: ToolRegistry) -> list[str | None]:
        """The client runs the calls, so only it can ask first."""
        warn_unconfirmed(tools, calls, "The HTTP client must ask the question in the response's hammer_edge.confirm.")
        return [question_before(call, tools, self._phrases) for call in calls]

    def _read_tools(self, text: str) -> ToolRegistry:
        try:
            own = ToolRegistry(json.loads(text))
        except SchemaError as error:
            raise RequestError(str(error), "tools") from error
        examples = current_examples(own)
        return own if examples.items else registry_of(current_tools(own), current_examples(self._tools))

    def _decided(self, request: ChatRequest, tools: ToolRegistry, choice: str, cancel: threading.Event) -> Completion:
        history = request.messages if self._model.can_write else _recent(request.messages)
        limits: dict[str, Any] = {
            "parallel_calls": request.parallel_calls,
            "explain": request.explains,
            "max_tokens": request.max_tokens or _USUAL_CALLS,
        }
        decision = self._model.decide(
            "", tools, tool_choice=choice, history=history, cancel=cancel, **limits, **self._settings
        )
        stats, is_cut_off = decision.stats, decision.reason == "truncated"
        answer_tokens = min(stats.answer_tokens, request.max_tokens or _USUAL_CALLS)
        return Completion("", decision.calls, is_cut_off, stats.prompt_tokens, answer_tokens, decision)

    def _as_json(self, request: ChatRequest, cancel: threading.Event) -> Completion:
        tool = {"name": "answer", "description": "Give the answer.", "parameters": request.answer_schema}
        completion = self._decided(request, self._registry(json.dumps([tool])), "answer", cancel)
        completion.text = "".join(json.dumps(call.arguments, ensure_ascii=False) for call in completion.calls)
        completion.calls = []
        return completion

    def _ready_words(self, completion: Completion, turns: Sequence[Turn], tools: ToolRegistry) -> str:
        """Those that need no model. One that was about to call a tool would only claim to have done so."""
        decision, can_write = completion.decision, self._model.can_write
        if turns[-1].role == "tool":
            return result_in_words(turns, self._phrases, or_raw=bool(completion.calls) or not can_write)
        if decision and (decision.pending or decision.out_of_range):
            named = {tool.name: tool for tool in current_tools(tools)}
            ranges = [Parameter(named[own.name], own.parameter) for own in decision.out_of_range]
            plans = [Plan(named[own.name], turns[-1].text, own.arguments, own.missing) for own in decision.pending[:1]]
            remarks = [range_remark(parameter, self._phrases) for parameter in ranges]
            return " ".join([*remarks, *(question_for(plan, self._phrases) for plan in plans)])
        if completion.calls or completion.is_cut_off:
            return ""
        if decision and decision.reason == "low_confidence":
            return self._phrases.say("unsure")
        return "" if can_write else self._phrases.say("no_match")

    def _add_words(self, completion: Completion, text: str, turns: Sequence[Turn], max_tokens: int) -> None:
        count, completion.text = self._model.count_tokens, text
        if count(text) > max_tokens:
            too_long = bisect.bisect(range(len(text)), max_tokens, key=lambda length: count(text[:length]))
            completion.text, completion.is_cut_off = text[: max(1, too_long - 1)], True
        completion.answer_tokens = completion.answer_tokens if completion.calls else count(completion.text)
        completion.prompt_tokens = completion.prompt_tokens or sum(count(turn.text) for turn in turns)

    def _written(
        self,
        request: ChatRequest,
        decision: Decision | None,
        on_text: Callable[[str], object] | None,
        cancel: threading.Event,
    ) -> Completion:
        has_markup = any(turn.calls or turn.role == "tool" for turn in request.turns)
        stop = [*request.stop, *(_MARKUP_STARTS if has_markup else ())]
        sampling: dict[str, Any] = {"temperature": request.temperature, "seed": request.seed, "stop": stop}
        max_tokens = request.max_tokens or _USUAL_WORDS
        written = self._model.write(request.messages, max_tokens=max_tokens, on_text=on_text, cancel=cancel, **sampling)
        return Completion(
            written.text, [], not written.is_finished, written.prompt_tokens, written.answer_tokens, decision
        )


def _recent(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A compact model has never seen a system prompt, nor more than one turn before the request."""
    kept = [message for message in messages if message["role"] not in ("system", "developer")]
    starts = [index for index, message in enumerate(kept) if message["role"] == "user"]
    return kept[starts[-2:][0] :] if starts else kept


def _further(calls: list[Call], turns: Sequence[Turn], tools: ToolRegistry, phrases: Phrases) -> list[Call]:
    """Small models repeat themselves after a result, and a client would run the call again."""
    start = max((index for index, turn in enumerate(turns) if turn.role == "user"), default=0)
    done, reader = [call for turn in turns[start:] for call in turn.calls], Reader(current_tools(tools), phrases)
    return [call for call in calls if call not in done and reader.has_unused_words(turns[start].text, done, call)]
