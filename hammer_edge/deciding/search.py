"""Looking for the answer with the best score: the model's log probability and the request's evidence together.

The model first writes its own answer. Code then proposes rivals: edits of it, the other tools, and no call. The model's
choices so far bound each rival's probability, so only a rival that could still win costs a pass.
"""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hammer_edge.calls import Call
from hammer_edge.deciding.decoder import Decoder, Node, Options
from hammer_edge.deciding.drafts import Draft
from hammer_edge.deciding.edits import edits_of
from hammer_edge.deciding.guesses import Guesses
from hammer_edge.deciding.policy import Policy
from hammer_edge.deciding.tool_set import Prepared
from hammer_edge.engine.engine import Engine, Tokens, Usage
from hammer_edge.grounding.alignment import Answer
from hammer_edge.grounding.features import features_of
from hammer_edge.grounding.mending import mend
from hammer_edge.grounding.parameters import Parameter
from hammer_edge.grounding.scorer import MODEL

# Words cannot tell an order from a remark, so a refusal with this probability stands. Less sure ones are often wrong.
_FIRM_REFUSAL = 0.9
_MODELS_FAVOURITES = 4  # The tools that are weighed beside those that the words suggest.
_WORTH_EDITING = 4.0  # An answer further than this behind the best is seldom one edit from winning.
# A value is running on when it is this much longer than all that it could be copied from. Lists repeat their keys.
_SPARE_CHARACTERS, _ROOM_FOR_A_LIST = 40, 8


class Settings(NamedTuple):
    tool_choice: str = "auto"
    parallel_calls: bool = True
    grounding: bool = True
    max_tokens: int = 512
    pass_cost: float = 0.0


@dataclass
class Rival:
    """`written` are calls as the model has them, and `answer` is the same after mending.

    Until the model has scored it, `leaf` is None and `model_score` is an upper bound. If it `is_open`, its `text` ends
    at a tool's name: the model is to write the arguments, and those in `written` are a guess.
    """

    written: list[Call]
    text: bytes
    answer: Answer
    features: dict[str, float]
    evidence_score: float
    model_score: float
    is_open: bool = False
    leaf: Node | None = None


class Search:
    """After `run`, `scored` starts with the model's own answer, and is empty if that was cut off."""

    def __init__(self, prepared: Prepared, policy: Policy, settings: Settings, context_length: int) -> None:
        self.policy, self.settings, self.evidence = policy, settings, prepared.evidence
        self.may_withhold, self.view = settings.tool_choice == "auto", prepared.tool_set.view
        self._prompt, self._syntax = prepared.prompt, prepared.tool_set.syntax
        self._guide = prepared.tool_set.guide(settings.tool_choice, settings.parallel_calls)
        self._room = min(settings.max_tokens, context_length - len(prepared.prompt.ids))
        self.guesses = Guesses(self.evidence, policy.scorer, self._syntax.taught)
        self.is_needed = self._guide is not None and not (prepared.is_empty and self.may_withhold)
        self.scored: list[Rival] = []
        self.waiting: list[Rival] = []
        self.known: dict[Tokens, Options] = {}  # What the model has given so far, by the tokens of the answer.
        self._proposed: set[bytes] = set()
        self._signal = ""

    def run(self, engine: Engine, usage: Usage) -> None:
        assert self._guide
        engine.usage = usage
        engine.begin(self._prompt.prefix, self._prompt.tail)
        cost = self.settings.pass_cost
        draft = Draft(self.guesses, self._guide, self._syntax, cost) if cost else None
        self._decoder = Decoder(engine, self._prompt.ids, self._guide, self._room, draft, self.known)
        latest = self._score(b"", is_whole=False)
        is_judged = self.settings.grounding and self.evidence.request.is_whole
        if latest is None or not is_judged or self._decoder.best_untaken < -self.policy.reach:
            return
        if not latest.written and latest.model_score > math.log(_FIRM_REFUSAL):
            return
        # A rival must open as the model's own answer did, or it would lose on its first token.
        self._signal = self._syntax.signal * latest.text.startswith(self._syntax.signal.encode())
        self._propose([])
        self._propose_tools([])
        for _ in range(self.policy.most_rivals):
            if latest and self.score(latest) >= self._score_to_beat() - _WORTH_EDITING:
                self._propose_around(latest.answer)
            if (rival := self._most_promising()) is None:
                return
            latest = self._score(rival.text, not rival.is_open)

    def score(self, rival: Rival) -> float:
        return rival.evidence_score + self.policy.scorer.choice[MODEL] * rival.model_score

    def best(self) -> Rival | None:
        """Of the answers that the model has scored, and that keep the rules which the grammar cannot hold."""
        ranked = sorted(self.scored, key=self.score, reverse=True)
        return next((own for own in ranked if all(map(self.view.receive, own.answer.calls))), None)

    def _score_to_beat(self) -> float:
        return self.score(best) if (best := self.best()) else float("-inf")

    def _most_promising(self) -> Rival | None:
        """Bounds only fall as the model is asked more, so just the leader's needs bringing up to date."""
        best, to_beat = self.best(), self._score_to_beat()
        while self.waiting:
            # One that would do the same as the best answer need not be tried.
            others = (
                own for own in self.waiting if own.is_open or not best or own.answer.identity != best.answer.identity
            )
            if (rival := max(others, key=self.score, default=None)) is None or self.score(rival) <= to_beat:
                break
            bound = self._decoder.bound(rival.text, not rival.is_open)
            if bound < rival.model_score:
                rival.model_score = bound
                continue
            self.waiting = [own for own in self.waiting if own is not rival]
            if self._decoder.guide.accepts(rival.text):
                return rival
        return None

    def _score(self, text: bytes, is_whole: bool) -> Rival | None:
        """Have the model score an answer, or finish one. None if it ran out of tokens."""
        may_cut = self.settings.grounding and self.may_withhold
        leaf = self._decoder.write(text, is_whole, self._runs_on if may_cut else None)
        text = leaf.cursor.text
        if leaf.cursor.is_valid:
            written = self._syntax.parse(text.decode()) if text else []
        elif may_cut and not leaf.cursor.finished and self._runs_on(text):
            written = self._cut_short(text)
        else:
            return None
        self._proposed.add(text)
        self.waiting = [own for own in self.waiting if own.text != text]
        self.scored.append(self._rival(written, text, leaf.score))
        self.scored[-1].leaf = leaf
        return self.scored[-1]

    def _rival(self, written: list[Call], text: bytes, model_score: float) -> Rival:
        if not self.settings.grounding:
            return Rival(written, text, Answer(written, self.evidence), {}, 0.0, model_score)
        answer = mend(written, self.evidence, self.may_withhold)
        features = features_of(answer)
        return Rival(written, text, answer, features, self.policy.scorer.score(features), model_score)

    def _propose_around(self, answer: Answer) -> None:
        for calls in edits_of(answer, self.guesses):
            self._propose(calls)
        if answer.calls and len(self.evidence.request.clauses) > 1:
            self._propose_tools(answer.calls)

    def _propose_tools(self, done: list[Call]) -> None:
        """Each likely tool as the next call, after those that are `done`."""
        syntax = self._syntax
        lead = syntax.write(done).removesuffix(syntax.closing) + syntax.separator if done else syntax.opening
        starts = {name: (self._signal + lead + syntax.call_start(name)).encode() for name in self.evidence.tools}
        if done:
            names = self.guesses.tools(Answer(done, self.evidence).spare())
        else:
            names = sorted(starts, key=lambda name: -self._decoder.bound(starts[name], False))[:_MODELS_FAVOURITES]
            names += [name for _, name in self.guesses.ranked]
        for name in names:
            if not any(own.text.startswith(starts[name]) for own in self.scored):
                guess = functools.partial(self._guessed, name, done)
                self._add(starts[name], guess, is_open=True)

    def _guessed(self, name: str, done: list[Call]) -> list[Call]:
        return [*done, self.guesses.as_call(name, self.guesses.best(name, done)[1])]

    def _propose(self, calls: list[Call]) -> None:
        is_prose = not calls and self._decoder.guide.may_leave
        if self.may_withhold or (calls and not any(... in call.arguments.values() for call in calls)):
            text = "" if is_prose else self._signal + self._syntax.write(calls)
            self._add(text.encode(errors="replace"), lambda: calls)

    def _add(self, text: bytes, calls: Callable[[], list[Call]], is_open: bool = False) -> None:
        if text not in self._proposed:
            self._proposed.add(text)
            bound = self._decoder.bound(text, not is_open)
            if bound >= self.scored[0].model_score - self.policy.reach:
                self.waiting.append(self._rival(calls(), text, bound))
                self.waiting[-1].is_open = is_open

    def _runs_on(self, text: bytes) -> bool:
        """A small model that has begun to repeat itself, or to make a value up, goes on until its tokens run out."""
        done, call, tail = self._syntax.parse_partial(text.decode(errors="ignore"))
        request, parameter = self.evidence.request, self._being_written(call, tail)
        if parameter is None or not parameter.is_judged or not request.is_whole:
            return any(own in done[:index] for index, own in enumerate(done))
        longest = len(request.text) + len(request.background) + len(parameter.key) + _SPARE_CHARACTERS
        is_single = (parameter.is_text or parameter.is_number) and not parameter.is_list
        return len(tail) > longest * (1 if is_single else _ROOM_FOR_A_LIST)

    def _cut_short(self, text: bytes) -> list[Call]:
        """The value that ran on was not given, and nor were the required ones that had yet to come."""
        done, call, tail = self._syntax.parse_partial(text.decode(errors="ignore"))
        if call is None or self._being_written(call, tail) is None:
            return done
        lacking = self.guesses.as_call(call.name, []).arguments
        return [*done, Call(call.name, lacking | call.arguments)]

    def _being_written(self, call: Call | None, tail: str) -> Parameter | None:
        parameters = self.evidence.tools[call.name].parameters if call else {}
        tail = tail.removeprefix(self._syntax.comma)
        return next((own for key, own in parameters.items() if tail.startswith(self._syntax.argument_start(key))), None)
