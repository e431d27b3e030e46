"""A Whisper checkpoint to a speech bundle, which is checked before it takes its place."""

import json
from pathlib import Path

import numpy as np

from hammer_edge.dialects.bpe import BYTE_LETTERS
from hammer_edge.engine.bundle import FORMAT, SPEECH, TOKENIZER, VOCABULARY, describe_file
from hammer_edge.engine.vocabulary import Vocabulary
from hammer_edge.errors import ExportError
from hammer_edge.voice import bundle
from hammer_edge.voice.bundle import SpeechManifest
from hammer_edge.voice.features import RATE, log_mel
from hammer_edge.voice.network import Network, Window
from hammer_edge_export.graph_writer import PRECISION_BITS
from hammer_edge_export.self_check import PROBE_TEXT, Agreement
from hammer_edge_export.source import Source
from hammer_edge_export.speech.graphs import write_graphs
from hammer_edge_export.speech.reference import reference_logits
from hammer_edge_export.speech.weights import WhisperWeights
from hammer_edge_export.staging import staged

# A wrong graph gives about 0. whisper-base gives 0.99 at INT8, and 0.91 at INT4.
_LEAST_CORRELATION = {"fp32": 0.999, "int8": 0.8, "int4": 0.5}


def export_speech(source: Source, output: Path, precision: str) -> tuple[SpeechManifest, Agreement]:
    weights = WhisperWeights(source)
    shape, generation = weights.shape, source.json("config.json") | source.json("generation_config.json")
    with staged(output) as folder:
        special = _write_tokenizer(source, shape.vocab_size, folder)
        write_graphs(weights, PRECISION_BITS[precision], folder)
        languages = generation.get("lang_to_id", {}) if generation.get("is_multilingual") else {}
        manifest = SpeechManifest(
            format=FORMAT,
            source=source.name,
            licence=source.licence(),
            architecture=SPEECH,
            precision=precision,
            mel_bins=shape.num_mel_bins,
            layers=shape.decoder_layers,
            heads=shape.decoder_attention_heads,
            head_size=shape.d_model // shape.decoder_attention_heads,
            vocabulary_size=shape.vocab_size,
            special_tokens=special,
            language_tokens={name.strip("<|>"): token for name, token in languages.items()},
            suppressed_tokens=[
                token for token in generation.get("suppress_tokens") or () if token < special["endoftext"]
            ],
            files={name: describe_file(folder / name) for name in bundle.FILES},
        )
        manifest.save(folder)
        return manifest, _self_check(folder, weights)


def _write_tokenizer(source: Source, size: int, folder: Path) -> dict[str, int]:
    """Returns the special tokens that the runtime uses."""
    spec = source.json(TOKENIZER)
    added = {entry["content"].strip("<|>"): entry["id"] for entry in spec.get("added_tokens", ())}
    added.setdefault("nospeech", added.get("nocaptions", size))
    if any(added.get(name, size) >= size for name in bundle.SPECIAL_TOKENS):
        raise ExportError(
            f"{source.name} has no {TOKENIZER} with Whisper's special tokens. Make one with transformers: "
            "AutoTokenizer.from_pretrained(folder).save_pretrained(folder)."
        )
    letters = {letter: byte for byte, letter in BYTE_LETTERS.items()}
    pieces = {token: text.translate(letters).encode("latin-1") for text, token in spec["model"]["vocab"].items()}
    Vocabulary([pieces.get(token, b"") for token in range(added["endoftext"])]).save(folder / VOCABULARY)
    plain: dict[str, object] = spec | {"added_tokens": [], "post_processor": None, "truncation": None, "padding": None}
    (folder / TOKENIZER).write_text(json.dumps(plain, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
    return {name: added[name] for name in bundle.SPECIAL_TOKENS}


def _self_check(folder: Path, weights: WhisperWeights) -> Agreement:
    """Half of a text goes in one pass and the rest token by token, so that the cache is checked too."""
    network, seconds = Network(folder), np.arange(RATE) / RATE
    hum = sum(np.sin(2 * np.pi * overtone * (110 + 30 * seconds) * seconds) / overtone for overtone in range(1, 30))
    features = log_mel(
        (hum * np.sin(3 * np.pi * seconds) ** 2 / 10).astype(np.float32), weights.shape.num_mel_bins, 200
    )
    tokens = [*network.opening("en"), *network.tokenize(f" {PROBE_TEXT}")[:20]]
    decoding, half = network.listen_to(features, Window.whole(100)), len(tokens) // 2
    found = np.concatenate(
        [decoding.feed(tokens[:half], range(half)), *(decoding.feed([own]) for own in tokens[half:])]
    )
    expected = reference_logits(weights, features, tokens)
    ours, theirs = (logits - logits.mean(1, keepdims=True) for logits in (found, expected))
    correlation = float(np.corrcoef(ours.ravel(), theirs.ravel())[0, 1])
    if not correlation >= _LEAST_CORRELATION[network.manifest.precision]:
        raise ExportError(
            f"The self-check failed: the bundle's logits have a correlation of {correlation:.3f} with the source's. "
            "No bundle was written. Try a higher --precision."
        )
    same = int((found.argmax(1) == expected.argmax(1)).sum())
    return Agreement(correlation, float(np.abs(found - expected).max()), same, len(tokens), None)
