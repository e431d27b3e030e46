"""Leaning a model towards the answers that a request's words support.

Each part of an answer has a score in nats, and an unfinished part has the best score that it could still get. A token's
logit is raised by the score of the text that it would make. A model that is sure still has its way.
"""

import functools
import re
from collections.abc import Sequence
from typing import Any

from hammer_edge.calls import Call
from hammer_edge.dialects.syntax import Syntax
from hammer_edge.grounding.evidence import Evidence
from hammer_edge.grounding.offers import UNSUPPORTED, Offer, Value, offer_for
from hammer_edge.grounding.parameters import PLAIN, Guess, Parameter
from hammer_edge.grounding.request import leaves
from hammer_edge.grounding.support import is_rehash
from hammer_edge.grounding.words import Word, read_words, same_word

_REACH, _GENTLE_REACH = 14.0, 5.0
_TOOL_STRENGTH = 1.0
_REPEATING = -30.0
_NOT_COPIED = -1.5
_FOLLOW_UP = 3.0
_SPARE_VALUE = 1.2
_MOST_SPARE_VALUES = 4
_LOG_ODDS_OF_A_REQUEST = 2.5
_JOINT = re.compile(r"[,;.?!]\s+\w")
_LEAST_TOOL_SCORE = -5.0
# Declining is favoured if the best tool explains less than this share of the request.
_EVEN_COVERAGE = 0.4
_NAMED = -0.5
_LEAST_REFUSAL = -2.5


class Steering:
    """If it `is_gentle`, it only settles what the model hesitates over."""

    def __init__(self, evidence: Evidence, syntax: Syntax, is_gentle: bool) -> None:
        self.reach = _GENTLE_REACH if is_gentle else _REACH
        self._evidence, self._syntax = evidence, syntax
        self._lower = evidence.text.lower()
        self._offers: dict[str, dict[str, Offer]] = {}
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
        tool = evidence.knowledge.tool(best)
        score = max(-1.5, 6 * (_EVEN_COVERAGE - evidence.coverage([best], evidence.plan(best))))
        # Once a tool is named, words that nothing explains may well be its free text.
        is_named = any(word.stem in tool.own_name for word in evidence.telling)
        if is_named and any(own.is_text for own in tool.parameters.values()):
            score = min(score, _NAMED)
        return score + max(_LEAST_REFUSAL, evidence.refusal_odds(best))

    def _fit(self, name: str) -> float:
        """How well the values in the request suit a tool."""
        evidence = self._evidence
        parameters = evidence.knowledge.tool(name).parameters
        if not any(own.required or own.is_number for own in parameters.values()):
            return 0.0  # Without training its tagger.
        plan = evidence.plan(name)
        fit = 1.5 * any(type(guess.value) in (int, float) or _is_wanted_choice(guess, parameters) for guess in plan)
        given = {guess.key for guess in (*plan, *evidence.recalled(name))}
        for key, parameter in parameters.items():
            if parameter.required and parameter.is_judged and key not in given and evidence.is_comparable:
                spare = evidence.leftovers(name, plan, parameter)
                # Where a description has words for some numbers, a spare word may be another for one of them.
                needs_number = parameter.is_number and not parameter.named_numbers
                fit -= 3.0 if not spare or needs_number else 0.7 * (parameter.is_closed or parameter.is_number)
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
            shift = 0.0 if spare or not evidence.is_whole else UNSUPPORTED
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
                score += max([other, *(own for own, guess in offer.values if guess.value == value)])
            earlier = Call(call.name, earlier.arguments | {key: value})
        return score

    def _open_argument_score(self, call: Call, done: Sequence[Call], tail: str) -> float:
        syntax = self._syntax
        # Likewise, a call with no arguments has both of its brackets in one token.
        scores = [0.0] if syntax.call_end.startswith(tail) and (tail or call.arguments) else []
        offers = self._offers_after(call, done)
        gains = sorted(
            (own for offer in offers.values() for own in offer.values if own.score > 0), key=lambda own: -own.score
        )
        for key, offer in offers.items():
            start = syntax.comma * bool(call.arguments) + syntax.argument_start(key)
            if start.startswith(tail) or tail.startswith(start):
                written = tail[len(start) :]
                other = offer.other + self._copy_score(offer, written.removeprefix(syntax.quote).strip('"'))
                scores.append(other + _gain_after(Guess(0, key, None, 0, 0), gains))
                scores += [
                    own + _gain_after(guess, gains)
                    for own, guess in offer.values
                    if _leads_to(syntax.write_value(guess.value), written, offer.should_copy)
                ]
        return max(scores, default=0.0)

    def _copy_score(self, offer: Offer, value: Any) -> float:
        return _NOT_COPIED * (offer.should_copy and isinstance(value, str) and value.lower() not in self._lower)

    def _offers_after(self, call: Call, done: Sequence[Call]) -> dict[str, Offer]:
        if (key := repr([call, done])) not in self._offers:
            evidence = self._evidence
            taken = evidence.sources(call)
            used = [source for earlier in done for source in evidence.sources(earlier)]
            self._offers[key] = {
                name: offer_for(evidence, call, parameter, taken, used)
                for name, parameter in evidence.knowledge.tool(call.name).parameters.items()
                if name not in call.arguments
            }
        return self._offers[key]


def _is_wanted_choice(guess: Guess, parameters: dict[str, Parameter]) -> bool:
    """A name says little about the tool, and a small word such as "on" may be there for another reason."""
    parameter = parameters[guess.key]
    return parameter.required and parameter.is_closed and not parameter.is_named and guess.chance > PLAIN


def _gain_after(chosen: Guess, gains: Sequence[Value]) -> float:
    """What the other arguments could still earn. Without it, cutting a value short to reach the next would pay."""
    taken, total = [chosen], 0.0
    for score, guess in gains:
        if not any(guess.key == own.key or guess.overlaps(own) for own in taken):
            taken.append(guess)
            total += score
    return total


def _leads_to(whole: str, written: str, is_free_text: bool) -> bool:
    """In free text a space by itself comes before a digit, and leaves a model unable to write a word."""
    is_dead_end = is_free_text and written.endswith(" ") and re.match("[A-Za-z]", whole[len(written) :])
    return whole.startswith(written) and not is_dead_end


def _below_the_best(scores: dict[str, float]) -> dict[str, float]:
    best = max(scores.values())
    return {name: max(_LEAST_TOOL_SCORE, _TOOL_STRENGTH * (score - best)) for name, score in scores.items()}
