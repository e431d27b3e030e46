"""The parts of listening that need no trained model: sound files, features, speech export, pauses and wake words."""

import json
import struct

import numpy as np
import pytest
import soundfile
import torch
import transformers

from answering import AnsweringModel
from checkpoints import byte_tokenizer
from hammer_edge import Assistant, Call, HammerEdgeError, Reply, ToolRegistry, limits
from hammer_edge.assistant import rehearse_turn
from hammer_edge.text.languages import language_for
from hammer_edge.tools.registry import current_tools
from hammer_edge.voice import Listener, Recognizer, pauses, read_audio
from hammer_edge.voice.audio import Resampler
from hammer_edge.voice.bundle import SPECIAL_TOKENS
from hammer_edge.voice.expected import ExpectedWords, names_in
from hammer_edge.voice.features import RATE, log_mel
from hammer_edge.voice.network import Network, Window
from hammer_edge.voice.rehearsal import Rehearsed
from hammer_edge.voice.wake_word import WakeWord
from hammer_edge_export.exporter import export
from support import HOME, run_cli, tool


def chord(rate):
    time = np.arange(rate // 2) / rate
    return sum(np.sin(2 * np.pi * hertz * time) for hertz in (220, 950, 2300)) * np.hanning(len(time)) / 4


@pytest.mark.parametrize(
    ("rate", "channels", "subtype", "container"),
    [
        (8_000, 1, "ULAW", "WAV"),
        (11_025, 1, "PCM_U8", "WAV"),
        (16_000, 2, "PCM_16", "WAV"),
        (22_050, 1, "DOUBLE", "WAV"),
        (44_100, 2, "PCM_24", "WAVEX"),
        (48_000, 6, "FLOAT", "WAV"),
        (96_000, 2, "PCM_32", "RF64"),
        (48_000, 1, "PCM_16", "FLAC"),
    ],
)
def test_every_kind_of_file_gives_the_same_sound(tmp_path, rate, channels, subtype, container):
    path = tmp_path / "a sound é.wav"
    soundfile.write(path, np.tile(chord(rate)[:, None], channels), rate, subtype, format=container)
    np.testing.assert_allclose(read_audio(path)[:7990], chord(RATE)[:7990], atol=0.025)


def test_a_file_that_was_recorded_into_a_pipe_is_read(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", chord(RATE), RATE)
    data, unknown = path.read_bytes(), struct.pack("<I", 0xFFFF_FFFF)
    path.write_bytes(data[:4] + unknown + data[8:40] + unknown + data[44:])
    assert len(read_audio(path)) == RATE // 2


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_text("turn on the light"), "not a sound file"),
        (lambda path: path.write_bytes(path.read_bytes()[:30]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "cut short"),
        (lambda path: path.unlink(), "Check the path"),
        (lambda path: soundfile.write(path, [0, np.nan], RATE, "FLOAT"), "NaN"),
        (lambda path: soundfile.write(path, np.zeros(100), 10), "sample rate"),
        (
            lambda path: soundfile.write(path, np.zeros(limits.SOUND_FILE_MINUTES * 60 * 4000 + 1, np.int16), 4000),
            "longer than",
        ),
    ],
)
def test_a_bad_file_is_refused_before_any_model_is_loaded(capsys, tmp_path, damage, message):
    for name in ("good.wav", "bad.wav"):
        soundfile.write(tmp_path / name, chord(RATE), RATE)
    damage(tmp_path / "bad.wav")
    files = [tmp_path / "good.wav", tmp_path / "bad.wav"]
    code, out, err = run_cli(capsys, "listen", "none", "--speech", "none", "--tools", "none", *files, "--json")
    assert (code, out) == (2, "") and message in err and "bad.wav" in err


def test_a_stream_is_the_same_in_pieces_of_any_size_and_type():
    samples, resampler = (chord(44_100) * 32768).astype(np.int16), Resampler(44_100)
    kinds = [lambda own: own.tobytes(), lambda own: np.stack([own, own], 1), lambda own: own / 32768]
    pieces = [resampler.convert(kinds[index % 3](own)) for index, own in enumerate(np.array_split(samples, 37))]
    np.testing.assert_allclose(np.concatenate([*pieces, resampler.convert(b"", True)]), chord(RATE), atol=1e-3)


@pytest.mark.parametrize("audio", [b"odd", "text", [0.1], np.zeros(4, np.int64), np.zeros((2, 4000))])
def test_audio_of_the_wrong_kind_is_refused(audio):
    with pytest.raises(HammerEdgeError, match="Audio"):
        Resampler(RATE).convert(audio)


def test_features_are_those_of_whispers_own_extractor():
    sound = np.random.default_rng(0).standard_normal(20_000).astype(np.float32) / 10
    expected = transformers.WhisperFeatureExtractor()(sound, sampling_rate=RATE, return_tensors="np").input_features
    np.testing.assert_allclose(log_mel(sound, 80, 3000), expected[0], atol=1e-3)


@pytest.fixture(scope="module")
def whisper(tmp_path_factory):
    """A tiny random Whisper, its checkpoint and its FP32 bundle."""
    folder, tokenizer = tmp_path_factory.mktemp("whisper"), byte_tokenizer()
    spec = json.loads(tokenizer.to_str())
    added = {f"<|{name}|>": 300 + index for index, name in enumerate([*SPECIAL_TOKENS, "en", "de"])}
    spec["added_tokens"] = [spec["added_tokens"][0] | {"content": name, "id": own} for name, own in added.items()]
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 64}
    shape = {f"{part}_{key}": size for part in ("encoder", "decoder") for key, size in sizes.items()}
    ends = {"pad_token_id": 300, "bos_token_id": 300, "eos_token_id": 300, "decoder_start_token_id": 301}
    torch.manual_seed(0)
    config = transformers.WhisperConfig(vocab_size=320, d_model=32, init_std=0.15, **shape, **ends)
    model = transformers.WhisperForConditionalGeneration(config).eval()
    for parameter in model.parameters():
        if parameter.dim() == 1:
            parameter.data += torch.randn_like(parameter) * 0.2
    model.save_pretrained(source := folder / "checkpoint")
    (source / "tokenizer.json").write_text(json.dumps(spec))
    generation = {"is_multilingual": True, "lang_to_id": {name: added[name] for name in ("<|en|>", "<|de|>")}}
    (source / "generation_config.json").write_text(json.dumps(generation))
    export(str(source), folder / "bundle", precision="fp32")
    return model, source, folder / "bundle"


def test_a_speech_bundle_gives_the_logits_of_transformers(whisper, backend):
    model, _, bundle = whisper
    network, features = Network(bundle, threads=1), log_mel(chord(RATE).astype(np.float32), 80, 3000)
    tokens = [*network.opening("de"), 40, 41, 42]
    with torch.no_grad():
        expected = model(torch.tensor(features[None]), decoder_input_ids=torch.tensor([tokens])).logits[0].numpy()
    decoding = network.listen_to(features, Window.whole())
    found = [decoding.feed(tokens[:4], range(4)), *(decoding.feed([token]) for token in tokens[4:])]
    np.testing.assert_allclose(np.concatenate(found), expected, atol=2e-3)


def test_the_export_command_quantizes_and_replaces_a_speech_bundle(capsys, whisper, tmp_path):
    for flags, precision in ([], "int8"), (["--precision", "int4"], "int4"):
        code, out, _ = run_cli(capsys, "export", whisper[1], "-o", tmp_path / "speech", *flags)
        assert code == 0 and f"{precision}, speech" in out and "Self-check passed" in out
    assert json.loads(run_cli(capsys, "info", tmp_path / "speech", "--json")[1])["verified"]
    code, _, err = run_cli(capsys, "export", whisper[1], "-o", tmp_path / "other", "--dialect", "qwen")
    assert code == 2 and "--precision" in err


def test_a_wrong_speech_graph_is_not_written(capsys, whisper, tmp_path, monkeypatch):
    monkeypatch.setattr("hammer_edge_export.speech.graphs.NORM_EPSILON", 10.0)
    code, _, err = run_cli(capsys, "export", whisper[1], "-o", tmp_path / "speech", "--precision", "fp32")
    assert code == 2 and "self-check failed" in err and not (tmp_path / "speech").exists()


def test_bundles_of_the_wrong_kind_and_bad_settings_are_refused(capsys, whisper, tiny_bundle, tmp_path):
    (tmp_path / "encoder_model.onnx").touch()
    for folder in (tiny_bundle(), tmp_path, tmp_path / "nothing"):
        with pytest.raises(HammerEdgeError, match="speech"):
            Recognizer(folder)
    code, _, err = run_cli(capsys, "call", whisper[2], "--tools", HOME / "tools.py", "hello")
    assert code == 2 and "speech" in err
    for settings in ({"pause": 0}, {"language": "xx"}, {"wake_word": "a"}, {"wake_word": tmp_path / "own.json"}):
        with pytest.raises(HammerEdgeError):
            Listener(AnsweringModel(tiny_bundle()), [tool("ring")], whisper[2], **settings)


ROOMS = {"enum": ["Bedroom", "Bedroom Lamp", "Hall"], "x-aliases": {"Hall": ["lobby"]}}
TOOLS = [
    tool("light", target=ROOMS),
    tool("note", ["text"], text={"type": "string"}),
    tool("timer", hours={"type": "integer"}, minutes={"type": "integer"}),
]


@pytest.mark.parametrize(
    ("text", "call", "is_sure", "pause"),
    [
        ("Light the hall.", Call("light", {"target": "Hall"}), True, pauses.COMPLETE),
        ("Turn the hall light on.", Call("light", {"target": "Hall"}), True, pauses.COMPLETE),
        ("Light the hall.", Call("light", {"target": "Hall"}), False, pauses.OPEN),
        ("Lights on.", Call("light"), True, pauses.OPEN),
        ("Light the bedroom.", Call("light", {"target": "Bedroom"}), True, pauses.OPEN),
        ("Note that I am.", Call("note", {"text": "I am"}), True, pauses.OPEN),
        ("A timer for one hour.", Call("timer", {"hours": 1}), True, pauses.NEARLY_COMPLETE),
        ("Hello.", None, True, pauses.OPEN),
        ("Light the hall and", Call("light", {"target": "Hall"}), True, pauses.DANGLING),
        ("Light the hall...", Call("light", {"target": "Hall"}), True, pauses.DANGLING),
        ("A timer for.", None, True, pauses.DANGLING),
    ],
)
def test_the_pause_is_short_only_when_nothing_more_is_likely(text, call, is_sure, pause):
    rehearsed = Rehearsed(Reply("", [call] if call else [], [], None, [], None), is_sure)
    tools = {own.name: own for own in current_tools(TOOLS)}
    assert pauses.pause_after(text, language_for("en", ()), rehearsed, tools) == pause


def test_a_rehearsal_runs_nothing_and_leaves_the_conversation_as_it_was(tiny_bundle):
    locked, tools = [], ToolRegistry()

    @tools.tool(confirm=True)
    def lock() -> None:
        """Lock up."""
        locked.append(True)

    assistant = Assistant(AnsweringModel(tiny_bundle(), {"lock up": [Call("lock")]}), tools, min_confidence=0)
    assert rehearse_turn(assistant, "lock up", {}).question
    assert not assistant.ask("yes").calls
    assert assistant.ask("lock up").question
    assert rehearse_turn(assistant, "yes", {}).calls == [Call("lock")] and not locked
    assert not rehearse_turn(assistant, "no", {}).calls
    assert assistant.ask("yes").calls == [Call("lock")] and locked == [True]


def test_expected_words_hold_aliases_and_find_a_misheard_name():
    assert names_in(current_tools(TOOLS)) == ["Bedroom", "Bedroom Lamp", "Hall", "lobby"]
    expected = ExpectedWords(["wifi_booster", "Hall", "7"])
    assert ExpectedWords(descriptions=["Dim to 2.5 volts. More.", "", "Ring\nMore"]).sentences == [
        "Dim to 2.5 volts",
        "Ring",
    ]
    assert expected.names == ["wifi booster", "Hall"]
    assert expected.misheard_in("the why fie booster in the hall", language_for("en", ())) == ["wifi booster"]


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Hey, Computer! Lights on.", "Lights on."),
        ("Um, hey computer lights on", "lights on"),
        ("Hey computer.", ""),
        ("Hey, come here and turn the lights on.", None),
        ("Turn on the computer.", None),
        ("And then I always say hey computer, lights on.", None),
    ],
)
def test_a_request_is_what_follows_the_wake_word(text, rest):
    assert WakeWord("hey computer").request_in(text, was_detected=False) == rest
