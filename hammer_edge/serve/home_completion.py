"""Chat requests that come from Home Assistant with its own tools. Any other request is answered as usual."""

import json
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from jinja2 import TemplateError

from hammer_edge.calls import Call
from hammer_edge.dialects.messages import Turn
from hammer_edge.home_assistant.dialogue import Answer, Butler, Memory
from hammer_edge.home_assistant.link import HomeLink
from hammer_edge.home_assistant.llm_api import AssistApi, Returned, read_result
from hammer_edge.home_assistant.steps import PhrasesFor, Situation
from hammer_edge.recent import Recent
from hammer_edge.serve.chat_request import ChatRequest
from hammer_edge.serve.completion import Completer, Completion

_TURNS_KEPT = 256
_SAMPLE = 500  # Characters that are enough to tell a language.


class HomeCompleter(Completer):
    """The rest of the arguments are those of `Completer`."""

    def __init__(self, butler: Butler, phrases_for: PhrasesFor, link: HomeLink | None, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._butler, self._phrases_for, self._link = butler, phrases_for, link
        # HTTP has no conversations, so each answer is filed under all that the user had said by then.
        self._answers = Recent(_TURNS_KEPT)

    def complete(self, request: ChatRequest, on_text: Callable[[str], object], cancel: threading.Event) -> Completion:
        turns = request.turns
        prompt = "\n".join(turn.text for turn in turns if turn.role == "system")
        api = AssistApi(request.tools or (), prompt, self._link.home if self._link else None)
        said = [turn.text for turn in turns if turn.role == "user"]
        if not (api.is_in_use and said) or request.tool_choice != "auto" or request.answer_schema is not None:
            return super().complete(request, on_text, cancel)
        situation = Situation(api.home, api.here, self._phrases_for(None, [text[:_SAMPLE] for text in said[-3:]]))
        filed, earlier = (self._filed(situation, own) for own in (said, said[:-1]))
        rounds = _rounds(turns)
        if not rounds:
            memory = earlier[0].memory if earlier and _was_heard(earlier[0], turns) else Memory()
            filed[:] = [self._butler.answer(said[-1], situation, memory, cancel)]
        elif filed and filed[0].replan and all(own.is_lookup for own in rounds[-1]):
            filed[:] = [filed[0].replan(replace(situation, home=api.home_after(rounds[-1])))]
        if not filed or (filed[0].is_off_topic and (self._model.can_write or api.other_tools)):
            return super().complete(replace(request, tools=api.other_tools), on_text, cancel)
        calls, text = _next_move(filed[0], rounds, api, situation)
        completion = Completion(calls=calls, confirmations=[None] * len(calls))
        # The model never sees the system prompt, which is slow even to count in a large home.
        completion.prompt_tokens = max(1, self._model.count_tokens(said[-1]))
        if not calls:
            self._add_words(completion, text, turns, request.max_tokens or len(text.encode()) + 1)
            on_text(completion.text)
        return completion

    def _filed(self, situation: Situation, said: Sequence[str]) -> list[Answer]:
        """A place for one answer."""
        return self._answers.get(hash((situation.here, *said)), list)


def _next_move(
    answer: Answer, rounds: Sequence[Sequence[Returned]], api: AssistApi, situation: Situation
) -> tuple[list[Call], str]:
    """The calls to make, or else the words to say: lookups come first, then the deeds, and then a report."""
    if not rounds and (lookups := api.lookups_for(answer, situation)):
        return lookups, ""
    if deeds := [own for returned in rounds for own in returned if not own.is_lookup]:
        try:
            return api.calls_after(rounds[-1]), api.words_after(answer, deeds, situation)
        except (LookupError, TemplateError, TypeError, ValueError):  # A result is not in Home Assistant's shape.
            return [], situation.phrases.say("failed")
    calls = api.calls_for(answer)
    return ([], situation.say("nothing_can")) if calls is None else (calls, answer.text)


def _was_heard(answer: Answer, turns: Sequence[Turn]) -> bool:
    """A yes counts only if this client was asked the question, and not another that began with the same words."""
    return not answer.is_question or (len(turns) > 1 and turns[-2].text.strip() == answer.text)


def _rounds(turns: Sequence[Turn]) -> list[list[Returned]]:
    """Each batch of calls since the user last spoke, with its results."""
    start = max(place for place, turn in enumerate(turns) if turn.role == "user")
    rounds = []
    for place in range(start, len(turns)):
        if calls := turns[place].calls:
            texts = [turn.text for turn in turns[place + 1 : place + 1 + len(calls)] if turn.role == "tool"]
            texts += [""] * (len(calls) - len(texts))
            rounds.append([Returned(call, read_result(_json(text))) for call, text in zip(calls, texts, strict=True)])
    return rounds


def _json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
