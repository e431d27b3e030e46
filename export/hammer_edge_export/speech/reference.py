"""Whisper in plain numpy, on the source's own weights, for the self-check to compare with."""

import math
from collections.abc import Sequence

import numpy as np

from hammer_edge_export.speech.weights import NORM_EPSILON, WhisperWeights
from hammer_edge_export.tensors import Floats


def reference_logits(weights: WhisperWeights, features: Floats, tokens: Sequence[int]) -> Floats:
    """The logits after each token. `features` are [mel bins, frames]."""
    audio = features
    for stride in (1, 2):
        kernel, bias = weights.convolution(stride)
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(audio, ((0, 0), (1, 1))), 3, axis=1)[:, ::stride]
        audio = _gelu(np.tensordot(kernel, windows, ((1, 2), (0, 2))) + bias[:, None])
    audio = audio.T + weights.positions("encoder")[: audio.shape[1]]
    for index in range(weights.shape.encoder_layers):
        audio = audio + _attention(weights, f"encoder.layers.{index}.self_attn", audio)
        audio = audio + _feed_forward(weights, f"encoder.layers.{index}", audio)
    audio, embedding = _norm(weights, "encoder.layer_norm", audio), weights.embedding()
    text = embedding[list(tokens)] + weights.positions("decoder")[: len(tokens)]
    for index in range(weights.shape.decoder_layers):
        text = text + _attention(weights, f"decoder.layers.{index}.self_attn", text, is_causal=True)
        text = text + _attention(weights, f"decoder.layers.{index}.encoder_attn", text, audio)
        text = text + _feed_forward(weights, f"decoder.layers.{index}", text)
    return _norm(weights, "decoder.layer_norm", text) @ embedding.T


def _attention(
    weights: WhisperWeights, name: str, hidden: Floats, audio: Floats | None = None, is_causal: bool = False
) -> Floats:
    normed = _norm(weights, f"{name}_layer_norm", hidden)
    memory, heads = normed if audio is None else audio, weights.shape.encoder_attention_heads
    queries, keys, values = (
        _linear(weights, f"{name}.{part}_proj", given).reshape(len(given), heads, -1).swapaxes(0, 1)
        for part, given in (("q", normed), ("k", memory), ("v", memory))
    )
    scores = queries @ keys.swapaxes(1, 2) / math.sqrt(queries.shape[2])
    if is_causal:
        scores = np.where(np.tri(len(hidden), dtype=bool), scores, -np.inf)
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    mixed = shares / shares.sum(-1, keepdims=True) @ values
    return _linear(weights, f"{name}.out_proj", mixed.swapaxes(0, 1).reshape(hidden.shape))


def _feed_forward(weights: WhisperWeights, layer: str, hidden: Floats) -> Floats:
    inner = _linear(weights, f"{layer}.fc1", _norm(weights, f"{layer}.final_layer_norm", hidden))
    return _linear(weights, f"{layer}.fc2", _gelu(inner))


def _linear(weights: WhisperWeights, name: str, hidden: Floats) -> Floats:
    weight, bias = weights.linear(name)
    return hidden @ weight.T if bias is None else hidden @ weight.T + bias


def _norm(weights: WhisperWeights, name: str, hidden: Floats) -> Floats:
    scale, bias = weights.norm(name)
    centred = hidden - hidden.mean(-1, keepdims=True)
    normed: Floats = centred / np.sqrt(centred.var(-1, keepdims=True) + NORM_EPSILON) * scale + bias
    return normed


def _gelu(values: Floats) -> Floats:
    errors = np.frompyfunc(math.erf, 1, 1)(values / math.sqrt(2))  # numpy has no error function of its own.
    result: Floats = values * (1 + np.asarray(errors, np.float32)) / 2
    return result
