"""One pass over the corpus, as lessons: Hammer's masking and irrelevance, and the like for values."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hammer_edge.conversation.phrases import Phrases, spoken_name
from hammer_edge.dialects.messages import Turn
from hammer_edge.text.languages import OTHER, Language, known_languages
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.renaming import Renaming
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView
from hammer_edge_export.general import schema_changes
from hammer_edge_export.general.corpus import App, Exchange, Request, as_case
from hammer_edge_export.tune import dialogue, phrasing
from hammer_edge_export.tune.examples import Example, example_from_case
from hammer_edge_export.tune.lessons import Lesson, choose_names, distracted, renamed
from hammer_edge_export.tune.settings import Shares
from hammer_edge_export.tune.values import with_new_defaults

# The list of tools costs as many tokens as a dozen requests, so a lesson shares it among about twice that.
_REQUESTS_PER_LESSON = 22
_MOST_TOOLS = 30
# Hammer masks two thirds of its samples. A masked answer is twice as long, so here fewer are.
_NAMES = Shares(masked=0.35, restyled=0.1, misleading=0.0)

# Shares of lessons.
_ONE_TOOL = 0.25
_CROWDED = 0.06
_ALL_OPTIONAL = 0.15
_LOSES_A_VALUE = 0.5
_NEW_DEFAULTS = 0.5
# Shares of a lesson's requests.
_IRRELEVANT = 0.09
_OFF_TOPIC = 0.03
_JOINED = 0.05
_CONTINUED = 0.03
_SPOKEN = 0.15

_TOPICAL_LETTERS = 4


class _Material:
    """An app's requests as examples, each filed under the tool that it calls or most resembles."""

    def __init__(self, app: App) -> None:
        self.tools = {tool.name: tool for tool in ToolView(list(app.tools.values())).shown}
        self.code = Counter(request.language for request in app.requests).most_common(1)[0][0]
        self.language = known_languages().get(self.code, OTHER)
        self.examples = [_example(request, app, self.language) for request in app.requests]
        self.topics = {name: _topic(tool.fingerprint) for name, tool in self.tools.items()}
        for example in self.examples:
            for call in example.calls:
                self.topics[call.name] |= _topic(example.text)
        self._users = Counter(stem for topic in self.topics.values() for stem in topic)
        self.by_tool: dict[str, list[Example]] = defaultdict(list)
        for example in self.examples:
            self.by_tool[example.calls[0].name if example.calls else self._nearest_tool(example)].append(example)

    def is_unrelated(self, text: str) -> bool:
        return self._users.keys().isdisjoint(_topic(text))

    def _nearest_tool(self, example: Example) -> str:
        """A refusal teaches most beside the tool that tempts the model."""
        stems = _topic(example.text)
        return max(self.topics, key=lambda name: sum(1 / self._users[stem] for stem in stems & self.topics[name]))


class Curriculum:
    """A pass depends only on the corpus, the seed and its number."""

    def __init__(self, apps: Sequence[App], seed: int) -> None:
        self._apps, self._seed = [_Material(app) for app in apps], seed

    def lessons(self, epoch: int) -> list[Lesson]:
        rng = random.Random(f"{self._seed} {epoch}")
        lessons = [self._lesson(app, *group, rng) for app in self._apps for group in _groups(app, rng)]
        return rng.sample(lessons, len(lessons))

    def _lesson(self, app: _Material, needed: set[str], examples: list[Example], rng: random.Random) -> Lesson:
        kept_share = 0.0 if len(needed) == 1 else rng.choice([0.2, 0.5, 0.8, 1.0])
        offered = {name: tool for name, tool in app.tools.items() if name in needed or rng.random() < kept_share}
        examples = [self._varied(example, app, examples, rng) for example in examples]
        examples += self._extras(app, offered, examples, rng)
        if rng.random() < _CROWDED:
            offered = self._strangers(app, _MOST_TOOLS - len(offered), rng) | offered
        lesson = Lesson(rng.sample(list(offered.values()), len(offered)), examples)
        if rng.random() < _ALL_OPTIONAL:
            lesson = schema_changes.all_optional(lesson)
        if rng.random() < _LOSES_A_VALUE:
            lesson = schema_changes.without_a_value(lesson, rng)
        if rng.random() < _NEW_DEFAULTS:
            lesson = Lesson(*with_new_defaults(lesson.tools, lesson.examples, rng))
        renaming = _readable(choose_names(lesson.tools, _NAMES, rng), lesson.tools)
        lesson = Lesson(list(map(renaming.tool, lesson.tools)), [renamed(own, renaming) for own in lesson.examples])
        return schema_changes.with_varied_enums(lesson, rng)

    def _varied(self, example: Example, app: _Material, others: list[Example], rng: random.Random) -> Example:
        is_all_slots = len(example.slots) == sum(len(call.arguments) for call in example.calls)
        if is_all_slots and not example.history and rng.random() < _SPOKEN:
            example = phrasing.spoken(example, app.tools, app.language, rng)
        return distracted(example, list(filter(_stands_alone, others)), rng)

    def _extras(
        self, app: _Material, offered: dict[str, Tool], own: list[Example], rng: random.Random
    ) -> list[Example]:
        def count(share: float) -> int:
            return int(share * len(own) + rng.random())

        unserved = [other for other in app.examples if _stands_alone(other) and other.tool_names.isdisjoint(offered)]
        wanted = count(_IRRELEVANT) + 3 * (len(offered) == 1)
        extras = [Example(other.text) for other in rng.sample(unserved, min(len(unserved), wanted))]
        compatriots = [other for other in self._apps if other.code == app.code]
        strangers = (rng.choice(rng.choice(compatriots).examples) for _ in range(30))
        unrelated = [Example(other.text) for other in strangers if not other.history and app.is_unrelated(other.text)]
        extras += unrelated[: count(_OFF_TOPIC)]
        whole = list(filter(_stands_alone, own))
        for _ in range(count(_JOINED) * (len(whole) > 1)):
            first, second = rng.sample(whole, 2)
            if not any(call in first.calls for call in second.calls):
                extras.append(phrasing.joined(first, second, app.language, rng))
        return extras + [dialogue.continued(rng.choice(whole), rng) for _ in range(count(_CONTINUED) * bool(whole))]

    def _strangers(self, app: _Material, count: int, rng: random.Random) -> dict[str, Tool]:
        """Other apps' tools, which could serve none of this one's requests."""
        tools = (rng.choice(list(rng.choice(self._apps).tools.values())) for _ in range(20 * _MOST_TOOLS))
        return {
            tool.name: tool for tool in [own for own in tools if app.is_unrelated(own.description)][: max(0, count)]
        }


def _groups(app: _Material, rng: random.Random) -> Iterator[tuple[set[str], list[Example]]]:
    """The app's examples, dealt out by tool so that a lesson need not offer every tool."""
    names = rng.sample(list(app.by_tool), len(app.by_tool))
    filed = [(name, example) for name in names for example in app.by_tool[name]]
    alone = [(name, own) for name, own in filed if name == names[0] and own.tool_names <= {name}]
    if len(alone) > 2 and rng.random() < _ONE_TOOL:
        yield {names[0]}, [own for _, own in alone]
        filed = [pair for pair in filed if pair not in alone]
    parts = max(1, round(len(filed) / _REQUESTS_PER_LESSON))
    for part in range(parts if filed else 0):
        group = filed[part * len(filed) // parts : (part + 1) * len(filed) // parts]
        yield {tool for name, own in group for tool in (name, *own.tool_names)}, [own for _, own in group]


def _example(request: Request, app: App, language: Language) -> Example:
    """A conversation teaches its last turn."""
    examples = [example_from_case(as_case(own), app.tools, language) for own in request.exchanges]
    rng = random.Random(request.line)
    history = (
        turn for pair in zip(request.exchanges, examples[:-1], strict=False) for turn in _turns(*pair, language, rng)
    )
    return replace(examples[-1], history=tuple(history))


def _turns(exchange: Exchange, example: Example, language: Language, rng: random.Random) -> Sequence[Turn]:
    if missing := [key for call in exchange.calls for key, value in call.arguments.items() if value is ...]:
        question = Phrases(language, {}).say("missing", parameter=spoken_name(missing[0]))
        return Turn("user", example.text), Turn("assistant", question)
    return dialogue.done(example, example.calls, rng)[: rng.choice([2, None])]


def _stands_alone(example: Example) -> bool:
    is_whole = not any(... in call.arguments.values() for call in example.calls)
    return bool(example.calls) and is_whole and not example.history and not example.context


def _readable(renaming: Renaming, tools: Sequence[Tool]) -> Renaming:
    """A parameter with no description keeps its name, which is all that says what it is."""
    keys = {name: dict(names) for name, names in renaming.keys.items()}
    for tool in tools if keys else ():
        described = {key for key, schema in tool.parameters["properties"].items() if schema.get("description")}
        keys[tool.name] = {old: new if old in described else old for old, new in keys[tool.name].items()}
    return Renaming(renaming.tools, keys)


def _topic(text: str) -> set[str]:
    english = known_languages()["en"]
    return {
        english.stem(word) for word in words_of(text) if len(word) >= _TOPICAL_LETTERS and word not in english.common
    }
