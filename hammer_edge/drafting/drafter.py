"""Guessing the rest of an answer, and deciding how much of the guess is worth feeding."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hammer_edge.calls import Call
from hammer_edge.constraints.guide import Cursor, Guide
from hammer_edge.dialects.syntax import Syntax
from hammer_edge.drafting.arguments import Guess, Parameter, choose_guesses
from hammer_edge.drafting.hints import Hints, ToolHints, read_words
from hammer_edge.engine.bundle import WEIGHTS, Manifest
from hammer_edge.engine.cpu import cpu_features
from hammer_edge.tools.renaming import name_words
from hammer_edge.tools.view import ToolView

# Text that may come next, and the chance that it does if all before it did.
Piece = tuple[str, float]

_UNSEEN = 0.02
_IN_SCHEMA = 0.4
_LONGEST_REQUEST = 1000
_LONGEST_DRAFT = 96


class Drafting(NamedTuple):
    """What drafts depend on besides the tools. `pass_cost` is the fixed cost of a pass, in extra tokens fed."""

    hints: Hints
    pass_cost: float


def pass_cost(manifest: Manifest) -> float:
    """A rough fit to measured cost curves. Timing passes here would let noise change a model's rounding."""
    features = cpu_features()
    if "asimd" in features and "asimddp" not in features:
        return 2.0  # Without dot-product instructions, arithmetic is the cost, and batching saves little.
    megabytes: float = manifest.files[WEIGHTS]["bytes"] / 1e6
    return min(16.0, 4 + 700 / megabytes)


class Drafter:
    """For one set of tools."""

    def __init__(self, view: ToolView, syntax: Syntax, drafting: Drafting) -> None:
        self.syntax, self.pass_cost = syntax, drafting.pass_cost
        self._hints = hints = drafting.hints
        self._tools = {shown.name: (real, shown) for real, shown in zip(view.real.values(), view.shown, strict=True)}
        self._evidence: dict[str, dict[str, float]] = defaultdict(dict)
        self.parameters = functools.cache(self._parameters)
        for name, (real, _) in self._tools.items():
            members = [member for member in real.parameters["properties"].values() if isinstance(member, dict)]
            choices = [str(value) for member in members for value in member.get("enum", ())[:50]]
            keys = [word for key in real.parameters["properties"] for word in name_words(key)]
            self._index(
                name, " ".join([*name_words(real.name), real.description, *keys, *choices]), hints.get(real.name)
            )
        if "" in hints:
            self._index("", "", hints[""])

    def _index(self, name: str, described: str, hints: ToolHints | None) -> None:
        shares = {stem: count / hints.requests for stem, count in hints.words.items()} if hints else {}
        for stem in {word.stem for word in read_words(described)}:
            shares[stem] = max(shares.get(stem, 0), _IN_SCHEMA / 4 if hints else _IN_SCHEMA)
        for stem, share in shares.items():
            self._evidence[stem][name] = math.log1p(share / _UNSEEN)

    def rank(self, text: str) -> list[tuple[str, float]]:
        """The tools that share a word with a request, likeliest first. The empty name stands for no call."""
        scores: dict[str, float] = defaultdict(float)
        for stem in dict.fromkeys(word.stem for word in read_words(text)):
            for name, weight in self._evidence.get(stem, {}).items():
                scores[name] += weight
        best = max(scores.values(), default=0)
        total = math.exp(-best) * len(self._tools) + sum(math.exp(score - best) for score in scores.values())
        return sorted(
            ((name, math.exp(score - best) / total) for name, score in scores.items()), key=lambda pair: -pair[1]
        )

    def _parameters(self, name: str) -> list[Parameter]:
        real, shown = self._tools[name]
        hints = self._hints.get(real.name) or ToolHints()
        pairs = zip(shown.parameters["properties"], real.parameters["properties"], strict=True)
        return [Parameter(key, real_key, shown.parameters, hints) for key, real_key in pairs]


class Draft:
    """The guesses for one request. Called with the answer so far, it gives the cursors that may follow."""

    def __init__(self, drafter: Drafter, guide: Guide, query: str) -> None:
        self._drafter, self._guide, self._syntax = drafter, guide, drafter.syntax
        self._text = query[:_LONGEST_REQUEST].encode(errors="replace").decode()
        self._words = read_words(self._text)
        self._ranked = drafter.rank(self._text)
        self._guesses = functools.cache(self._guesses_for)

    def __call__(self, cursor: Cursor) -> list[Cursor]:
        answer, chances, chance = b"", [], 1.0
        for text, likelihood in self._pieces(cursor.text.decode(errors="ignore")):
            chance *= likelihood if len(answer) + len(text.encode()) > len(cursor.text) else 1
            chances.append((len(answer), chance))
            answer += text.encode()
        path = [cursor]
        for step in self._guide.follow(cursor, answer):
            # Reaching `step` saves a pass. Not reaching it wastes the tokens that lead there.
            chance = min(value for start, value in chances if start <= len(path[-1].text))
            added = len(step.tokens) - len(path[-1].tokens)
            if (
                chance * self._drafter.pass_cost < (1 - chance) * added
                or len(step.tokens) - len(cursor.tokens) > _LONGEST_DRAFT
            ):
                break
            path.append(step)
        return path[1:]

    def _pieces(self, written: str) -> Iterator[Piece]:
        """The whole answer, starting with what is certain."""
        syntax = self._syntax
        done, call, tail = syntax.parse_partial(written)
        yield written[: len(written) - len(tail)], 1.0
        if call is None:
            lead = syntax.separator if done else syntax.opening
            if done and len(tail) < len(lead):
                return
            options = [
                (name, chance)
                for name, chance in self._ranked
                if (lead + syntax.call_start(name)).startswith(tail) and (name or not tail)
            ]
            if not options or not options[0][0]:
                return
            share = options[0][1] / sum(chance for _, chance in options) if len(tail) > len(lead) else options[0][1]
            call, tail = Call(options[0][0]), ""
            yield lead + syntax.call_start(call.name), 0.95 * share**0.5
        yield from self._argument_pieces(call, tail, done)

    def _argument_pieces(self, call: Call, tail: str, done: list[Call]) -> Iterator[Piece]:
        syntax, parameters = self._syntax, self._drafter.parameters(call.name)
        used = [value for earlier in (*done, call) for value in earlier.arguments.values()]
        guesses = [
            guess for guess in self._guesses(call.name) if guess.key not in call.arguments and guess.value not in used
        ]
        planned = choose_guesses(guesses, {parameter.key for parameter in parameters if parameter.required})
        if syntax.taught:
            planned.sort(key=lambda guess: guess.start)
        else:
            planned.sort(key=lambda guess: [parameter.key for parameter in parameters].index(guess.key))
        comma = syntax.comma if call.arguments else ""
        if tail and not syntax.call_end.startswith(tail):
            ranked = [*planned, *sorted(guesses, key=lambda guess: -guess.chance)]
            begun = next((guess for guess in ranked if (comma + self._written(guess)).startswith(tail)), None)
            if begun is None:
                return
            rest = [guess for guess in planned if guess.key != begun.key and guess.value != begun.value]
            planned = [begun._replace(chance=max(begun.chance, 0.7)), *rest]
        elif tail:
            planned = []
        for guess in planned:
            yield comma + self._written(guess), max(guess.chance, 0.2)
            comma = syntax.comma
        yield syntax.call_end + syntax.closing, 0.85

    def _written(self, guess: Guess) -> str:
        return self._syntax.write_arguments({guess.key: guess.value})

    def _guesses_for(self, name: str) -> list[Guess]:
        parameters = self._drafter.parameters(name)
        return [guess for parameter in parameters for guess in parameter.guesses(self._text, self._words)]
