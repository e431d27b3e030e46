"""Having a chat model put calls into words, and keeping the requests that really say them."""

import itertools
import json
import random
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

from hammer_edge.authoring.sampling import CallSampler
from hammer_edge.calls import Call
from hammer_edge.grounding.evidence import Evidence, Knowledge
from hammer_edge.grounding.parameters import Guess, Parameter
from hammer_edge.grounding.request import Request, leaves
from hammer_edge.grounding.words import Word, read_words
from hammer_edge.languages import detect_language, is_common
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView

# Given messages and a seed, a chat model's answer.
Writer = Callable[[list[dict[str, str]], int], str]

# A request may suit another tool better by this much, in log odds, and still be kept.
_RIVAL_MARGIN = 1.5
_LONGEST_REQUEST = 200
_POOL, _ENOUGH, _MOST_TRIES = 6, 4, 5

_PHRASING = (
    "You write what a person might say to a voice assistant to get something done. Write four different requests, one "
    "to a line, in the language of the task. Each must give every detail, and must add no other.",
    "Task: Water the garden.\nDetails: bed = herbs; litres = 3",
    "water the herbs with 3 litres\nherbs 3 litres of water\n"
    "Can you sprinkle 3 litres on the herbs?\ngive the herbs a 3 litre soak",
    "Task: Read the rain gauge.\nDetails: none",
    "read the rain gauge\nrainfall\nHow much rain did we get?\nwhat's the rain gauge say",
    "Task: Move the camera.\nDetails: way = left; camera = Barn",
    "move the barn camera left\nbarn camera left\n"
    "Could you pan to the left on the barn camera?\nswing the camera left in the barn",
    "Task: Log a parcel.\nDetails: kilos = 2; grams = 300; label = books",
    "log a 2 kilos 300 grams parcel labelled books\n2 kilos 300 grams parcel for books\n"
    "Can you log a parcel called books at 2 kilos and 300 grams?\nnew parcel named books, 2 kilos 300 grams",
    "Task: Make the pool warmer or cooler.\nDetails: change = cooler",
    "make the pool cooler\npool cooler\nCan you cool the pool down?\nchill the pool a bit",
)
_VALUES = (
    "You list eight short, different values that people might give for one detail of a task, one to a line.",
    "Task: Book a haircut.\nDetail: style (The cut that is wanted.)",
    "bob\ncrew cut\ntrim\nfringe\nlong layers\nfade\npixie\nperm",
    "Task: Log a parcel.\nDetail: label (A name for the parcel.)",
    "books\ngift\nshoes\nspare parts\nreturns\ncoffee\nsamples\ntoys",
)


class CaseWriter:
    def __init__(self, tools: Sequence[Tool], write: Writer, seed: int) -> None:
        self._tools, self._write, self._seed = tools, write, seed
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

        for index in range(2 * calls if pool else 0):
            call = pool.pop(0 if index < calls // 2 + 1 else pool.index(max(pool, key=need)))
            if not pool or (index >= calls and not need(call)):
                return
            tried.update(_features(call, parameters))
            details = "; ".join(_detail(key, value, parameters.get(key)) for key, value in call.arguments.items())
            for query in self._ask(_PHRASING, f"Task: {_task(tool)}\nDetails: {details or 'none'}", rng):
                if self.says(query, call):
                    shown.update(_features(call, parameters))
                    yield {"query": query, "calls": [vars(call)]}
                else:
                    self.dropped += 1

    def refusals(self, count: int) -> list[dict[str, Any]]:
        """Stock requests on other topics, in the tools' language."""
        texts = detect_language(tool.description for tool in self._tools).off_topic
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

    def _texts_for(self, tool: Tool, key: str, description: str) -> list[str]:
        if (tool.name, key) not in self._texts:
            question = f"Task: {_task(tool)}\nDetail: {' '.join(name_words(key))} ({description})"
            answers = self._ask(_VALUES, question, random.Random(f"{self._seed} {tool.name} {key}"))
            self._texts[tool.name, key] = [text.rstrip(".") for text in answers if len(text.split()) <= 4]
        return self._texts[tool.name, key]

    def _ask(self, lesson: Sequence[str], question: str, rng: random.Random) -> list[str]:
        roles = ["system", *["user", "assistant"] * len(lesson)]
        messages = [{"role": role, "content": text} for role, text in zip(roles, [*lesson, question], strict=False)]
        lines = self._write(messages, rng.getrandbits(31)).splitlines()
        # Chat models number their lists and quote their lines, however they are asked.
        cleaned = (re.sub(r"^\s*(?:\d+[.)]|[-*•])\s+", "", line).strip().strip('"“”') for line in lines)
        return list(dict.fromkeys(line for line in cleaned if line and not line.endswith(":")))


def _task(tool: Tool) -> str:
    return " ".join(tool.description.split()) or " ".join(name_words(tool.name))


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
    return f"{' '.join(name_words(key))} = {said}"
