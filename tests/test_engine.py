import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hammer_edge
from hammer_edge.engine.backend import Interrupted
from hammer_edge.engine.engine import CHUNK
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.opening import open_engine
from hammer_edge.errors import BundleError, InputError
from support import tool

pytestmark = pytest.mark.usefixtures("backend")

TOOLS = [
    tool("set_lamp", ["room"], room={"enum": ["den", "attic"]}),
    tool("save_note", ["text"], text={"type": "string"}),
]
QUERIES = ["turn on the lamp in the den", "note that the milk is off", "attic lamp please", "good evening"]


def last_logits(engine, prefix, tail):
    engine.begin(prefix, tail)
    return engine.score(prefix + tail, [Wanted(len(prefix + tail) - 1)])[0]


def test_a_fully_cached_prompt_gives_fresh_logits(tiny_bundle):
    engine, cold = open_engine(tiny_bundle()), last_logits(open_engine(tiny_bundle()), (), (4, 8, 15))
    last_logits(engine, (), (4, 8, 15, 16, 23))
    for _ in range(2):
        np.testing.assert_allclose(last_logits(engine, (), (4, 8, 15)), cold, atol=1e-4)


def test_the_longest_matching_prefix_is_reused_and_changes_no_bit(real_bundle):
    tokens = tuple(np.random.default_rng(0).integers(20, 9000, 300).tolist())
    engine = open_engine(real_bundle())
    last_logits(engine, tokens[:150], (7, 8, *tokens[:140]))
    for prefix, tail, reused in [
        (tokens[:150], (7, 8, *tokens[:100]), 150 + CHUNK),
        (tokens[:150], (9,), 150),
        (tokens[:140], (9, 9), 2 * CHUNK),
    ]:
        engine.usage.fed_tokens = 0
        warm = last_logits(engine, prefix, tail)
        assert (engine.usage.cached_tokens, engine.usage.fed_tokens) == (reused, len(prefix + tail) - reused)
        np.testing.assert_array_equal(warm, last_logits(open_engine(real_bundle()), prefix, tail))


def test_a_decision_does_not_depend_on_what_ran_before_or_beside_it(real_bundle):
    model = hammer_edge.load(real_bundle(), cache_dir=False)

    def decide(query):
        return model.decide(query, TOOLS, tool_choice="required", parallel_calls=False, max_tokens=40)

    alone = [decide(query) for query in QUERIES]
    assert alone[0].calls == [hammer_edge.Call("set_lamp", {"room": "den"})]
    assert alone[1].stats.cached_tokens > 100
    model.decide("something else", TOOLS[:1], max_tokens=3)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(decide, QUERIES[::-1])) == alone[::-1]


def test_an_aborted_request_leaves_the_cache_clean(tiny_bundle, monkeypatch):
    settings = {"tool_choice": "required", "parallel_calls": False}
    fresh = hammer_edge.load(tiny_bundle()).decide("b", TOOLS[:1], **settings)
    model, cancel, passes = hammer_edge.load(tiny_bundle()), threading.Event(), []
    model.decide("warm", TOOLS[:1])
    run = model._backend.run

    def cancelled_on_the_second_pass(*arguments):
        passes.append(arguments)
        if len(passes) == 2:
            cancel.set()
            model._backend.interrupt(True)
        return run(*arguments)

    monkeypatch.setattr(model._backend, "run", cancelled_on_the_second_pass)
    aborted = model.decide("a " * 100, TOOLS[:1], cancel=cancel, **settings)
    assert (aborted.calls, aborted.reason, aborted.stats.passes) == ([], "truncated", 1)
    assert fresh.calls
    assert model.decide("b", TOOLS[:1], **settings) == fresh


def test_cancelling_from_another_thread_ends_a_running_pass(scripted):
    cancel = threading.Event()

    def stalls_until_interrupted(answer):
        cancel.set()
        for _ in range(2000):
            if scripted.backend.interrupted:
                raise Interrupted
            threading.Event().wait(0.005)
        pytest.fail("the pass was never interrupted")

    assert scripted.decide(stalls_until_interrupted, TOOLS, cancel=cancel).reason == "truncated"
    assert not scripted.backend.interrupted


def test_a_deadline_holds_while_waiting_for_another_thread(tiny_bundle):
    model = hammer_edge.load(tiny_bundle())
    with ThreadPoolExecutor(1) as pool:
        waited = model._engine.run(lambda _: pool.submit(model.decide, "lamp", TOOLS, timeout=0.02).result())
    assert waited.reason == "truncated"
    assert model.decide("lamp", TOOLS, timeout=0).reason == "truncated"
    assert model.decide("lamp", TOOLS[:1], timeout=60, tool_choice="set_lamp").calls


@pytest.mark.parametrize("words", [5_000, 5_000_000])
def test_a_request_longer_than_the_context_is_refused(tiny_bundle, words):
    with pytest.raises(InputError, match=r"too long.*4096"):
        hammer_edge.load(tiny_bundle()).decide("word " * words, TOOLS)


@pytest.mark.parametrize("damage", ["missing", "cut", "flipped"])
@pytest.mark.parametrize(
    "name", ["manifest.json", "model.onnx", "model.onnx.data", "tokenizer.json", "vocabulary.bin", "hints.json"]
)
def test_a_damaged_bundle_names_the_file(tiny_bundle, tmp_path, name, damage):
    path = shutil.copytree(tiny_bundle(), tmp_path / "bundle") / name
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.unlink()
    if damage != "missing":
        path.write_bytes(data[: len(data) // 2] if damage == "cut" else data)
    with pytest.raises(BundleError, match=name):
        hammer_edge.load(path.parent)


def test_a_newer_format_says_so(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(BundleError, match=r"format 99.*Upgrade"):
        hammer_edge.load(tmp_path)


@pytest.mark.parametrize("setting", [{"threads": 0}, {"backend": "tpu"}, {"provider": "tpu"}])
def test_bad_settings_are_named(tiny_bundle, setting):
    with pytest.raises(hammer_edge.HammerEdgeError, match=next(iter(setting))):
        hammer_edge.load(tiny_bundle(), **setting)
