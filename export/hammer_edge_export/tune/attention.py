"""Attention over a pack.

It skips what is masked anyway, and uses plain matrix products: on a CPU that is four times faster than torch's fused
attention under one large mask.
"""

from typing import Any, NamedTuple

import torch

from hammer_edge_export.tune.packing import GRAIN, Pack

_BLOCK_TOKENS = 64


class Block(NamedTuple):
    """Some rows of queries, and the two runs of keys that any of them sees."""

    rows: slice
    shared: slice
    own: slice
    mask: torch.Tensor


def attention_blocks(pack: Pack, groups: int, like: torch.Tensor) -> list[Block]:
    """For a model with `groups` query heads to each key head."""
    indices, contexts, starts = torch.arange(len(pack.ids)), torch.tensor(pack.contexts), torch.tensor(pack.starts)
    blocks = []
    for first in range(0, len(indices), _BLOCK_TOKENS):
        queries = indices[first : first + _BLOCK_TOKENS, None]
        own = slice(pack.starts[first] // GRAIN * GRAIN, first + len(queries))
        shared = slice(0, min(own.start, -(-int(contexts[queries].max()) // GRAIN) * GRAIN))
        keys = torch.cat([indices[shared], indices[own]])
        visible = (keys < contexts[queries]) | ((starts[queries] <= keys) & (keys <= queries))
        mask = torch.where(visible, 0, -torch.inf).to(like).repeat_interleave(groups, 0)
        blocks.append(Block(slice(first * groups, own.stop * groups), shared, own, mask))
    return blocks


def attend(rows: torch.Tensor, key: torch.Tensor, value: torch.Tensor, blocks: list[Block]) -> Any:
    """Each is `[key heads, rows, head size]`. A token has a row of scaled queries for each head in a group."""
    return _Attention.apply(rows, key, value, blocks)  # type: ignore[no-untyped-call]


class _Attention(torch.autograd.Function):
    """Autograd would fill a whole tensor of zeros for each slice of keys, so the gradient is written out."""

    @staticmethod
    def forward(ctx: Any, rows: torch.Tensor, key: torch.Tensor, value: torch.Tensor, blocks: list[Block]) -> Any:
        ctx.parts, mixed = [], []
        for block in blocks:
            keys, values = (torch.cat([every[:, block.shared], every[:, block.own]], 1) for every in (key, value))
            queries = rows[:, block.rows].contiguous()
            weights = torch.bmm(queries, keys.mT).add_(block.mask).softmax(-1)
            mixed.append(torch.bmm(weights, values))
            ctx.parts.append((block, queries, keys, values, weights))
        ctx.key_shape = key.shape
        return torch.cat(mixed, 1)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, None]:
        of_rows, totals = [], gradient.new_zeros((2, *ctx.key_shape), dtype=torch.float32)
        for block, queries, keys, values, weights in ctx.parts:
            of_mixed = gradient[:, block.rows].contiguous()
            of_scores = torch._softmax_backward_data(torch.bmm(of_mixed, values.mT), weights, -1, weights.dtype)
            of_rows.append(torch.bmm(of_scores, keys))
            for total, part in zip(totals, (queries.mT @ of_scores, of_mixed.mT @ weights), strict=True):
                total[:, block.shared] += part.mT[:, : block.shared.stop]
                total[:, block.own] += part.mT[:, block.shared.stop :]
        del ctx.parts
        of_key, of_value = totals.to(gradient.dtype)
        return torch.cat(of_rows, 1), of_key, of_value, None
