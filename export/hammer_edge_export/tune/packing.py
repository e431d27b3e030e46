"""Many requests behind one copy of the tool prefix, each seeing the prefix and itself alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hammer_edge.calls import Call
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.messages import request_turn
from hammer_edge.dialects.prompt import PromptWriter
from hammer_edge_export.tune.lessons import Lesson

IGNORED = -100

# Every size is a multiple of this. Each new shape makes torch generate kernels, and fragments the heap.
GRAIN = 64


@dataclass(frozen=True)
class Pack:
    """Token `i` sees the first `contexts[i]` tokens, and those from `starts[i]` up to itself.

    The token at each of `predicting` should be followed by the one in `targets`.
    """

    ids: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    contexts: list[int] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    predicting: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)

    @classmethod
    def of(cls, tokens: Sequence[int]) -> "Pack":
        """One plain text, which is predicted from every token."""
        pack = cls(predicting=list(range(len(tokens))), targets=[*tokens[1:], 0])
        pack.add(tokens, 0)
        return pack

    @property
    def answering(self) -> list[int]:
        """`predicting`, without its padding."""
        return [index for index, target in zip(self.predicting, self.targets, strict=True) if target != IGNORED]

    def seen_by(self, index: int) -> tuple[int, ...]:
        """The prompt as the runtime would have it at one token."""
        return (*self.ids[: self.contexts[index]], *self.ids[self.starts[index] : index + 1])

    def add(self, tokens: Sequence[int], context: int) -> None:
        self.starts.extend([len(self.ids)] * len(tokens))
        self.contexts.extend([context] * len(tokens))
        self.positions.extend(range(context, context + len(tokens)))
        self.ids.extend(tokens)


def pack_lesson(lesson: Lesson, codec: Codec) -> Pack:
    """Prompts and answers are written by the runtime's own code."""
    writer, pack = PromptWriter(codec, [tool.schema() for tool in lesson.tools]), Pack()
    pack.add(writer.prefix, 0)
    for example in lesson.examples:
        is_said = example.text or not example.history
        prompt = writer.write([*example.history, *[request_turn(example.text, example.context)] * bool(is_said)])
        answer = _answer_tokens(example.calls, codec)
        pack.add([*prompt.tail, *answer[:-1]], len(prompt.prefix))
        pack.predicting.extend(range(len(pack.ids) - len(answer), len(pack.ids)))
        pack.targets.extend(answer)
    pack.add([0] * (-len(pack.ids) % GRAIN), 0)
    padding = -len(pack.targets) % GRAIN
    pack.predicting.extend([0] * padding)
    pack.targets.extend([IGNORED] * padding)
    return pack


def _answer_tokens(calls: tuple[Call, ...], codec: Codec) -> list[int]:
    guard, syntax = codec.tokenizer.guard, codec.dialect.syntax
    # Only the compact dialect can say that an argument is missing. The others make no call.
    whole = [call for call in calls if syntax.taught or ... not in call.arguments.values()]
    text = syntax.write([Call(guard(call.name), guard(call.arguments)) for call in whole])
    ending = codec.tokenizer.encode(codec.dialect.eos_token, continues=True)
    stop = ending[0] if len(ending) == 1 and ending[0] in codec.stop_tokens else codec.stop_tokens[0]
    return [*codec.tokenizer.encode(text, continues=True), stop]
