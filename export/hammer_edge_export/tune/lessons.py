"""What one training step shows the model: some tools under some names, and requests for them."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hammer_edge.conversation.calendar import calendar_for
from hammer_edge.conversation.moments import without_clock
from hammer_edge.conversation.timing import calls_in_words, in_words, timed_parameters
from hammer_edge.evaluation.renamed import renaming_in_style
from hammer_edge.text.languages import Language
from hammer_edge.tools.cases import Case
from hammer_edge.tools.renaming import Renaming, name_words
from hammer_edge.tools.tool import Tool
from hammer_edge.tools.view import ToolView
from hammer_edge_export.tune import dialogue, phrasing
from hammer_edge_export.tune.examples import Example, example_from_case
from hammer_edge_export.tune.settings import Shares
from hammer_edge_export.tune.values import ValueKnowledge, ValueSwapper, with_new_defaults

REQUESTS_PER_STEP = 18

# The list of tools costs as much as the requests, so most steps show only a few. The rest show as many as an app has.
_FULL_LIST_SHARE = 0.25
_MOST_TOOLS = 24
_DISTRACTION_SHARE = 0.03


@dataclass(frozen=True)
class Lesson:
    tools: list[Tool]
    examples: list[Example]


class _Topic:
    """Examples that share one set of tools."""

    def __init__(self, tools: Sequence[Tool], cases: Sequence[Case], language: Language) -> None:
        real = {tool.name: tool for tool in tools}
        self.tools = {tool.name: tool for tool in ToolView(tools).shown}
        self.examples = [example_from_case(case, real, language) for case in cases]
        self.incomplete = phrasing.incomplete_examples(self.examples, real, language)


def _topics(tools: Sequence[Tool], cases: list[Case], language: Language) -> list[_Topic]:
    """An assistant shows dates and times as text to be copied. A few cases still teach them as `decide` shows them."""
    by_name, spoken = {tool.name: tool for tool in tools}, []
    for case in cases if any(map(timed_parameters, tools)) else ():
        if (calls := calls_in_words(case.query, case.calls, by_name, calendar_for(language))) is not None:
            spoken.append(replace(case, calls=calls, context=without_clock(case.context)))
    if not spoken:
        return [_Topic(tools, cases, language)]
    return [_Topic(list(map(in_words, tools)), spoken, language), _Topic(tools, cases[::4], language)]


class Curriculum:
    """Lesson `step` depends only on the seed and that number, so a resumed run sees what an unbroken one would."""

    def __init__(
        self,
        tools: Sequence[Tool],
        cases: Sequence[Case],
        language: Language,
        words: Sequence[str],
        shares: Shares,
        seed: int,
    ) -> None:
        self._language, self._shares, self._seed = language, shares, seed
        groups: dict[tuple[Tool, ...], list[Case]] = defaultdict(list)
        interned: dict[str, Tool] = {}
        for case in cases:
            offered = tools if case.tools is None else case.tools
            groups[tuple(interned.setdefault(tool.fingerprint, tool) for tool in offered)].append(case)
        self._topics = [topic for group in groups.items() for topic in _topics(*group, language)]
        examples = [example for topic in self._topics for example in topic.examples]
        self._knowledge = ValueKnowledge(examples, words, language)
        self._counts = Counter(call.name for example in examples for call in example.calls)
        self._built_in = phrasing.off_topic_examples(examples, list(interned.values()), language)

    def lesson(self, step: int) -> Lesson:
        rng = random.Random(f"{self._seed} {step}")
        tools, examples, incomplete = self._gather(rng)
        shown = self._choose_tools(tools, examples, rng)
        swapper = ValueSwapper(self._knowledge, list(shown.values()), rng)
        drawn = self._draw(shown, examples, incomplete, swapper, rng)
        offered = swapper.tools_for(drawn)
        if rng.random() < self._shares.new_defaults:
            offered, drawn = with_new_defaults(offered, drawn, rng)
        renaming = choose_names(offered, self._shares, rng)
        return Lesson([renaming.tool(tool) for tool in offered], [renamed(example, renaming) for example in drawn])

    def _gather(self, rng: random.Random) -> tuple[dict[str, Tool], list[Example], list[Example]]:
        """Cases with their own tools come a few to a topic, so several topics share one list of tools."""
        tools: dict[str, Tool] = {}
        examples: list[Example] = []
        incomplete: list[Example] = []
        sizes = [len(topic.examples) for topic in self._topics]
        for topic in dict.fromkeys(rng.choices(self._topics, sizes, k=REQUESTS_PER_STEP)):
            clashes = any(tools.get(name, tool).fingerprint != tool.fingerprint for name, tool in topic.tools.items())
            if not examples or not (clashes or len(tools | topic.tools) > _MOST_TOOLS):
                tools |= topic.tools
                examples += topic.examples
                incomplete += topic.incomplete
            if len(examples) >= REQUESTS_PER_STEP:
                break
        return tools, examples, incomplete

    def _choose_tools(self, tools: dict[str, Tool], examples: list[Example], rng: random.Random) -> dict[str, Tool]:
        names, most = list(tools), min(len(tools), _MOST_TOOLS)
        if rng.random() < _FULL_LIST_SHARE:
            names = names if len(names) == most and rng.random() < 0.4 else rng.sample(names, most)
        else:
            names = rng.sample(names, rng.randint(min(most, 2 + most // 8), min(most, 2 + most // 2)))
        needed = sorted(rng.choice(examples).tool_names & tools.keys())
        return {name: tools[name] for name in [*names, *needed]}

    def _draw(
        self,
        tools: dict[str, Tool],
        examples: list[Example],
        incomplete: list[Example],
        swapper: ValueSwapper,
        rng: random.Random,
    ) -> list[Example]:
        shares, language = self._shares, self._language
        fitting = [example for example in examples if example.calls and example.tool_names <= tools.keys()]
        # Rare tools are drawn more often than their share, but not as often as common ones.
        weights = [self._counts[example.calls[0].name] ** -0.65 for example in fitting]
        refused = [example for example in examples if not example.calls and example.tool_names <= tools.keys()]
        without_tool = [
            Example(example.text, context=example.context)
            for example in examples
            if example.calls and not example.history and example.tool_names.isdisjoint(tools)
        ]
        incomplete = [example for example in incomplete if example.tool_names <= tools.keys()]

        choices = phrasing.OptionalChoices(fitting, tools, language)

        def varied(example: Example) -> Example:
            if rng.random() < shares.optional:
                example = choices.toggled(example, rng)
            return swapper.swap(example) if rng.random() < shares.new_values else example

        def draw_one() -> Example:
            if incomplete and rng.random() < shares.incomplete:
                return varied(rng.choice(incomplete))
            if without_tool and rng.random() < shares.irrelevant / (1 - _FULL_LIST_SHARE):
                return rng.choice(without_tool)
            if not fitting or rng.random() < shares.off_topic:
                pools = [pool for pool in (refused, self._built_in) if pool] or [without_tool or fitting]
                return rng.choice(rng.choices(pools, [len(pool) ** 0.5 for pool in pools])[0] or [Example("...")])
            first, second = map(varied, rng.choices(fitting, weights, k=2))
            can_join = not (second.history or second.context or any(call in first.calls for call in second.calls))
            return phrasing.joined(first, second, language, rng) if can_join and rng.random() < shares.joined else first

        def later_turn() -> Example | None:
            first, kind = rng.choices(fitting, weights)[0], rng.random()
            if first.history or first.context or any(... in call.arguments.values() for call in first.calls):
                return None
            if kind < 0.55:
                return dialogue.followed_up(first, swapper.swap(first), language, rng)
            if kind < 0.75:
                return dialogue.answered(varied(first), tools[first.calls[0].name], language, rng)
            whole = draw_one()
            return dialogue.continued(whole, rng) if whole.calls and not whole.history else None

        drawn = []
        for _ in range(min(REQUESTS_PER_STEP, 2 * len(examples))):
            example = (later_turn() if fitting and rng.random() < shares.dialogue else None) or draw_one()
            if example.text and rng.random() < shares.spoken:
                example = phrasing.spoken(example, tools, language, rng)
            drawn.append(distracted(example, fitting, rng))
        return drawn


def choose_names(tools: list[Tool], shares: Shares, rng: random.Random) -> Renaming:
    weights = [shares.masked, shares.misleading, shares.restyled]
    style = rng.choices(["masked", "misleading", "restyled", "original"], [*weights, max(0, 1 - sum(weights))])[0]
    if style == "original":
        return Renaming({}, {})
    if style != "restyled":
        return renaming_in_style(tools, style, rng)
    joint, first, later = rng.choice(
        [
            *(("", str.lower, str.capitalize), ("", str.capitalize, str.capitalize), ("_", str.upper, str.upper)),
            *(("-", str.lower, str.lower), (".", str.lower, str.lower), ("_", str.lower, str.lower)),
        ]
    )

    def restyle(name: str) -> str:
        head, *rest = name_words(name)
        return joint.join([first(head), *map(later, rest)])

    return Renaming.by_rule(tools, restyle, lambda _, key: restyle(key))


def distracted(example: Example, others: Sequence[Example], rng: random.Random) -> Example:
    """Apps pass history and context whether they matter or not, so the model must learn when to ignore them."""
    if others and not example.history and rng.random() < _DISTRACTION_SHARE * (1 if example.calls else 4):
        example = dialogue.after(rng.choice(others), example, rng)
    if example.text and not example.context and rng.random() < _DISTRACTION_SHARE:
        day = f"{rng.randint(2024, 2035)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
        clock = f"{rng.randrange(24):02}:{rng.randrange(60):02}"
        example = replace(example, context={"time": rng.choice([clock, f"{day}T{clock}"])})
    return example


def renamed(example: Example, renaming: Renaming) -> Example:
    history = tuple(replace(turn, calls=tuple(map(renaming.call, turn.calls))) for turn in example.history)
    return replace(example, calls=tuple(map(renaming.call, example.calls)), history=history, slots=())
