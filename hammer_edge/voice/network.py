"""Running a speech bundle's two graphs."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hammer_edge.dialects.tokenizer import Tokenizer
from hammer_edge.engine.backend import Backend
from hammer_edge.engine.bundle import GRAPH, TOKENIZER, VOCABULARY
from hammer_edge.engine.opening import open_on_cpu
from hammer_edge.engine.vocabulary import Vocabulary
from hammer_edge.voice.bundle import ENCODER_GRAPH, SpeechBundle, SpeechManifest
from hammer_edge.voice.features import Floats

# Whisper was trained on 30 seconds at a time, with a position for every two frames.
POSITIONS = 1500

_SILENT_SAMPLES = 40


class Window(NamedTuple):
    """The positions that are encoded, and how many of the 30 seconds' positions each one stands for."""

    positions: NDArray[np.int64]
    counts: Floats

    @classmethod
    def whole(cls, length: int = POSITIONS) -> "Window":
        return cls(np.arange(length), np.ones(length, np.float32))

    @classmethod
    def sampled(cls, length: int) -> "Window":
        """The first `length` positions, and a few that stand for the silence after them.

        Whisper tells by that silence that the speech is over. With it cut off, it says the request again and again.
        """
        if length + _SILENT_SAMPLES >= POSITIONS:
            return cls.whole()
        silent = np.linspace(length, POSITIONS - 1, _SILENT_SAMPLES).round().astype(np.int64)
        counts = np.repeat([1, (POSITIONS - length) / _SILENT_SAMPLES], [length, _SILENT_SAMPLES])
        return cls(np.concatenate([np.arange(length), silent]), counts.astype(np.float32))


class Network:
    def __init__(self, folder: Path, threads: int | None = None, backend: str = "auto") -> None:
        bundle = SpeechBundle.open(folder)
        self.manifest = bundle.manifest
        self._encoder, self._decoder = (open_on_cpu(bundle, name, threads, backend) for name in (ENCODER_GRAPH, GRAPH))
        self.tokenize = bundle.read(lambda: Tokenizer(folder / TOKENIZER, {})).encode_plain
        self.pieces = bundle.read(lambda: Vocabulary.load(folder / VOCABULARY)).pieces

    def text_of(self, tokens: Iterable[int]) -> str:
        return b"".join(self.pieces[token] for token in tokens).decode(errors="ignore").strip()

    def opening(self, language: str) -> list[int]:
        """The tokens that ask for a transcript. A model that knows only English is told no language."""
        special, languages = self.manifest.special_tokens, self.manifest.language_tokens
        task = [languages[language], special["transcribe"]] if languages else []
        return [special["startoftranscript"], *task, special["notimestamps"]]

    def listen_to(self, features: Floats, window: Window) -> "Decoding":
        """Positions past the end of the features repeat their last full row, which must be silence."""
        last = features.shape[1] // 2 - 1
        rows = np.where(window.positions > last, last - 1, window.positions)
        bias, names = np.log(window.counts), _memory_names("audio", self.manifest)
        inputs = {"features": features[None], "rows": rows, "positions": window.positions, "audio_bias": bias}
        audio = dict(zip(names, self._encoder.run(inputs, names), strict=True))
        return Decoding(self._decoder, self.manifest, audio | {"audio_bias": bias})


class Decoding:
    """The decoder over one stretch of audio, with the tokens that it was fed so far."""

    def __init__(self, decoder: Backend, manifest: SpeechManifest, audio: dict[str, NDArray[Any]]) -> None:
        self._decoder, self._manifest, self._audio = decoder, manifest, audio
        self.restart()

    def restart(self) -> None:
        heads, size = self._manifest.heads, self._manifest.head_size
        self._past = [np.empty(shape, np.float32) for shape in ((heads, size, 0), (heads, 0, size))]
        self._past *= self._manifest.layers

    def feed(self, tokens: Sequence[int], wanted: Iterable[int] = (-1,)) -> Floats:
        """The logits after the `wanted` ones of these tokens."""
        length = self._past[0].shape[2]
        inputs = self._audio | dict(zip(_memory_names("past", self._manifest), self._past, strict=True))
        inputs |= {
            "ids": np.array(tokens, np.int64),
            "positions": np.arange(length, length + len(tokens), dtype=np.int64),
            "mask": np.triu(np.full((len(tokens), length + len(tokens)), -np.inf, np.float32), length + 1),
            "wanted": np.array(list(wanted), np.int64),
        }
        logits, *self._past = self._decoder.run(inputs, ["logits", *_memory_names("present", self._manifest)])
        return logits


def _memory_names(kind: str, manifest: SpeechManifest) -> list[str]:
    return [f"{kind}_{part}_{layer}" for layer in range(manifest.layers) for part in ("key", "value")]
