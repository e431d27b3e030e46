"""Having a chat model put calls into words, and keeping the requests that really say them."""

import itertools
import json
import random
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

from hammer_edge.authoring import lessons
from hammer_edge.authoring.checking import Checker
from hammer_edge.authoring.parameters import Parameter
from hammer_edge.authoring.sampling import CallSampler
from hammer_edge.calls import Call
from hammer_edge.text.words import read_words
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool

# Given messages and a seed, a chat model's answer.
Writer = Callable[[list[dict[str, str]], int], str]

_POOL, _ENOUGH, _MOST_TRIES = 6, 4, 5
_MOST_CHOICES_ASKED = 12
_ENOUGH_TEXTS = 8


class CaseWriter:
    def __init__(self, tools: Sequence[Tool], write: Writer, seed: int) -> None:
        self._tools, self._write, self._seed = {tool.name: tool for tool in tools}, write, seed
        self._checker = Checker(tools)
        self._texts: dict[tuple[str, str], list[str]] = {}
        self.dropped = 0

    def cases_for(self, tool: Tool, calls: int) -> Iterator[dict[str, Any]]:
        """For `calls` random calls, and then up to as many again for what too few of the kept requests show."""
        rng, shown, tried = random.Random(f"{self._seed} {tool.name}"), Counter[Hashable](), Counter[Hashable]()
        pool = CallSampler(tool, self._texts_for, rng).calls(calls * _POOL)
        parameters = self._checker.parameters[tool.name]
        for call in list(pool[:calls]):
            for key in (key for key in call.arguments if key in parameters):
                pool += [Call(call.name, call.arguments | {key: own}) for own in parameters[key].named_numbers.values()]

        def need(call: Call) -> float:
            lacking = (own for own in _features(call, parameters) if shown[own] < _ENOUGH and tried[own] < _MOST_TRIES)
            return sum(1 / (1 + shown[own] + tried[own]) for own in lacking) / (1 + len(call.arguments))

        doubtful = []
        for index in range(2 * calls if pool else 0):
            call = pool.pop(0 if index < calls // 2 + 1 else pool.index(max(pool, key=need)))
            if not pool or (index >= calls and not need(call)):
                break
            tried.update(_features(call, parameters))
            details = "; ".join(_detail(key, value, parameters.get(key)) for key, value in call.arguments.items())
            for query in self._ask(lessons.PHRASING, f"Task: {self._task(call)}\nDetails: {details or 'none'}", rng):
                if (held := self._checker.call_in(query, call)) is None:
                    self.dropped += 1
                elif self._checker.to_read_back(query, held):
                    doubtful.append((query, held))
                else:
                    shown.update(_features(held, parameters))
                    yield {"query": query, "calls": [vars(held)]}
        # Asked together, so that a local model keeps one lesson in its cache.
        for query, call in doubtful:
            settings = self._checker.to_read_back(query, call)
            if all(self._reads_back(query, own, call.arguments[own.key], rng) for own in settings):
                yield {"query": query, "calls": [vars(call)]}
            else:
                self.dropped += 1

    def refusals(self, count: int) -> list[dict[str, Any]]:
        """Stock requests on other topics, in the tools' language."""
        language = self._checker.language
        parameters = (own for by_key in self._checker.parameters.values() for own in by_key.values())
        details = " ".join(text for own in parameters for text in (own.spoken, own.description, *own.choices))
        stems = language.stems(details).union(*self._checker.topics.values())
        unrelated = [
            text
            for text in language.off_topic
            if not any(word.stem in stems for word in read_words(text, language) if not word.is_common)
        ]
        return [
            {"query": text, "calls": []}
            for text in random.Random(self._seed).sample(unrelated, min(count, len(unrelated)))
        ]

    def _reads_back(self, query: str, parameter: Parameter, value: Any, rng: random.Random) -> bool:
        if parameter.is_boolean:
            subject, choices = _subject(parameter.key, parameter), ["yes", "no"]
        else:
            subject, choices = parameter.spoken, parameter.choices[:_MOST_CHOICES_ASKED]
        answers = self._ask(lessons.CHECKING, f"Request: {query}\nChoices for {subject}: {', '.join(choices)}", rng)
        return [line.lower().rstrip(".") for line in answers] == [_worded(value).lower()]

    def _task(self, call: Call) -> str:
        """By the tool's name, if its description lists some choices but not the call's, which misleads a model."""
        tool = self._tools[call.name]
        words, is_misleading = read_words(tool.description), False
        for key, own in self._checker.parameters[call.name].items():
            listed = [said.value for said in own.mentions(words)]
            is_misleading |= len(listed) > 1 and key in call.arguments and call.arguments[key] not in listed
        return " ".join(name_words(tool.name) if is_misleading or not tool.description else tool.description.split())

    def _texts_for(self, tool: Tool, key: str, description: str) -> list[str]:
        if (tool.name, key) not in self._texts:
            question = f"Task: {self._task(Call(tool.name))}\nDetail: {' '.join(name_words(key))} ({description})"
            rng, stems = random.Random(f"{self._seed} {tool.name} {key}"), self._checker.language.stems
            stating = self._checker.topics[tool.name] | stems(" ".join(name_words(key)))
            short: list[str] = []
            for _ in range(_MOST_TRIES):
                answers = self._ask(lessons.VALUES, f"{question}\n{lessons.HOW_MANY}", rng)
                short += [text.rstrip(".") for text in answers if len(text.split()) <= 4]
                # A value made of the tool's own words would be found in every request.
                fresh = [text for text in short if not stems(text) & stating]
                if len(fresh) >= _ENOUGH_TEXTS:
                    break
            self._texts[tool.name, key] = list(dict.fromkeys(fresh or short))
        return self._texts[tool.name, key]

    def _ask(self, lesson: Sequence[str], question: str, rng: random.Random) -> list[str]:
        roles = ["system", *["user", "assistant"] * len(lesson)]
        messages = [{"role": role, "content": text} for role, text in zip(roles, [*lesson, question], strict=False)]
        lines = self._write(messages, rng.getrandbits(31)).splitlines()
        # Chat models number their lists and quote their lines, however they are asked.
        cleaned = (re.sub(r"^\s*(?:\d+[.)]|[-*•])\s+", "", line).strip().strip('"“”') for line in lines)
        return list(dict.fromkeys(line for line in cleaned if line and not line.endswith(":")))


def _features(call: Call, parameters: Mapping[str, Parameter]) -> list[Hashable]:
    """What a model could learn from a call: each key, each pair of keys, and each value that must be inferred."""
    found: list[Hashable] = [*call.arguments, *itertools.combinations(sorted(call.arguments), 2)]
    for key, value in call.arguments.items():
        own = parameters.get(key)
        if own and (own.is_setting or value in own.named_numbers.values()):
            found.append((key, json.dumps(value)))
    return found


def _detail(key: str, value: Any, parameter: Parameter | None) -> str:
    """A number that its description has a word for goes by that word."""
    words = [word for word, own in parameter.named_numbers.items() if own == value] if parameter else []
    return f"{_subject(key, parameter)} = {words[0] if words else _worded(value)}"


def _subject(key: str, parameter: Parameter | None) -> str:
    """With the start of its description, unless that may list choices other than the one wanted."""
    meaning = (
        re.split(r"[,;.(]", parameter.description)[0].strip().lower() if parameter and not parameter.choices else ""
    )
    if parameter and parameter.is_boolean:
        meaning = re.sub(r"\btrue\b", "yes", re.sub(r"\bfalse\b", "no", meaning))
    return " ".join(name_words(key)) + (f" ({meaning})" if meaning else "")


def _worded(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
