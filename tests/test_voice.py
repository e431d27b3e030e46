"""From synthesised speech to the dispatched call, with Whisper and the general model. See `make test-voice`."""

import json
import re
import subprocess
import sys
import types

import numpy as np
import pytest
import soundfile
import soxr

import hammer_edge
from clips import household_noise, noise, silence, spoken
from hammer_edge import Call, ToolRegistry
from hammer_edge.voice import Listener, Recognizer, microphone
from hammer_edge.voice.audio import FRAME, FRAME_SECONDS
from hammer_edge.voice.expected import ExpectedWords
from hammer_edge.voice.features import RATE
from hammer_edge.voice.network import Network
from support import HOME, ROOT, run_cli

pytestmark = pytest.mark.voice

SPEECH = ROOT / "bundles/whisper-base"
VOICE = ROOT / ".cache/piper/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
KITCHEN, KITCHEN_ON = "Turn on the kitchen light.", Call("switch_light", {"room": "kitchen", "state": "on"})
TIMER = Call("start_timer", {"minutes": 10})


def say(*parts, voice=VOICE):
    """Each part is words, or seconds of silence."""
    clips = ROOT / ".cache/clips"
    return np.concatenate([spoken(own, str(voice), clips) if isinstance(own, str) else silence(own) for own in parts])


def calls_of(exchanges):
    return [exchange.reply.calls for exchange in exchanges]


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer(SPEECH, threads=1)


@pytest.fixture(scope="module")
def model(general_bundle):
    return hammer_edge.load(general_bundle, threads=1)


@pytest.fixture
def listening(model, recognizer):
    tools = ToolRegistry.from_file(HOME / "tools.py")
    return lambda **settings: Listener(model, tools, recognizer, **{"confirm_below": 0} | settings)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The listener's work takes no time unless a test says so, whatever else the machine is doing."""
    own = types.SimpleNamespace(seconds=1.0)
    own.perf_counter = own.monotonic = lambda: own.seconds
    monkeypatch.setattr("hammer_edge.voice.listener.time", own)
    return own


def test_a_complete_request_is_decided_in_the_pause_and_run_once_it_closes(listening, model, monkeypatch):
    events, fed, decide = [], 0, model.decide

    def noted(*arguments, **settings):
        events.append(("decided", fed))
        return decide(*arguments, **settings)

    monkeypatch.setattr(model, "decide", noted)
    listener = listening(min_confidence=0, veto=lambda call: events.append(("run", fed)))
    sound, exchanges = say(0.3, KITCHEN, 1), []
    for fed in range(FRAME, len(sound), FRAME):
        exchanges += listener.feed(sound[fed - FRAME : fed])
    assert calls_of(exchanges) == [[KITCHEN_ON]]
    (*decided, (last, run_at)), end = events, len(sound) - RATE
    assert last == "run" and {kind for kind, _ in decided} == {"decided"}
    assert decided[-1][1] <= run_at and 0.1 < (run_at - end) / RATE < 0.35
    assert exchanges[0].ms_after_speech == pytest.approx((run_at - end) / RATE * 1000, abs=3000 * FRAME_SECONDS)


@pytest.mark.parametrize("parts", [("Start a timer for", 1.0, "ten minutes."), ("Start a timer.", 0.5, "Ten minutes.")])
def test_a_pause_inside_a_request_does_not_end_it(listening, parts):
    assert calls_of(listening().listen(say(*parts, 1))) == [[TIMER]]


def test_speech_that_resumes_during_the_guess_is_not_cut_off(listening, recognizer, clock, monkeypatch):
    listener, transcribe = listening(min_confidence=0), recognizer.transcribe

    def slowly(*arguments):
        clock.seconds += 0.6
        return transcribe(*arguments)

    monkeypatch.setattr(recognizer, "transcribe", slowly)
    (exchange,) = listener.listen(say(KITCHEN, 0.45, "Start a timer for ten minutes.", 1))
    assert "kitchen" in exchange.heard and "timer" in exchange.heard


@pytest.mark.parametrize("phrase", ["hey jarvis", "hello computer"])
def test_only_a_request_needs_the_wake_word(listening, phrase):
    listener = listening(wake_word=phrase)
    assert not list(listener.listen(say(0.3, KITCHEN, 1))) and not listener.is_awake
    asking, done = listener.listen(say(f"{phrase}.", 0.2, "Start a timer.", 2, "Ten minutes.", 2, KITCHEN, 1))
    assert asking.reply.question and done.reply.calls == [TIMER]
    assert calls_of(listener.listen(say(f"{phrase}.", 2, KITCHEN, 1))) == [[KITCHEN_ON]]
    assert not list(listener.listen(say(f"{phrase}.", 10, KITCHEN, 1)))


def test_it_does_not_hear_its_own_reply(listening, clock):
    listener, own_voice = listening(), say(KITCHEN)
    (exchange,) = listener.listen(say(KITCHEN, 1))
    assert not list(listener.listen(say(exchange.reply.text, 1)))
    with listener.speaking():  # A source that queues what it records meanwhile.
        clock.seconds += len(own_voice) / RATE
    assert not listener.feed(say(KITCHEN, 1))
    with listener.speaking():  # A source that feeds from another thread.
        assert not listener.feed(own_voice)
        clock.seconds += len(own_voice) / RATE
    assert calls_of(listener.listen(say(0.3, KITCHEN, 1))) == [[KITCHEN_ON]]


def test_noise_is_no_request_and_hides_none(listening):
    listener, sound = listening(), say(1, KITCHEN, 1.5)
    assert not list(listener.listen(household_noise(4 * RATE, seed) for seed in range(6)))
    listener.reset()
    assert calls_of(listener.listen(sound + noise(len(sound), 0) * say(KITCHEN).std() / 10**0.5)) == [[KITCHEN_ON]]


def test_the_prompt_is_not_heard_in_noise(recognizer):
    expected = ExpectedWords(["Kitchen"], ["turn_on_lights"], ["Turn lights on.", "Turn lights off."])
    assert [recognizer.transcribe(household_noise(RATE, seed), expected).text for seed in range(6)] == [""] * 6


def test_no_part_of_an_endless_speech_is_a_request(listening, monkeypatch):
    monkeypatch.setattr("hammer_edge.voice.listener.LONGEST_SECONDS", 5)
    monkeypatch.setattr("hammer_edge.voice.listener._LONGEST_HURRIED_SECONDS", 0)
    listener = listening()
    assert not list(listener.listen(say(*[KITCHEN] * 5, 2)))
    assert calls_of(listener.listen(say(KITCHEN, 1))) == [[KITCHEN_ON]]


def test_only_a_short_window_is_encoded_and_nothing_is_repeated(recognizer, monkeypatch):
    sizes, listen_to = [], Network.listen_to
    monkeypatch.setattr(Network, "listen_to", lambda *own: sizes.append(len(own[2].positions)) or listen_to(*own))
    for text in (KITCHEN, "Start a timer."):
        assert re.findall(r"\w+", recognizer.transcribe(say(0.2, text)).text.lower()) == text.lower()[:-1].split()
    assert len(sizes) == 2 and max(sizes) < 1500 / 5


@pytest.mark.parametrize("others", [0, 200])
def test_the_apps_own_names_are_spelled_its_way(recognizer, others):
    sound = say(0.2, "Turn on the Kaytlin lamp.")
    assert "kaytlin" not in recognizer.transcribe(sound).text.lower()
    names = [*(f"Socket {number}" for number in range(others)), "Kaytlin lamp"]
    assert "kaytlin" in recognizer.transcribe(sound, ExpectedWords(names)).text.lower()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Stelle einen Timer auf zehn Minuten."),
        ("es", "Pon un temporizador de diez minutos."),
    ],
)
def test_other_languages(listening, language, text):
    """whisper-base cannot make out espeak-ng's French, Italian or Dutch, even with its whole window."""
    exchanges = list(listening(language=language).listen(say(0.3, text, 1, voice=language)))
    assert calls_of(exchanges) == [[TIMER]], exchanges


def test_the_command_answers_each_file_with_json_alone(capsys, general_bundle, tmp_path):
    kinds = [(8_000, 1, "PCM_U8"), (44_100, 2, "PCM_24"), (48_000, 6, "FLOAT")]
    for rate, channels, subtype in kinds:
        sound = soxr.resample(say(KITCHEN), RATE, rate)
        soundfile.write(tmp_path / f"{rate}.wav", np.tile(sound[:, None], channels), rate, subtype)
    soundfile.write(tmp_path / "silent.wav", silence(1), RATE)
    soundfile.write(tmp_path / "empty.wav", silence(0), RATE)
    files = [tmp_path / f"{name}.wav" for name in (8_000, "silent", 44_100, "empty", 48_000)]
    command = ["listen", general_bundle, "--speech", SPEECH, "--tools", HOME / "tools.py", "--threads", 1]
    code, out, _ = run_cli(capsys, *command, *files, "--json")
    records, call = list(map(json.loads, out.splitlines())), {"name": "switch_light", "arguments": KITCHEN_ON.arguments}
    assert code == 0 and [record["calls"] for record in records] == [[call], [], [call], [], [call]]
    assert "kitchen" in records[0]["heard"] and records[0]["ms_after_speech"] >= 200 and "results" not in records[0]
    record = json.loads(run_cli(capsys, *command, files[2], "--json", "--run")[1])
    assert record["results"] == [{"value": "The kitchen light is on.", "error": None}]


def test_a_microphone_is_heard_at_its_own_rate(listening, monkeypatch):
    """PortAudio is stood in for, since a test machine has no sound card."""

    class Stream:
        def __init__(self, rate, callback, **_):
            for block in np.array_split(soxr.resample(say(KITCHEN, 2), RATE, rate)[:, None], 100):
                callback(block, len(block), None, None)

        __enter__ = __exit__ = lambda *_: None

    library = types.SimpleNamespace(InputStream=Stream, PortAudioError=RuntimeError)
    library.query_devices = lambda *_: {"default_samplerate": 44_100.0}
    monkeypatch.setitem(sys.modules, "sounddevice", library)
    monkeypatch.setattr("hammer_edge.voice.audio._MICROPHONE_TIMEOUT", 0.01)
    exchanges = listening().listen(microphone())
    assert next(exchanges).reply.calls == [KITCHEN_ON]
    with pytest.raises(hammer_edge.HammerEdgeError, match="stopped sending"):
        next(exchanges)


def test_the_example(general_bundle, tmp_path):
    options = ["--tools", HOME / "tools.py", "--whisper", SPEECH, "--voice", VOICE, "--save", tmp_path / "out.wav"]
    said = ["--language", "en", "--say", "Set the heating to twenty one degrees.", "--say", "Yes please."]
    command = [sys.executable, ROOT / "examples/voice/talk.py", general_bundle, *options, *said]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Heating to 21 °C." in done.stdout, done.stdout + done.stderr
    assert (tmp_path / "out.wav").stat().st_size > 20_000
