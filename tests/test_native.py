"""The route for Pythons with no wheel of onnxruntime or tokenizers."""

import json
import random
import unicodedata
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from tokenizers import Tokenizer

import hammer_edge
from checkpoints import gemma_tokenizer, sentencepiece_tokenizer
from hammer_edge.dialects.bpe import BytePairEncoder
from hammer_edge.engine.backend import Loading
from hammer_edge.engine.native_backend import NativeBackend
from hammer_edge.engine.opening import open_engine
from hammer_edge.errors import BackendError
from hammer_edge_native.api import open_api
from support import HOME, tool

LIBRARY = next(Path(onnxruntime.__file__).parent.glob("capi/libonnxruntime.*"))
# Those of Unicode 3.2, on whose classes every library agrees, and later ones that people type.
CHARACTERS = [chr(code) for code in range(0x20000) if unicodedata.ucd_3_2_0.category(chr(code)) not in ("Cn", "Cs")]
PIECES = [
    *"  \n\t\r'0159.,!\x1c\x85\xa0\u2028\u200d\u0301²½Ⅳ٣İſẞ🦉👩🏽₹",
    "'s",
    "'LL",
    "the",
    " lamp",
    "back porch",
    "e\u0301",
    "aaaa",
]


@pytest.mark.parametrize("kind", ["SmolLM2", "Qwen2", "general", "SentencePiece", "Gemma"])
def test_the_plain_python_tokenizer_gives_the_same_ids(kind, real_bundle, qwen_bundle, general_bundle):
    if kind == "SentencePiece":
        text = sentencepiece_tokenizer().to_str().replace('"first"', '"never"')
    elif kind == "Gemma":
        text = json.dumps(json.loads(gemma_tokenizer().to_str()) | {"added_tokens": []})
    elif kind == "general":
        text = (general_bundle / "tokenizer.json").read_text()
    else:
        text = ((real_bundle() if kind == "SmolLM2" else qwen_bundle()[1]) / "tokenizer.json").read_text()
    ours, theirs, rng = BytePairEncoder(json.loads(text)), Tokenizer.from_str(text), random.Random(0)
    samples = [
        "".join(rng.choice(rng.choice([PIECES, PIECES, CHARACTERS])) for _ in range(rng.randrange(40)))
        for _ in range(3000)
    ]
    for sample in [*samples, (HOME / "tools.py").read_text(), "ab" * 20_000]:
        assert ours.encode(sample) == theirs.encode(sample).ids, ascii(sample)


def test_both_backends_make_the_same_decisions(real_bundle):
    tools, requests = (
        hammer_edge.ToolRegistry.from_file(HOME / "tools.py"),
        (HOME / "requests.txt").read_text().splitlines(),
    )
    models = [hammer_edge.load(real_bundle(), backend=name, cache_dir=False) for name in ("onnxruntime", "native")]
    python, native = ([model.decide(text, tools) for text in requests] for model in models)
    assert python == native
    assert (native[0].stats.backend, any(decision.calls for decision in native)) == ("native", True)


def test_a_library_can_be_named(tiny_bundle, tmp_path, monkeypatch):
    monkeypatch.setenv("HAMMER_EDGE_ONNXRUNTIME", str(LIBRARY))
    assert hammer_edge.load(tiny_bundle()).decide("a", [tool("a")]).stats.backend == "native"
    monkeypatch.setenv("HAMMER_EDGE_ONNXRUNTIME", str(tmp_path / "none.so"))
    with pytest.raises(BackendError, match=r"none\.so is not a library.*HAMMER_EDGE_ONNXRUNTIME"):
        hammer_edge.load(tiny_bundle())


def test_a_status_becomes_our_error(tiny_bundle):
    with pytest.raises(BackendError, match=r"cannot load .*hints\.json"):
        NativeBackend(Loading(tiny_bundle() / "hints.json", 1))
    with pytest.raises(BackendError, match="nonsense"):
        NativeBackend(Loading(tiny_bundle() / "model.onnx", 1)).run({"nonsense": np.zeros(1, np.int64)}, ["logits"])


def test_everything_that_is_made_is_released(tiny_bundle, monkeypatch):
    functions, alive = open_api().functions, {}
    makers = {"CreateSession": "Session", "CreateSessionOptions": "SessionOptions", "CreateRunOptions": "RunOptions"}
    makers |= {"CreateTensorWithDataAsOrtValue": "Value", "GetTensorTypeAndShape": "TensorTypeAndShapeInfo"}

    def counting(name, kind, change):
        def counted(*arguments, original=functions[name]):
            alive[kind] = alive.get(kind, 0) + change
            return original(*arguments)

        monkeypatch.setitem(functions, name, counted)

    for name, kind in makers.items():
        counting(name, kind, 1)
        counting(f"Release{kind}", kind, -1)
    counting("Run", "Value", 2)
    engine = open_engine(tiny_bundle(), backend="native")
    engine.begin(tuple(range(3, 300)))
    assert alive["Session"] == 1
    del engine
    assert alive == dict.fromkeys(makers.values(), 0)
