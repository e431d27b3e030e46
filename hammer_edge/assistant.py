"""A conversation: deciding, asking back, running calls, and finding the words to say."""

import copy
import functools
import os
import threading
from collections.abc import Callable, Mapping
from typing import Any

from hammer_edge.calls import Call, Reply, Result
from hammer_edge.conversation.answering import Answer
from hammer_edge.conversation.calendar import calendar_for
from hammer_edge.conversation.confirming import Confirmation
from hammer_edge.conversation.history import History, result_messages, user_message
from hammer_edge.conversation.language import language_of_turn
from hammer_edge.conversation.moments import read_clock, without_clock
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.conversation.planner import Planner
from hammer_edge.conversation.plans import Plan
from hammer_edge.conversation.questions import question_for
from hammer_edge.conversation.reading import Reader
from hammer_edge.conversation.timing import with_times_in_words
from hammer_edge.dialects.messages import request_turn
from hammer_edge.errors import InputError
from hammer_edge.locks import fork_safe_lock
from hammer_edge.model import Model, Names
from hammer_edge.text.languages import Language, language_for
from hammer_edge.threads import in_thread
from hammer_edge.tools.dispatch import Veto
from hammer_edge.tools.registry import Tools, as_registry, current_examples, current_tools

Dispatch = Callable[[list[Call]], list[Result]]

# How far from the threshold towards certainty a call must be to run unasked.
_DOUBTFUL_SHARE = 0.25
_SLOW_TO_READ = 2_000  # Characters, which is far more than anyone says at once.


class Assistant:
    """One person's conversation. Any number of assistants may share a model and tools.

    Args:
        language: Of the stock phrases, dates and times. Defaults to the context's, or else to the one spoken.
        phrases: Replacements for stock phrases.
        confirm_below: A call of lower confidence is read back first. Defaults to a little above the threshold.
        max_steps: With more than 1, results are fed back to the model, which may then make further calls.
        history_turns: How many turns the model is reminded of.
        history_seconds: After this long a silence, they are forgotten, and so is an open question.
        handler_timeout: As `timeout` for `dispatch`.

    `names`, `min_confidence` and `grounding` are as for `Model.decide`, and `veto` as for `dispatch`.
    """

    def __init__(
        self,
        model: Model,
        tools: Tools,
        *,
        language: str | None = None,
        phrases: Mapping[str, str] | None = None,
        confirm_below: float | None = None,
        max_steps: int = 1,
        history_turns: int = 2,
        history_seconds: float = 120.0,
        handler_timeout: float | None = None,
        veto: Veto | None = None,
        names: Names = "original",
        min_confidence: float | None = None,
        grounding: bool = True,
    ) -> None:
        if not (isinstance(max_steps, int) and isinstance(history_turns, int)) or max_steps < 1 or history_turns < 0:
            raise InputError("max_steps must be a whole number of at least 1, and history_turns one of at least 0.")
        if isinstance(model, str | os.PathLike):
            raise InputError(f"Assistant takes a loaded model, not a path. Pass hammer_edge.load({str(model)!r}).")
        threshold = model.threshold(min_confidence, grounding=grounding)
        doubtful = threshold + _DOUBTFUL_SHARE * (1 - threshold)
        self._confirm_below = doubtful if confirm_below is None else model.threshold(confirm_below)
        self._model, self._tools, self._max_steps = model, as_registry(tools), max_steps
        self._language, self._phrases = language, dict(phrases or {})
        Phrases(language_for(language, ()), self._phrases)  # A misspelt key is an error now, not at the first turn.
        self._deciding: dict[str, Any] = {"names": names, "min_confidence": min_confidence, "grounding": grounding}
        self._dispatching: dict[str, Any] = {"veto": veto, "timeout": handler_timeout, "confirmed": True}
        self._history, self._keeps_turns = History(history_turns, history_seconds), history_turns > 0
        self._waiting: list[Plan] = []
        self._last: list[Plan] = []
        self._heard_language: Language | None = None
        self._lock = fork_safe_lock()

    def ask(
        self, text: str, *, context: Mapping[str, Any] | None = None, cancel: threading.Event | None = None
    ) -> Reply:
        """Take one turn. `context["time"]` is the clock; once `cancel` is set, no further call is run."""
        return self._take_turn(text, context, cancel, functools.partial(self._tools.dispatch, **self._dispatching))

    async def aask(self, text: str, *, context: Mapping[str, Any] | None = None) -> Reply:
        """`ask` for async code. Async handlers run in the caller's loop, and cancelling the task cancels the turn."""
        import asyncio

        loop, cancel = asyncio.get_running_loop(), threading.Event()

        def dispatch(calls: list[Call]) -> list[Result]:
            return asyncio.run_coroutine_threadsafe(self._tools.adispatch(calls, **self._dispatching), loop).result()

        try:
            return await asyncio.wrap_future(in_thread(lambda: self._take_turn(text, context, cancel, dispatch)))
        finally:
            cancel.set()

    def prepare(self) -> None:
        """Compute or fetch the tools' prefix now, so that the first turn does not wait for it."""
        self._model.prepare(self._planner("", {}, None).shown, names=self._deciding["names"])

    def reset(self) -> None:
        """Forget what was said, and any open question."""
        with self._lock:
            self._history.clear()
            self._waiting, self._last, self._heard_language = [], [], None

    def _take_turn(
        self, text: str, context: Mapping[str, Any] | None, cancel: threading.Event | None, dispatch: Dispatch
    ) -> Reply:
        request_turn(text, context)
        if len(text) > _SLOW_TO_READ:
            self._model.prompt(text, ())  # Refuses what is too long for the model, before its words are read.
        with self._lock:
            if self._history.is_expired:
                self.reset()
            planner = self._planner(text, context or {}, cancel)
            plans = self._plans(planner, text.strip())
            results: list[Result] = []
            messages, ran = [user_message(plans[0].request if plans else text)], []
            for step in range(1, self._max_steps + 1):
                self._waiting, before = [plan for plan in plans if not plan.is_ready], len(results)
                for plan in plans:
                    if plan.is_ready and not (cancel and cancel.is_set()):
                        results += dispatch([plan.call])
                        ran.append(plan)
                messages += result_messages(results[before:]) if results[before:] else []
                if step == self._max_steps or self._waiting or not results[before:]:
                    break
                plans = planner.further(plans[0].request, [result.call for result in results], messages)
            if cancel and cancel.is_set():
                self._waiting, planner.reason = [], "truncated"
            self._history.add(messages if results else [])
            self._last = (ran or self._last) if self._keeps_turns else []
            return self._reply(planner, results, bool(ran), text)

    def _plans(self, planner: Planner, text: str) -> list[Plan]:
        """What a turn makes of the open question, or else of its own."""
        waiting = self._still_possible(planner)
        self._waiting = []
        if not waiting:
            return planner.request(text, self._last, self._history.messages())
        plan, *later = waiting
        return (Answer if plan.missing else Confirmation)(planner, plan, text).take(later) if text else waiting

    def _still_possible(self, planner: Planner) -> list[Plan]:
        """A tool may have gone or changed since the last turn."""
        tools = planner.reader.tools

        def is_there(plan: Plan) -> bool:
            return plan.tool.name in tools and tools[plan.tool.name].description == plan.tool.description

        # The answer is to the first call's question, and must never pass to the call behind it.
        waiting = self._waiting if all(map(is_there, self._waiting[:1])) else []
        self._waiting, self._last = list(filter(is_there, waiting)), list(filter(is_there, self._last))
        for plan in (*self._waiting, *self._last):
            plan.tool = tools[plan.tool.name]
        return self._waiting

    def _reply(self, planner: Planner, results: list[Result], has_run: bool, text: str) -> Reply:
        phrases, waiting, remarks = planner.phrases, self._waiting, planner.remarks
        question = question_for(waiting[0], phrases) if waiting else None
        said = [phrases.result(planner.reader.tools.get(result.call.name), result, text) for result in results]
        reason = None if results or planner.is_called_off else planner.reason or "no_match"
        if waiting and not results:
            reason = "missing_argument" if waiting[0].missing else None
        if not (remarks or has_run or question):
            remarks = [phrases.say("no_match" if reason == "no_match" else "unsure")]
        parts = dict.fromkeys([*said, *remarks, question])
        calls, pending = [result.call for result in results], [plan.pending for plan in waiting]
        return Reply(" ".join(filter(None, parts)), calls, results, question, pending, reason)

    def _planner(self, text: str, context: Mapping[str, Any], cancel: threading.Event | None) -> Planner:
        now, facts = functools.partial(read_clock, context), without_clock(context)
        tools, stated = current_tools(self._tools), facts.pop("language", None)
        if code := self._language or stated:
            self._heard_language = language_for(code, ())
        elif not (self._waiting and self._heard_language):  # An answer is too short to tell a language by.
            self._heard_language = language_of_turn(text, tools, self._heard_language)
        language = self._heard_language
        calendar, phrases = calendar_for(language), Phrases(language, self._phrases, now, code and str(code))
        shown = with_times_in_words(tools, current_examples(self._tools), calendar)
        decide = functools.partial(self._model.decide, cancel=cancel, **self._deciding)
        reader, is_grounded = Reader(tools, phrases), self._deciding["grounding"]
        return Planner(decide, shown, reader, phrases, calendar, now, facts, self._confirm_below, is_grounded)


def take_turn(
    assistant: Assistant, text: Any, context: Mapping[str, Any], cancel: threading.Event, dispatch: Dispatch
) -> Reply:
    """`ask` for a server that runs calls its own way. `dispatch` gives no result for one that others will report on."""
    return assistant._take_turn(text, context, cancel, dispatch)


def rehearse_turn(assistant: Assistant, text: str, context: Mapping[str, Any]) -> Reply:
    """The calls and the question that `ask` would come to. Nothing is run, and the conversation stays as it is."""
    with assistant._lock:
        understudy, plans = copy.copy(assistant), (assistant._waiting, assistant._last)
        shared = {id(plan.tool): plan.tool for own in plans for plan in own}
        understudy._waiting, understudy._last = copy.deepcopy(plans, shared)
        understudy._history, understudy._max_steps = copy.deepcopy(assistant._history), 1
        return understudy._take_turn(text, context, None, lambda calls: [Result(own, error="not run") for own in calls])
