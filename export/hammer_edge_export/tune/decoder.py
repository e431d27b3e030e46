"""A transformers model's forward pass over a pack, cut at the attention so that the rest can be compiled."""

from typing import Any

import torch

from hammer_edge_export.tune.attention import attend, attention_blocks
from hammer_edge_export.tune.packing import Pack


class Decoder:
    """Runs Llama, Qwen2, Qwen3 and Granite, which differs from them by its multipliers."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._before, self._after = _before_attention, _after_attention

    def compile(self) -> None:
        """Fuse the work between the matrix products. It takes a minute, and needs a C++ compiler."""
        self._before = torch.compile(self._before, dynamic=True)
        self._after = torch.compile(self._after, dynamic=True)

    def logits(self, pack: Pack, tokens: torch.Tensor | None = None) -> torch.Tensor:
        """At the places in `pack.predicting`, for these `tokens` or for the whole vocabulary."""
        body, config, head = self._model.model, self._model.config, self._model.get_output_embeddings().weight
        ids, positions = (torch.tensor(values, device=head.device) for values in (pack.ids, pack.positions))
        blocks = attention_blocks(pack, config.num_attention_heads // config.num_key_value_heads, head)
        hidden = body.embed_tokens(ids).float() * getattr(config, "embedding_multiplier", 1)
        cos, sin = (table[0, :, None] for table in body.rotary_emb(hidden, positions[None]))
        for layer in body.layers:
            hidden = self._after(layer, hidden, attend(*self._before(layer, hidden, cos, sin), blocks))
        normed = body.norm(hidden[pack.predicting]).to(head.dtype)
        logits: torch.Tensor = normed @ (head if tokens is None else head[tokens]).T
        return logits.float() / getattr(config, "logits_scaling", 1)


def _before_attention(
    layer: Any, hidden: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    attention, dtype = layer.self_attn, layer.input_layernorm.weight.dtype
    normed = layer.input_layernorm(hidden).to(dtype)
    query, key, value = (
        project(normed).unflatten(1, (-1, attention.head_dim))
        for project in (attention.q_proj, attention.k_proj, attention.v_proj)
    )
    if hasattr(attention, "q_norm"):
        query, key = attention.q_norm(query), attention.k_norm(key)
    query, key = (_rotated(query, cos, sin) * attention.scaling).to(dtype), _rotated(key, cos, sin).to(dtype)
    rows = query.unflatten(1, (key.shape[1], -1)).transpose(0, 1).flatten(1, 2)
    return rows, key.transpose(0, 1).contiguous(), value.transpose(0, 1).contiguous()


def _after_attention(layer: Any, hidden: torch.Tensor, mixed: torch.Tensor) -> torch.Tensor:
    multiplier = getattr(layer, "residual_multiplier", 1)
    by_token = torch.unflatten(mixed, 1, (len(hidden), -1)).transpose(0, 1).flatten(1)
    hidden = hidden + layer.self_attn.o_proj(by_token) * multiplier
    mlp = layer.shared_mlp if hasattr(layer, "shared_mlp") else layer.mlp
    result: torch.Tensor = hidden + mlp(layer.post_attention_layernorm(hidden).to(mixed.dtype)) * multiplier
    return result


def _rotated(heads: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor) -> torch.Tensor:
    first, second = heads.chunk(2, -1)
    return heads * cos + torch.cat([-second, first], -1) * sin
