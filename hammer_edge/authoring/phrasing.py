"""Having a chat model put calls into words, and keeping the requests that really say them."""

import itertools
import json
import random
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

from hammer_edge.authoring import lessons
from hammer_edge.authoring.sampling import CallSampler
from hammer_edge.calls import Call
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.parameters import Guess, Parameter
from hammer_edge.grounding.request import Request, leaves
from hammer_edge.grounding.words import Stems, Word, read_words
from hammer_edge.schema.validation import first_fault
from hammer_edge.text.languages import detect_language, is_common
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView

# Given messages and a seed, a chat model's answer.
Writer = Callable[[list[dict[str, str]], int], str]

# A request may suit another tool better by this much, in log odds, and still be kept.
_RIVAL_MARGIN = 1.5
_LONGEST_REQUEST = 200
_POOL, _ENOUGH, _MOST_TRIES = 6, 4, 5
_MOST_CHOICES_ASKED = 12
_ENOUGH_TEXTS = 8


class CaseWriter:
    def __init__(self, tools: Sequence[Tool], write: Writer, seed: int) -> None:
        self._tools, self._write, self._seed = {tool.name: tool for tool in tools}, write, seed
        self._knowledge = Knowledge(ToolView(tools), {})
        self._texts: dict[tuple[str, str], list[str]] = {}
        self.dropped = 0

    def cases_for(self, tool: Tool, calls: int) -> Iterator[dict[str, Any]]:
        """For `calls` random calls, and then up to as many again for what too few of the kept requests show."""
        rng, shown, tried = random.Random(f"{self._seed} {tool.name}"), Counter[Hashable](), Counter[Hashable]()
        pool = CallSampler(tool, self._texts_for, rng).calls(calls * _POOL)
        parameters = self._knowledge.tool(tool.name).parameters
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
                if (held := self.call_in(query, call)) is None:
                    self.dropped += 1
                elif self._implied(query, held):
                    doubtful.append((query, held))
                else:
                    shown.update(_features(held, parameters))
                    yield {"query": query, "calls": [vars(held)]}
        # Asked together, so that a local model keeps one lesson in its cache.
        for query, call in doubtful:
            if all(self._reads_back(query, own, call.arguments[own.key], rng) for own in self._implied(query, call)):
                yield {"query": query, "calls": [vars(call)]}
            else:
                self.dropped += 1

    def call_in(self, query: str, call: Call) -> Call | None:
        """The call that a request makes: the one that it was written for, or that one less what it plainly left out."""
        if self.says(query, call):
            return call
        evidence = Evidence(self._knowledge, Request(query))
        said = {source.key for source in evidence.sources(call)}
        parameters = self._knowledge.tool(call.name).parameters
        # A name or a number is plainly there or not. Text may have been reworded, unless no word is left for it.
        is_plain = not evidence.leftovers(call.name, evidence.sources(call))
        absent = {key for key, own in parameters.items() if own.is_named or own.is_number or (own.is_text and is_plain)}
        less = Call(
            call.name, {key: value for key, value in call.arguments.items() if key in said or key not in absent}
        )
        is_valid = first_fault(less.arguments, self._tools[call.name].parameters) is None
        return less if less.arguments and is_valid and self.says(query, less) else None

    def refusals(self, count: int) -> list[dict[str, Any]]:
        """Stock requests on other topics, in the tools' language."""
        texts = detect_language(tool.description for tool in self._tools.values()).off_topic
        stems = self._knowledge.index.stems
        unrelated = [
            text for text in texts if not any(own.stem in stems for own in read_words(text) if not is_common(own.text))
        ]
        return [
            {"query": text, "calls": []}
            for text in random.Random(self._seed).sample(unrelated, min(count, len(unrelated)))
        ]

    def says(self, query: str, call: Call) -> bool:
        """Whether a request holds a call's values, holds no others, and does not plainly ask for another tool."""
        evidence = Evidence(self._knowledge, Request(query))
        scores, sources = evidence.scores(evidence.words), evidence.sources(call)
        if len(query) > _LONGEST_REQUEST or re.search(r"[={}_]|\w:\s", query) or not evidence.words:
            return False
        if scores[call.name] < max(scores.values()) - _RIVAL_MARGIN:
            return False
        parameters = self._knowledge.tool(call.name).parameters
        for key, value in call.arguments.items():
            own = parameters[key]
            if own.is_formatted:
                is_held = any(word.number is not None for word in evidence.words) or str(value) in query
            elif own.is_closed and not own.is_named and not own.is_number:
                is_held = any(source.key == key for source in sources) or bool(
                    evidence.leftovers(call.name, sources, own)
                )
            else:
                is_held = sum(source.key == key for source in sources) >= len(leaves(value))
            if not is_held:
                return False
        if any(parameters[key].is_formatted for key in call.arguments):
            return True
        others = [
            guess for guess in evidence.guesses(call.name) if guess.chance > 0.7 and parameters[guess.key].is_closed
        ]
        numbers = [word for word in evidence.words if word.number is not None]
        values: list[Guess | Word] = [*others, *numbers]
        return all(any(source.overlaps(value) for source in sources) for value in values)

    def _implied(self, query: str, call: Call) -> list[Parameter]:
        """The choices that a request does not name."""
        said = {source.key for source in Evidence(self._knowledge, Request(query)).sources(call)}
        parameters = self._knowledge.tool(call.name).parameters
        return [own for key, own in parameters.items() if own.choices.values and key in call.arguments.keys() - said]

    def _reads_back(self, query: str, parameter: Parameter, value: Any, rng: random.Random) -> bool:
        choices = ", ".join(parameter.choices.values[:_MOST_CHOICES_ASKED])
        question = f"Request: {query}\nChoices for {' '.join(name_words(parameter.key))}: {choices}"
        return [line.lower().rstrip(".") for line in self._ask(lessons.CHECKING, question, rng)] == [str(value).lower()]

    def _task(self, call: Call) -> str:
        """By the tool's name, if its description lists some choices but not the call's, which misleads a model."""
        tool = self._tools[call.name]
        words, is_misleading = read_words(tool.description), False
        for key, own in self._knowledge.tool(call.name).parameters.items():
            listed = [said.value for said in own.choices.mentions(words, Stems(()))]
            is_misleading |= len(listed) > 1 and key in call.arguments and call.arguments[key] not in listed
        return " ".join(name_words(tool.name) if is_misleading or not tool.description else tool.description.split())

    def _texts_for(self, tool: Tool, key: str, description: str) -> list[str]:
        if (tool.name, key) not in self._texts:
            question = f"Task: {self._task(Call(tool.name))}\nDetail: {' '.join(name_words(key))} ({description})"
            rng, stating = random.Random(f"{self._seed} {tool.name} {key}"), self._knowledge.tool(tool.name).stating
            short: list[str] = []
            for _ in range(_MOST_TRIES):
                answers = self._ask(lessons.VALUES, f"{question}\n{lessons.HOW_MANY}", rng)
                short += [text.rstrip(".") for text in answers if len(text.split()) <= 4]
                # A value made of the tool's own words would be found in every request.
                fresh = [text for text in short if not any(word.stem in stating for word in read_words(text))]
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
        if own and ((own.is_closed and not own.is_named) or value in own.named_numbers.values()):
            found.append((key, json.dumps(value)))
    return found


def _detail(key: str, value: Any, parameter: Parameter | None) -> str:
    """A number that its description has a word for goes by that word."""
    words = [word for word, own in parameter.named_numbers.items() if own == value] if parameter else []
    said = words[0] if words else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    meaning = (
        re.split(r"[,;.(]", parameter.description)[0].strip().lower() if parameter and not parameter.is_closed else ""
    )
    return f"{' '.join(name_words(key))}{f' ({meaning})' * bool(meaning)} = {said}"
