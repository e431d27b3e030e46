"""The shape of a Llama, Qwen2, Qwen3 or Granite model, and its rotary tables."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from hammer_edge.errors import ExportError
from hammer_edge_export.tensors import Floats

# The rotary tables are stored, so they stop here even if the model could go further.
LONGEST_CONTEXT = 32_768

FAMILIES = "Llama, Qwen2, Qwen3 or Granite"

_ROPE_KINDS = ("default", "linear", "llama3", "yarn")


@dataclass(frozen=True)
class Multipliers:
    """Granite is Llama with these. `queries` is its attention multiplier over the usual one."""

    embedding: float = 1.0
    residual: float = 1.0
    queries: float = 1.0
    logits: float = 1.0


@dataclass(frozen=True)
class Architecture:
    layers: int
    hidden: int
    intermediate: int
    heads: int
    kv_heads: int
    head_size: int
    vocabulary: int
    context: int
    epsilon: float
    tied: bool
    rope: dict[str, Any]
    multipliers: Multipliers

    @property
    def padded_head_size(self) -> int:
        """GroupQueryAttention's rotary kernel takes only multiples of 16."""
        return -(-self.head_size // 16) * 16


def fits_fused_graph(config: dict[str, Any]) -> bool:
    rope = _rope_settings(config)
    return (
        (config.get("model_type") in ("llama", "qwen2", "qwen3") or is_dense_granite(config))
        and config.get("hidden_act", "silu") == "silu"
        and rope["rope_type"] in _ROPE_KINDS
        and rope.get("partial_rotary_factor", 1) == 1
    )


def is_dense_granite(config: dict[str, Any]) -> bool:
    """Granite 4 calls itself a hybrid of experts even where it has neither experts nor Mamba layers."""
    return config.get("model_type") == "granite" or (
        config.get("model_type") == "granitemoehybrid"
        and not config.get("num_local_experts")
        and config.get("position_embedding_type") == "rope"
        and set(config.get("layer_types") or ["mamba"]) <= {"attention", "full_attention"}
    )


def read_architecture(config: dict[str, Any]) -> Architecture:
    try:
        heads, context = config["num_attention_heads"], config["max_position_embeddings"]
        # Within the window, sliding attention is full attention.
        window = config.get("use_sliding_window") and config.get("sliding_window")
        head_size, multipliers = config.get("head_dim") or config["hidden_size"] // heads, Multipliers()
        if is_dense_granite(config):
            embedding, residual, attention = (
                config.get(f"{name}_multiplier", 1.0) for name in ("embedding", "residual", "attention")
            )
            multipliers = Multipliers(
                embedding, residual, attention * head_size**0.5, 1 / config.get("logits_scaling", 1)
            )
        architecture = Architecture(
            layers=config["num_hidden_layers"],
            hidden=config["hidden_size"],
            intermediate=config.get("shared_intermediate_size") or config["intermediate_size"],
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_size=head_size,
            vocabulary=config["vocab_size"],
            context=min(context, window or context, LONGEST_CONTEXT),
            # The residual stream is kept at the size of the stored embedding, so that a tied one stays tied.
            epsilon=config.get("rms_norm_eps", 1e-6) / multipliers.embedding**2,
            tied=config.get("tie_word_embeddings", False),
            rope={"original_max_position_embeddings": context, "longest": context} | _rope_settings(config),
            multipliers=multipliers,
        )
        _frequencies(architecture)
    except (KeyError, TypeError, ZeroDivisionError) as error:
        raise ExportError(f"The model's config.json lacks a usable value ({error}). Save the model again.") from error
    return architecture


def rotary_tables(architecture: Architecture, positions: int) -> tuple[Floats, Floats]:
    """Cosines and sines, `[positions, head_size / 2]`. Angles are float32, as in the model's training."""
    frequencies, gain = _frequencies(architecture)
    angles = np.arange(positions, dtype=np.float32)[:, None] * frequencies.astype(np.float32)
    return np.cos(angles) * np.float32(gain), np.sin(angles) * np.float32(gain)


def _rope_settings(config: dict[str, Any]) -> dict[str, Any]:
    """transformers 4 and 5 keep these in different places."""
    outer = {key: config.get(key) for key in ("rope_theta", "partial_rotary_factor")}
    given = outer | (config.get("rope_parameters") or {}) | (config.get("rope_scaling") or {})
    rope = {key: value for key, value in given.items() if value is not None}
    return {"rope_theta": 10_000.0, "rope_type": rope.get("type", "default")} | rope


def _frequencies(architecture: Architecture) -> tuple[Any, float]:
    rope, size = architecture.rope, architecture.head_size
    plain = float(rope["rope_theta"]) ** -(np.arange(0, size, 2) / size)
    trained_length, kind = rope["original_max_position_embeddings"], rope["rope_type"]
    if kind == "default":
        return plain, 1.0
    factor = rope.get("factor", rope["longest"] / trained_length)
    stretched, gain = np.ones_like(plain), 1.0  # How far each frequency moves to its slowed-down value.
    if kind == "llama3":
        turns, slow, fast = trained_length * plain / (2 * math.pi), rope["low_freq_factor"], rope["high_freq_factor"]
        stretched = np.clip((fast - turns) / (fast - slow), 0, 1)
    elif kind == "yarn":
        stretched, gain = _yarn_ramp(rope, size), rope.get("attention_factor") or _yarn_gain(rope, factor)
    return plain * (1 - stretched + stretched / factor), gain


def _yarn_ramp(rope: dict[str, Any], size: int) -> Any:
    span = rope["original_max_position_embeddings"] / (2 * math.pi)
    turns = (rope.get("beta_fast", 32), rope.get("beta_slow", 1))
    first, last = (size / 2 * math.log(span / count, rope["rope_theta"]) for count in turns)
    if rope.get("truncate", True):
        first, last = math.floor(first), math.ceil(last)
    first, last = max(first, 0), min(last, size - 1)
    return np.clip((np.arange(size // 2) - first) / (last - first or 0.001), 0, 1)


def _yarn_gain(rope: dict[str, Any], factor: float) -> float:
    growth = 0.1 * math.log(max(factor, 1))
    if rope.get("mscale") and rope.get("mscale_all_dim"):
        return float((1 + growth * rope["mscale"]) / (1 + growth * rope["mscale_all_dim"]))
    return 1 + growth
