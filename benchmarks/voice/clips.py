"""Synthetic speech and noise, and the arguments that the voice benchmarks share."""

import argparse
import functools
import hashlib
import json
import random
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soxr

import hammer_edge
from hammer_edge.engine.cpu import cpu_name, usable_cores
from hammer_edge.engine.onnxruntime_backend import import_onnxruntime
from hammer_edge.tools.cases import Case, read_cases
from hammer_edge.voice import Recognizer, read_audio
from hammer_edge.voice.features import RATE, Floats

_TALKERS = 6
SMALL_TALK = (
    "We walked along the river until it began to rain, and then we looked for a bus.",
    "My brother says that the bakery on the corner has changed hands again.",
    "Nobody at the meeting could remember who had ordered the new chairs.",
    "It was a long film, but the second half was much better than the first.",
    "She is thinking of learning Portuguese before they move in the spring.",
    "The tomatoes did badly this year, although the beans were wonderful.",
)


def common_arguments(description: str, requests: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--speech", "--whisper", type=Path, required=True, help="a speech bundle")
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--cases", type=Path, required=True)
    parser.add_argument(
        "--voice", action="append", required=True, help="a Piper .onnx file or an espeak-ng voice; several take turns"
    )
    parser.add_argument("--requests", type=int, default=requests, help="a seeded sample of this many")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--clips", type=Path, default=Path(".cache/clips"), help="where synthesised speech is kept")
    return parser


class Bench:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self._arguments = arguments
        self.tools = hammer_edge.ToolRegistry.from_file(arguments.tools)
        self.recognizer = Recognizer(arguments.speech, threads=arguments.threads)

    @functools.cached_property
    def model(self) -> hammer_edge.Model:
        return hammer_edge.load(self._arguments.bundle, threads=self._arguments.threads)

    @property
    def machine(self) -> str:
        return f"{cpu_name()}, threads: {self._arguments.threads or usable_cores()}"

    def cases(self) -> list[Case]:
        every = list(read_cases(self._arguments.cases))
        random.Random(0).shuffle(every)
        return every[: self._arguments.requests]

    def say(self, text: str, turn: int) -> Floats:
        voice = self._arguments.voice[turn % len(self._arguments.voice)]
        return spoken(text, voice, self._arguments.clips, self._arguments.threads)

    def babble(self, samples: int, seed: int) -> Floats:
        """Six people who talk at once."""
        talk, chance = np.concatenate([self.say(*own[::-1]) for own in enumerate(SMALL_TALK)]), random.Random(seed)
        return _unit(sum(np.resize(np.roll(talk, chance.randrange(len(talk))), samples) for _ in range(_TALKERS)))


def spoken(text: str, voice: str, folder: Path, threads: int | None = None) -> Floats:
    """From its first sound to its last, taken as 35 dB below its loudest. It is kept in the folder."""
    path = folder / f"{hashlib.sha256(f'{Path(voice).name} {text}'.encode()).hexdigest()[:16]}.npy"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        aside = path.with_suffix(".part.npy")
        np.save(aside, _piper(voice, text, threads) if voice.endswith(".onnx") else _espeak(voice, text))
        aside.replace(path)
    sound = np.load(path)
    powers = np.convolve(sound**2, np.ones(RATE // 100), "same")
    loud = np.flatnonzero(powers > powers.max() / 10**3.5)
    return sound[loud[0] : loud[-1]] * np.float32(0.05 / sound[loud[0] : loud[-1]].std())


def noise(samples: int, seed: int, slope: float = 1) -> Floats:
    """White with a slope of 0, pink with 1, and brown with 2. It has nothing below 50 Hz, where it would be wasted."""
    spectrum, hertz = (
        np.fft.rfft(np.random.default_rng(seed).standard_normal(samples)),
        np.fft.rfftfreq(samples, 1 / RATE),
    )
    return _unit(np.fft.irfft(spectrum * (hertz > 50) / np.maximum(hertz, 50) ** (slope / 2), samples))


def household_noise(samples: int, seed: int) -> Floats:
    """Six kinds by turns, at random levels: hiss, hum, knocks, beeps, a tune, and gusts as of a tap or traffic."""
    chance, time = np.random.default_rng(seed), np.arange(samples) / RATE
    hiss, beat = noise(samples, seed, chance.uniform(0, 2)), time * chance.uniform(1, 5)

    def tone(hertz: np.ndarray) -> np.ndarray:
        return sum(np.sin(2 * np.pi * overtone * np.cumsum(hertz) / RATE) / overtone for overtone in range(1, 12))

    kinds = (
        lambda: hiss,
        lambda: tone(np.full(samples, chance.uniform(50, 200))) + hiss / 4,
        lambda: hiss * np.exp(-20 * (beat % 1)),
        lambda: np.sin(2 * np.pi * chance.uniform(500, 3000) * time) * (beat % 1 < 0.4),
        lambda: tone(110 * 2 ** (chance.integers(24, size=int(beat[-1]) + 1) / 12)[beat.astype(int)]) * (1 - beat % 1),
        lambda: hiss * np.sin(np.pi * beat) ** 2,
    )
    return (_unit(kinds[seed % len(kinds)]()) * np.float32(10 ** chance.uniform(-2.5, -0.7))).clip(-1, 1)


def silence(seconds: float) -> Floats:
    return np.zeros(round(seconds * RATE), np.float32)


def _unit(sound: np.ndarray) -> Floats:
    return (sound / sound.std()).astype(np.float32)


@functools.cache
def _piper_voice(path: str, threads: int | None) -> object:
    runtime = import_onnxruntime()
    from piper import PiperConfig, PiperVoice

    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads or 0
    options.add_session_config_entry("session.force_spinning_stop", "1")
    config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
    return PiperVoice(runtime.InferenceSession(path, options), config)


def _piper(path: str, text: str, threads: int | None) -> Floats:
    voice = _piper_voice(path, threads)
    from piper import SynthesisConfig

    sentences = voice.synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    return soxr.resample(np.concatenate([own.audio_float_array for own in sentences]), voice.config.sample_rate, RATE)


def _espeak(voice: str, text: str) -> Floats:
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", file.name], input=text.encode(), check=True)
        return read_audio(file.name)
