"""A Piper voice. Piper is under the GPL, so only this example uses it, and only if it is given a voice."""

import os
from pathlib import Path

import numpy as np


class Voice:
    def __init__(self, model: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        from piper import PiperVoice, SynthesisConfig

        self._voice = PiperVoice.load(model)
        self._settings = SynthesisConfig(noise_scale=0, noise_w_scale=0)  # The same words then sound the same.
        self.rate: int = self._voice.config.sample_rate

    def say(self, text: str) -> np.ndarray:
        sentences = [chunk.audio_float_array for chunk in self._voice.synthesize(text, self._settings)]
        return np.concatenate([*sentences, np.zeros(1, np.float32)])

    def play(self, text: str) -> None:
        import sounddevice  # Needs PortAudio, which saving to a file does not.

        sounddevice.play(self.say(text), self.rate, blocking=True)
