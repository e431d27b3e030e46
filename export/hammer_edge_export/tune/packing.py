"""Many requests behind one copy of the tool prefix, each seeing the prefix and itself alone."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from hammer_edge.calls import Call
from hammer_edge.dialects.messages import request_turn
from hammer_edge.dialects.prompt import PromptWriter
from hammer_edge.toolset import Codec
from hammer_edge_export.tune.lessons import Lesson

_BLOCK_TOKENS = 160


class Block(NamedTuple):
    """Positions `start` to `end`, which see the first `context` positions, and each other as `visible` says."""

    start: int
    end: int
    context: int
    visible: torch.Tensor


@dataclass(frozen=True)
class Pack:
    """The token at each of `predicting` should be followed by the one in `targets`."""

    ids: list[int]
    positions: list[int]
    blocks: list[Block]
    predicting: list[int]
    targets: list[int]


def pack_lesson(lesson: Lesson, codec: Codec) -> Pack:
    """Prompts and answers are written by the runtime's own code."""
    writer = PromptWriter(codec.dialect, codec.tokenizer, [tool.schema() for tool in lesson.tools])
    prefix = writer.prefix
    pack = Pack(list(prefix), list(range(len(prefix))), [], [], [])
    for start in range(0, len(prefix), _BLOCK_TOKENS):
        end = min(start + _BLOCK_TOKENS, len(prefix))
        pack.blocks.append(Block(start, end, start, _causal(end - start)))
    for example in lesson.examples:
        prompt = writer.write([*example.history, request_turn(example.text, example.context)])
        answer = _answer_tokens(example.calls, codec)
        tokens, start, context = [*prompt.tail, *answer[:-1]], len(pack.ids), len(prompt.prefix)
        pack.ids.extend(tokens)
        pack.positions.extend(range(context, context + len(tokens)))
        pack.predicting.extend(range(len(pack.ids) - len(answer), len(pack.ids)))
        pack.targets.extend(answer)
        block, last = Block(start, len(pack.ids), context, _causal(len(tokens))), pack.blocks[-1:]
        if (
            last
            and last[0].start >= len(prefix)
            and last[0].context == context
            and start - last[0].start < _BLOCK_TOKENS
        ):
            earlier = pack.blocks.pop()
            block = block._replace(start=earlier.start, visible=torch.block_diag(earlier.visible, block.visible))
        pack.blocks.append(block)
    return pack


def attention_masks(blocks: list[Block], groups: int, like: torch.Tensor) -> list[tuple[Block, torch.Tensor]]:
    """What `packed_attention` takes as `blocks`, for a model with `groups` query heads to each key head."""
    masks = []
    for block in blocks:
        mask = like.new_zeros(block.end - block.start, block.context + block.end - block.start)
        mask[:, block.context :].masked_fill_(~block.visible.to(like.device), float("-inf"))
        masks.append((block, mask.repeat(groups, 1)))
    return masks


def packed_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    scaling: float,
    blocks: list[tuple[Block, torch.Tensor]],
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """Attention for transformers' AttentionInterface.

    It skips what is masked anyway, and uses plain matrix products: on a CPU that is four times faster than torch's
    fused attention under one large mask.
    """
    heads, key, value = query.shape[1], key[0], value[0]
    queries = (query[0] * scaling).unflatten(0, (len(key), -1)).split([len(block.visible) for block, _ in blocks], 2)
    outputs = []
    for part, (block, mask) in zip(queries, blocks, strict=True):
        keys, values = (
            torch.cat([both[:, : block.context], both[:, block.start : block.end]], 1) for both in (key, value)
        )
        weights = torch.baddbmm(mask, part.flatten(1, 2), keys.transpose(1, 2)).softmax(-1)
        outputs.append(torch.bmm(weights, values).view(heads, block.end - block.start, -1))
    return torch.cat(outputs, 1).transpose(0, 1)[None], None


def _causal(size: int) -> torch.Tensor:
    return torch.ones(size, size, dtype=torch.bool).tril()


def _answer_tokens(calls: tuple[Call, ...], codec: Codec) -> list[int]:
    guard, syntax = codec.tokenizer.guard, codec.dialect.syntax
    # Only the compact dialect can say that an argument is missing. The others make no call.
    whole = [call for call in calls if syntax.compact or ... not in call.arguments.values()]
    text = syntax.write([Call(guard(call.name), guard(call.arguments)) for call in whole])
    ending = codec.tokenizer.encode(codec.dialect.eos_token, continues=True)
    stop = ending[0] if len(ending) == 1 and ending[0] in codec.stop_tokens else codec.stop_tokens[0]
    return [*codec.tokenizer.encode(text, continues=True), stop]
