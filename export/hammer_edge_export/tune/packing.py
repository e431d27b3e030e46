"""Many requests behind one copy of the tool prefix, each seeing the prefix and itself alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch

from hammer_edge.calls import Call
from hammer_edge.dialects.codec import Codec
from hammer_edge.dialects.messages import request_turn
from hammer_edge.dialects.prompt import PromptWriter
from hammer_edge_export.tune.lessons import Lesson

IGNORED = -100

# Every size is a multiple of this. Each new shape makes torch generate kernels, and fragments the heap.
_GRAIN = 64
_BLOCK_TOKENS = 128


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

    def add(self, tokens: Sequence[int], context: int) -> None:
        self.starts.extend([len(self.ids)] * len(tokens))
        self.contexts.extend([context] * len(tokens))
        self.positions.extend(range(context, context + len(tokens)))
        self.ids.extend(tokens)


class Block(NamedTuple):
    """Some queries, and the two runs of keys that any of them sees."""

    size: int
    keys: tuple[slice, slice]
    mask: torch.Tensor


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
    pack.add([0] * (-len(pack.ids) % _GRAIN), 0)
    padding = -len(pack.targets) % _GRAIN
    pack.predicting.extend([0] * padding)
    pack.targets.extend([IGNORED] * padding)
    return pack


def attention_blocks(pack: Pack, groups: int, like: torch.Tensor) -> list[Block]:
    """What `packed_attention` takes as `blocks`, for a model with `groups` query heads to each key head."""
    indices, contexts, starts = torch.arange(len(pack.ids)), torch.tensor(pack.contexts), torch.tensor(pack.starts)
    blocks = []
    for first in range(0, len(indices), _BLOCK_TOKENS):
        queries = indices[first : first + _BLOCK_TOKENS, None]
        own = slice(pack.starts[first] // _GRAIN * _GRAIN, first + len(queries))
        shared = slice(0, min(own.start, -(-int(contexts[queries].max()) // _GRAIN) * _GRAIN))
        keys = torch.cat([indices[shared], indices[own]])
        visible = (keys < contexts[queries]) | ((starts[queries] <= keys) & (keys <= queries))
        blocks.append(
            Block(len(queries), (shared, own), torch.where(visible, 0, -torch.inf).to(like).repeat(groups, 1))
        )
    return blocks


def packed_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    scaling: float,
    blocks: list[Block],
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """Attention for transformers' AttentionInterface.

    It skips what is masked anyway, and uses plain matrix products: on a CPU that is four times faster than torch's
    fused attention under one large mask.
    """
    heads, key, value = query.shape[1], key[0], value[0]
    queries = torch.split(torch.unflatten(query[0] * scaling, 0, (len(key), -1)), [block.size for block in blocks], 2)
    outputs = []
    for part, block in zip(queries, blocks, strict=True):
        keys, values = (torch.cat([every[:, run] for run in block.keys], 1) for every in (key, value))
        weights = torch.baddbmm(block.mask, part.flatten(1, 2), keys.transpose(1, 2)).softmax(-1)
        outputs.append(torch.bmm(weights, values).view(heads, block.size, -1))
    return torch.cat(outputs, 1).transpose(0, 1)[None], None


def _answer_tokens(calls: tuple[Call, ...], codec: Codec) -> list[int]:
    guard, syntax = codec.tokenizer.guard, codec.dialect.syntax
    # Only the compact dialect can say that an argument is missing. The others make no call.
    whole = [call for call in calls if syntax.taught or ... not in call.arguments.values()]
    text = syntax.write([Call(guard(call.name), guard(call.arguments)) for call in whole])
    ending = codec.tokenizer.encode(codec.dialect.eos_token, continues=True)
    stop = ending[0] if len(ending) == 1 and ending[0] in codec.stop_tokens else codec.stop_tokens[0]
    return [*codec.tokenizer.encode(text, continues=True), stop]
