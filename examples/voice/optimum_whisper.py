"""Reads a Whisper folder that version 0.1 made with optimum. A speech bundle is several times as fast."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import numpy as np
import onnxruntime
import tokenizers

from hammer_edge.voice.expected import ExpectedWords
from hammer_edge.voice.features import Floats, log_mel
from hammer_edge.voice.recognizer import Recognizer, Transcript

_FRAMES, _MOST_TOKENS, _MOST_HINT_TOKENS = 3000, 96, 120


class OptimumWhisper(Recognizer):
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._encoder, self._first_step, self._later_step = (
            onnxruntime.InferenceSession(folder / f"{name}_model.onnx", options)
            for name in ("encoder", "decoder", "decoder_with_past")
        )
        spec = json.loads((folder / "tokenizer.json").read_bytes())
        self._special = {token["content"].strip("<|>"): token["id"] for token in spec["added_tokens"]}
        loaded = tokenizers.Tokenizer.from_str(json.dumps(spec | {"post_processor": None}))
        self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded
        self._suppressed = json.loads((folder / "generation_config.json").read_bytes())["suppress_tokens"]
        self._mel_bins = json.loads((folder / "config.json").read_bytes())["num_mel_bins"]

    def language_code(self, language: str) -> str:
        return language

    def transcribe(
        self,
        sound: Floats,
        expected: ExpectedWords | None = None,
        language: str | None = None,
        margins: Sequence[float] = (),
    ) -> Transcript:
        (encoded,) = self._encoder.run(None, {"input_features": log_mel(sound, self._mel_bins, _FRAMES)[None]})
        hints = list(self._tokenizer.encode(f" {', '.join(expected.names if expected else ())}.").ids)
        start = [self._special["startofprev"], *hints[:_MOST_HINT_TOKENS]] * (len(hints) > 1)
        start += [self._special[name] for name in ("startoftranscript", language or "en", "transcribe", "notimestamps")]
        state = {"input_ids": np.array([start]), "encoder_hidden_states": encoded}
        session, tokens, end = self._first_step, [], self._special["endoftext"]
        while len(tokens) < _MOST_TOKENS:
            logits, *present = session.run(None, {own.name: state[own.name] for own in session.get_inputs()})
            names = (own.name.replace("present", "past_key_values") for own in session.get_outputs()[1:])
            logits[0, -1, self._suppressed] = -np.inf
            if (token := int(logits[0, -1, : end + 1].argmax())) == end:
                break
            state |= dict(zip(names, present, strict=True))
            state |= {"input_ids": np.array([[token]]), "cache_position": np.array([len(start) + len(tokens)])}
            session, tokens = self._later_step, [*tokens, token]
        return Transcript(self._tokenizer.decode(tokens).strip(), language or "en")
