"""Leaning a model towards the answers that a request's words support.

Each part of an answer has a score in nats, and an unfinished part has the best score that it could still get. A token's
logit is raised by the score of the text that it would make. A model that is sure still has its way.
"""

import functools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from hammer_edge.calls import Call
from hammer_edge.dialects.syntax import Syntax
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.parameters import LIKELY, Guess, Parameter
from hammer_edge.grounding.request import leaves
from hammer_edge.grounding.support import is_rehash
from hammer_edge.grounding.words import Word, neighbours, read_words, same_word

_TOOL_STRENGTH = 1.0
_GUESS_STRENGTH = 8.0
_UNSUPPORTED = -4.0
_REPEATING = -30.0
_UNSAID_NAME = -2.5
_UNSAID = -1.0
_NOT_COPIED = -1.5
_SPARE_WORDS = 1.5
_FOLLOW_UP = 3.0
_CUED = 1.5
_SPARE_VALUE = 1.2
_MOST_SPARE_VALUES = 4
_LOG_ODDS_OF_A_REQUEST = 2.5
_JOINT = re.compile(r"[,;.?!]\s+\w")
_LEAST_TOOL_SCORE = -5.0
# Declining is favoured if the best tool explains less than this share of the request.
_EVEN_COVERAGE = 0.4


class _Offer(NamedTuple):
    """The scores for one parameter: of some values, and of any other."""

    values: list[tuple[Any, float]]
    other: float
    should_copy: bool = False


class Steering:
    def __init__(self, evidence: Evidence, syntax: Syntax) -> None:
        self._evidence, self._syntax = evidence, syntax
        self._lower = evidence.text.lower()
        self._offers: dict[str, dict[str, _Offer]] = {}
        self._later_tools: dict[str, dict[str, float]] = {}

    def __call__(self, answer: bytes | None, ends: bool = False) -> float:
        """The score of the start of an answer, or of a whole one if it `ends`. None stands for declining in prose."""
        syntax = self._syntax
        if answer is None:
            return self.decline_score
        done, call, tail = syntax.parse_partial(answer.decode(errors="ignore"))
        calls = [*done, call] if call else done
        score = sum(self._call_score(own, calls[:index]) for index, own in enumerate(calls))
        if call:
            return score + self._open_argument_score(call, done, tail)
        options = [(syntax.closing, 0.0)] if done else [(syntax.decline or "", self.decline_score)]
        lead = syntax.separator if done else syntax.opening
        # A token that leads on to another call has the separator in it, so one that stops at the bracket ends here.
        if not ends and (tail or not done):
            options += [(lead + syntax.call_start(name), own) for name, own in self._tools_after(done).items()]
        return score + max((own for text, own in options if text.startswith(tail)), default=0.0)

    @functools.cached_property
    def first_tools(self) -> dict[str, float]:
        evidence = self._evidence
        scores = {name: score + self._fit(name) for name, score in evidence.scores(evidence.words).items()}
        for name in scores:
            scores[name] += _FOLLOW_UP * (evidence.knowledge.real_names[name] in evidence.request.last_tools)
        return _below_the_best(scores)

    @functools.cached_property
    def decline_score(self) -> float:
        evidence = self._evidence
        if not evidence.is_comparable or evidence.request.last_tools:
            return 0.0
        best = max(self.first_tools, key=self.first_tools.__getitem__)
        return max(-1.5, 6 * (_EVEN_COVERAGE - evidence.coverage([best], evidence.plan(best))))

    def _fit(self, name: str) -> float:
        """How well the values in the request suit a tool."""
        evidence = self._evidence
        plan = evidence.plan(name)
        fit = 1.5 * any(type(guess.value) in (int, float) for guess in plan)
        given = {guess.key for guess in (*plan, *evidence.recalled(name))}
        for key, parameter in evidence.knowledge.tool(name).parameters.items():
            if parameter.required and parameter.is_judged and key not in given and evidence.is_comparable:
                spare = evidence.leftovers(name, plan, parameter)
                fit -= 3.0 if not spare or parameter.is_number else 0.7 * parameter.is_closed
        return fit

    def _tools_after(self, done: Sequence[Call]) -> dict[str, float]:
        """A further call needs words that the earlier ones have not used."""
        if not done:
            return self.first_tools
        if (key := repr(done)) not in self._later_tools:
            evidence = self._evidence
            taken = [source for call in done for source in evidence.sources(call)]
            spare = functools.reduce(set.intersection, (set(evidence.leftovers(call.name, taken)) for call in done))
            scores = evidence.scores(sorted(spare))
            # Numbers and names that nothing has used are for another call, and so are the words of another tool.
            written = read_words(" ".join(str(leaf) for call in done for leaf in leaves(call.arguments)))
            fresh = [word for word in spare if not any(same_word(word, own) for own in written)]
            values = len({word.text for word in fresh if word.number is not None or self._is_name(word)})
            called = {call.name for call in done}
            strongest = max((score for name, score in scores.items() if name not in called), default=0.0)
            scores |= dict.fromkeys(called, _LOG_ODDS_OF_A_REQUEST + min(values, _MOST_SPARE_VALUES))
            shift = 0.0 if spare or not evidence.is_whole else _UNSUPPORTED
            if _JOINT.search(evidence.text) or not evidence.knowledge.language.joints.isdisjoint(
                word.text for word in evidence.words
            ):
                shift += min(_MOST_SPARE_VALUES, max(_SPARE_VALUE * values, strongest - _LOG_ODDS_OF_A_REQUEST))
            later = {name: score + shift for name, score in _below_the_best(scores).items()}
            # A model that has begun to repeat itself goes on until its tokens run out.
            repeating = {call.name for index, call in enumerate(done) if is_rehash(call, done[:index], evidence)}
            self._later_tools[key] = later | dict.fromkeys(repeating, _REPEATING)
        return self._later_tools[key]

    def _is_name(self, word: Word) -> bool:
        text = self._evidence.text
        return text[word.start].isupper() and text[: word.start].rstrip(" \"'")[-1:] not in ".?!\n"

    def _call_score(self, call: Call, done: Sequence[Call]) -> float:
        score, earlier = self._tools_after(done)[call.name], Call(call.name)
        for key, value in call.arguments.items():
            if offer := self._offers_after(earlier, done).get(key):
                other = offer.other + self._copy_score(offer, value)
                score += max([other, *(own for option, own in offer.values if option == value)])
            earlier = Call(call.name, earlier.arguments | {key: value})
        return score

    def _open_argument_score(self, call: Call, done: Sequence[Call], tail: str) -> float:
        syntax = self._syntax
        # Likewise, a call with no arguments has both of its brackets in one token.
        scores = [0.0] if syntax.call_end.startswith(tail) and (tail or call.arguments) else []
        for key, offer in self._offers_after(call, done).items():
            start = syntax.comma * bool(call.arguments) + syntax.argument_start(key)
            if start.startswith(tail) or tail.startswith(start):
                written = tail[len(start) :]
                scores.append(offer.other + self._copy_score(offer, written.removeprefix(syntax.quote).strip('"')))
                scores += [own for value, own in offer.values if syntax.write_value(value).startswith(written)]
        return max(scores, default=0.0)

    def _copy_score(self, offer: _Offer, value: Any) -> float:
        return _NOT_COPIED * (offer.should_copy and isinstance(value, str) and value.lower() not in self._lower)

    def _offers_after(self, call: Call, done: Sequence[Call]) -> dict[str, _Offer]:
        if (key := repr([call, done])) not in self._offers:
            evidence = self._evidence
            taken = evidence.sources(call)
            used = [source for earlier in done for source in evidence.sources(earlier)]
            self._offers[key] = {
                name: self._offer(call, parameter, taken, used)
                for name, parameter in evidence.knowledge.tool(call.name).parameters.items()
                if name not in call.arguments
            }
        return self._offers[key]

    def _offer(self, call: Call, parameter: Parameter, taken: list[Guess], used: list[Guess]) -> _Offer:
        """`taken` are the words that this call has used, and `used` those of earlier calls, which may be shared."""
        evidence, tool = self._evidence, call.name
        if not parameter.is_judged or not evidence.is_whole:
            return _Offer([], 0.0)
        others = [guess for guess in evidence.plan(tool) if guess.key != parameter.key]
        spare = evidence.leftovers(tool, [*taken, *others], parameter)
        guesses = [
            guess
            for guess in evidence.guesses(tool)
            if guess.key == parameter.key and guess.chance >= LIKELY and not any(map(guess.overlaps, taken))
        ]
        values = [
            (guess.value, 0.0 if any(map(guess.overlaps, used)) else _GUESS_STRENGTH * (guess.chance - 0.45))
            for guess in guesses
        ]
        values += [(guess.value, 0.0) for guess in evidence.recalled(tool) if guess.key == parameter.key]
        best = max((score for _, score in values), default=0.0)
        spare = [word for word in spare if not any(guess.overlaps(word) for guess in guesses if not parameter.is_text)]
        if parameter.is_text:
            is_possible = spare or parameter.required or evidence.request.background
            other = max(best - 1, _SPARE_WORDS * self._is_only_text(tool, spare)) if is_possible else _UNSUPPORTED / 2
            return _Offer(values, other, not parameter.is_formatted and not evidence.request.background)
        if parameter.is_number and any(self._has_unknown_unit(guess, spare) for guess in guesses):
            return _Offer(values, best)  # "2 hours" may be 120 minutes.
        if not values and (parameter.required or evidence.is_cued(tool, parameter)):
            return _Offer([], _CUED * (not parameter.required))
        # Each argument so far that was not said has used up a word.
        if len(spare) <= len(call.arguments.keys() - {source.key for source in taken}) * (not parameter.required):
            return _Offer(values, _UNSUPPORTED)
        if not evidence.is_comparable:
            return _Offer(values, 0.0)
        return _Offer(
            values, _UNSAID_NAME if parameter.is_named else max(_UNSAID * (1 + parameter.is_number), best - 2.5)
        )

    def _is_only_text(self, tool: str, spare: list[Word]) -> bool:
        parameters = self._evidence.knowledge.tool(tool).parameters.values()
        return bool(spare) and sum(parameter.is_text for parameter in parameters) == 1

    def _has_unknown_unit(self, number: Guess, spare: list[Word]) -> bool:
        unit = neighbours(self._evidence.words, number.start, number.end)[1]
        return any(word.stem == unit for word in spare)


def _below_the_best(scores: dict[str, float]) -> dict[str, float]:
    best = max(scores.values())
    return {name: max(_LEAST_TOOL_SCORE, _TOOL_STRENGTH * (score - best)) for name, score in scores.items()}
