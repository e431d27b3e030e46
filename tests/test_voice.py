"""The voice example, from synthesised speech to the dispatched call. `make test-voice` fetches its models."""

import subprocess
import sys

import numpy as np
import pytest

from answering import AnsweringModel
from hammer_edge import Assistant, Call, ToolRegistry
from support import HOME, ROOT

pytestmark = pytest.mark.voice

WHISPER, VOICE = ROOT / ".cache/whisper-base", ROOT / ".cache/piper/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


@pytest.fixture(autouse=True)
def _example_on_the_path(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/voice")


def test_features_are_those_of_whispers_own_extractor():
    from transformers import WhisperFeatureExtractor

    from transcribing import Whisper

    sound = np.random.default_rng(0).standard_normal(20_000).astype(np.float32) / 10
    expected = WhisperFeatureExtractor()(sound, sampling_rate=16_000, return_tensors="np").input_features
    np.testing.assert_allclose(Whisper(WHISPER).features(sound), expected, atol=1e-3)


def test_a_spoken_dialogue_in_a_stereo_file(tiny_bundle, tmp_path):
    import soundfile

    import hearing
    from speaking import Voice
    from talk import converse
    from transcribing import Whisper

    voice, tools = Voice(VOICE), ToolRegistry.from_file(HOME / "tools.py")
    pause = np.zeros(voice.rate, np.float32)
    sound = np.concatenate([pause, voice.say("Start a timer."), pause, voice.say("Ten minutes."), pause, pause])
    soundfile.write(tmp_path / "said.wav", np.stack([sound, sound], 1), voice.rate)
    model = AnsweringModel(
        tiny_bundle(), {text: [Call("start_timer", {"minutes": 3})] for text in ("Start a timer.", "start a timer.")}
    )
    asking, done = converse(hearing.from_file(tmp_path / "said.wav"), Whisper(WHISPER), Assistant(model, tools), tools)
    assert (asking.reply.text, done.reply.results[0].value) == ("For how long?", "Timer: 10 minutes, starting now.")
    assert list(hearing.utterances(hearing.frames_of(pause, voice.rate))) == []


def test_the_program_with_a_real_model(real_bundle, tmp_path):
    options = ["--tools", HOME / "tools.py", "--whisper", WHISPER, "--voice", VOICE, "--save", tmp_path / "out.wav"]
    said = ["--say", "Set the heating to twenty one degrees.", "--say", "Yes please."]
    done = subprocess.run(
        [sys.executable, ROOT / "examples/voice/talk.py", real_bundle(), *options, *said],
        capture_output=True,
        text=True,
    )
    assert "Heating to 21 °C." in done.stdout, done.stdout + done.stderr
    assert (tmp_path / "out.wav").stat().st_size > 20_000
