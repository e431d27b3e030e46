"""The shape of a Llama, Qwen2, Qwen3, Granite or Gemma 3 model, and its rotary tables."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from hammer_edge.errors import ExportError
from hammer_edge_export.tensors import Floats

# The rotary tables are stored, so they stop here even if the model could go further.
LONGEST_CONTEXT = 32_768

FAMILIES = "Llama, Qwen2, Qwen3, Granite or Gemma 3"

_ROPE_KINDS = ("default", "linear", "llama3", "yarn")
_RECURRENT_TYPES = ("lfm2", "qwen3_5", "qwen3_next", "mamba", "falcon_h1", "nemotron_h", "rwkv", "recurrent_gemma")
_RECURRENT_LAYERS = {"conv", "linear_attention", "mamba"}

# What transformers assumes where a Gemma 3's config.json is silent.
_GEMMA_DEFAULTS: dict[str, Any] = {
    "head_dim": 256,
    "hidden_activation": "gelu_pytorch_tanh",
    "query_pre_attn_scalar": 256,
    "rope_local_base_freq": 1e4,
    "rope_theta": 1e6,
    "sliding_window": 4096,
    "sliding_window_pattern": 6,
    "tie_word_embeddings": True,
}


@dataclass(frozen=True)
class Multipliers:
    """Granite and Gemma scale these values. `queries` is their attention multiplier over the usual one."""

    embedding: float = 1.0
    residual: float = 1.0
    queries: float = 1.0
    logits: float = 1.0


@dataclass(frozen=True)
class Attention:
    """How one layer attends. With a `window`, a token sees only that many of the latest tokens, itself included."""

    rope: dict[str, Any]
    window: int | None = None


@dataclass(frozen=True)
class Architecture:
    """Where it `is_gemma`, the MLP has GELU for SiLU, norms scale by 1 + weight, and each update has its own norm."""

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
    attention: tuple[Attention, ...]
    multipliers: Multipliers
    is_gemma: bool

    @property
    def residual_epsilon(self) -> float:
        """The residual stream is kept at the size of the stored embedding, so that a tied one stays tied."""
        return self.epsilon / self.multipliers.embedding**2

    @property
    def padded_head_size(self) -> int:
        """GroupQueryAttention's rotary kernel takes only multiples of 16."""
        return -(-self.head_size // 16) * 16


def fits_fused_graph(config: dict[str, Any]) -> bool:
    if is_gemma(config):
        config = _GEMMA_DEFAULTS | config
        extras = ("final_logit_softcapping", "attn_logit_softcapping", "use_bidirectional_attention")
        is_known = config["hidden_activation"] == "gelu_pytorch_tanh" and not any(map(config.get, extras))
        ropes = list(_gemma_ropes(config).values())
    else:
        is_llama = config.get("model_type") in ("llama", "qwen2", "qwen3") or is_dense_granite(config)
        is_known, ropes = is_llama and config.get("hidden_act", "silu") == "silu", [_rope_settings(config)]
    return is_known and all(
        own["rope_type"] in _ROPE_KINDS and own.get("partial_rotary_factor", 1) == 1 for own in ropes
    )


def refuse_recurrent(name: str, config: dict[str, Any]) -> None:
    """The runtime drops a wrong draft by shortening its cache, and a recurrent layer's state cannot be shortened."""
    kind, layers = str(config.get("model_type")), (config.get("text_config") or config).get("layer_types")
    default = ["mamba"] if kind == "granitemoehybrid" else []
    if kind.startswith(_RECURRENT_TYPES) or _RECURRENT_LAYERS.intersection(layers or default):
        raise ExportError(
            f"{name} is not supported: this '{kind}' model has recurrent layers, whose state the runtime cannot "
            f"rewind. Choose a model with attention in every layer: {FAMILIES}, such as ibm-granite/granite-4.0-350m."
        )


def is_gemma(config: dict[str, Any]) -> bool:
    """Gemma 3 without a vision tower, and so FunctionGemma too."""
    return config.get("model_type") == "gemma3_text"


def is_dense_granite(config: dict[str, Any]) -> bool:
    """Granite 4 calls itself a hybrid of experts even where it has neither experts nor Mamba layers."""
    return config.get("model_type") == "granite" or (
        config.get("model_type") == "granitemoehybrid"
        and not config.get("num_local_experts")
        and config.get("position_embedding_type") == "rope"
        and set(config.get("layer_types") or ["mamba"]) <= {"attention", "full_attention"}
    )


def read_architecture(config: dict[str, Any]) -> Architecture:
    config = _GEMMA_DEFAULTS | config if is_gemma(config) else config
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
        elif is_gemma(config):
            queries = (head_size / config["query_pre_attn_scalar"]) ** 0.5
            multipliers = Multipliers(embedding=config["hidden_size"] ** 0.5, queries=queries)
        architecture = Architecture(
            layers=config["num_hidden_layers"],
            hidden=config["hidden_size"],
            intermediate=config.get("shared_intermediate_size") or config["intermediate_size"],
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_size=head_size,
            vocabulary=config["vocab_size"],
            context=min(context, window or context, LONGEST_CONTEXT),
            epsilon=config.get("rms_norm_eps", 1e-6),
            tied=config.get("tie_word_embeddings", False),
            attention=_attention_by_layer(config),
            multipliers=multipliers,
            is_gemma=is_gemma(config),
        )
        for own in architecture.attention:
            _frequencies(own.rope, head_size)
    except (LookupError, TypeError, ZeroDivisionError) as error:
        raise ExportError(f"The model's config.json lacks a usable value ({error}). Save the model again.") from error
    return architecture


def rotary_tables(rope: dict[str, Any], head_size: int, positions: int) -> tuple[Floats, Floats]:
    """Cosines and sines, `[positions, head_size / 2]`. Angles are float32, as in the model's training."""
    frequencies, gain = _frequencies(rope, head_size)
    angles = np.arange(positions, dtype=np.float32)[:, None] * frequencies.astype(np.float32)
    return np.cos(angles) * np.float32(gain), np.sin(angles) * np.float32(gain)


def _attention_by_layer(config: dict[str, Any]) -> tuple[Attention, ...]:
    layers, context = config["num_hidden_layers"], config["max_position_embeddings"]
    lengths = {"original_max_position_embeddings": context, "longest": context}
    if not is_gemma(config):
        return tuple([Attention(lengths | _rope_settings(config))] * layers)
    ropes = _gemma_ropes(config)
    kinds = config.get("layer_types") or [
        "sliding_attention" if (index + 1) % config["sliding_window_pattern"] else "full_attention"
        for index in range(layers)
    ]
    windows = {"sliding_attention": config["sliding_window"], "full_attention": None}
    return tuple(Attention(lengths | ropes[kinds[index]], windows[kinds[index]]) for index in range(layers))


def _gemma_ropes(config: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Layers with a window have a rotary base of their own, and are never stretched."""
    by_kind = config.get("rope_parameters") or {}
    outer = {"full_attention": config, "sliding_attention": {"rope_theta": config["rope_local_base_freq"]}}
    return {kind: _rope_settings(own | {"rope_parameters": by_kind.get(kind)}) for kind, own in outer.items()}


def _rope_settings(config: dict[str, Any]) -> dict[str, Any]:
    """transformers 4 and 5 keep these in different places."""
    outer = {key: config.get(key) for key in ("rope_theta", "partial_rotary_factor")}
    given = outer | (config.get("rope_parameters") or {}) | (config.get("rope_scaling") or {})
    rope = {key: value for key, value in given.items() if value is not None}
    return {"rope_theta": 10_000.0, "rope_type": rope.get("type", "default")} | rope


def _frequencies(rope: dict[str, Any], size: int) -> tuple[Any, float]:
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
