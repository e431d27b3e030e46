"""Whisper on onnxruntime alone."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import numpy as np
import onnxruntime
import tokenizers

from hearing import RATE, Sound

_WINDOW, _HOP, _FRAMES = 400, 160, 3000
_MOST_TOKENS, _MOST_HINT_TOKENS = 96, 120


class Whisper:
    """`folder` is from export_whisper.py."""

    def __init__(self, folder: Path, language: str = "en") -> None:
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._encoder, self._first_step, self._later_step = (
            onnxruntime.InferenceSession(folder / f"{name}_model.onnx", options)
            for name in ("encoder", "decoder", "decoder_with_past")
        )
        spec = json.loads((folder / "tokenizer.json").read_bytes())
        self._special = {token["content"]: token["id"] for token in spec["added_tokens"]}
        loaded = tokenizers.Tokenizer.from_str(json.dumps(spec | {"post_processor": None}))
        self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded
        self._start = [
            self._special[f"<|{name}|>"] for name in ("startoftranscript", language, "transcribe", "notimestamps")
        ]
        self._suppressed = json.loads((folder / "generation_config.json").read_bytes())["suppress_tokens"]
        self._filters = _mel_filters(json.loads((folder / "config.json").read_bytes())["num_mel_bins"])

    def transcribe(self, sound: Sound, hints: Iterable[str] = ()) -> str:
        """`hints` are words to expect. Whisper takes them as what was said just before."""
        (encoded,) = self._encoder.run(None, {"input_features": self.features(sound)})
        earlier = list(self._tokenizer.encode(" " + ", ".join(hints) + ".").ids)[:_MOST_HINT_TOKENS]
        start = [self._special["<|startofprev|>"], *earlier] * (len(earlier) > 1) + self._start
        state = {"input_ids": np.array([start]), "encoder_hidden_states": encoded}
        session, tokens, end = self._first_step, [], self._special["<|endoftext|>"]
        while len(tokens) < _MOST_TOKENS:
            logits, *present = session.run(None, {own.name: state[own.name] for own in session.get_inputs()})
            names = (own.name.replace("present", "past_key_values") for own in session.get_outputs()[1:])
            logits[0, -1, self._suppressed] = -np.inf
            if (token := int(logits[0, -1, : end + 1].argmax())) == end:
                break
            state |= dict(zip(names, present, strict=True))
            state |= {"input_ids": np.array([[token]]), "cache_position": np.array([len(start) + len(tokens)])}
            session, tokens = self._later_step, [*tokens, token]
        return self._tokenizer.decode(tokens).strip()

    def features(self, sound: Sound) -> Sound:
        """The log-mel spectrogram of 30 seconds, most of which are padding."""
        padded = np.pad(np.pad(sound, (0, _WINDOW))[: _FRAMES * _HOP], _WINDOW // 2, mode="reflect")
        frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:_FRAMES]
        power = abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
        bands = np.pad(np.einsum("bf,tf->bt", self._filters, power), ((0, 0), (0, _FRAMES - len(frames))))
        logs = np.log10(np.maximum(bands, 1e-10))
        return ((np.maximum(logs, logs.max() - 8) + 4) / 4).astype(np.float32)[None]


def _mel_filters(count: int) -> Sound:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mels) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, count + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    frequencies = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = (edges[index : index + 3] for index in range(count))
    return np.array([np.interp(frequencies, own, [0, 2 / (own[2] - own[0]), 0]) for own in corners])
