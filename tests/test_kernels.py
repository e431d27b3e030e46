import json
import logging
from pathlib import Path

import numpy as np
import onnx
import pytest

import hammer_edge
from checkpoints import make_checkpoint
from hammer_edge.engine.cpu import cpu_features
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.opening import open_engine
from hammer_edge.errors import BackendError
from hammer_edge_export.exporter import export
from hammer_edge_native import kernels
from kernel_cases import check_results, write_cases, write_product, write_rows
from run_kernel_cases import run_cases, run_graph
from support import ROOT, bundle_logits, run_cli

USABLE = kernels.sets_for(cpu_features())

pytestmark = pytest.mark.skipif(not USABLE, reason="there are no kernels for this system")


@pytest.fixture(scope="module")
def int4_bundle(tiny_checkpoint, tmp_path_factory):
    folder = tmp_path_factory.mktemp("int4")
    export(str(tiny_checkpoint), folder)
    return folder


def product(folder, x, threads=2, kernel_set=None):
    return run_graph(folder, kernel_set or USABLE[0], {"x": x[None]}, threads)[0]


def test_every_set_gives_the_right_answers_and_the_same_bits(tmp_path):
    write_cases(tmp_path)
    first, *others = (run_cases(tmp_path, name) for name in USABLE)
    check_results(tmp_path, first)
    for results in others:
        np.testing.assert_equal(results, first)


@pytest.mark.parametrize("name", USABLE)
def test_a_token_gets_the_same_bits_in_any_batch_and_on_any_threads(tmp_path, name):
    rng = np.random.default_rng(0)
    write_product(tmp_path, rng.standard_normal((600, 256), np.float32))
    x = rng.standard_normal((70, 256), np.float32)
    np.testing.assert_array_equal(product(tmp_path, x, 3, name)[66:67], product(tmp_path, x[66:67], 1, name))


def test_sizes_that_disagree_are_an_error_and_not_a_stray_read(tmp_path):
    write_product(tmp_path, np.ones((8, 64), np.float32))
    with pytest.raises(BackendError, match="shapes do not agree"):
        product(tmp_path, np.ones((1, 128), np.float32))
    model = onnx.load(tmp_path / "model.onnx")
    model.graph.initializer[1].CopyFrom(onnx.numpy_helper.from_array(np.ones(3, np.float32), "weight_1"))
    onnx.save(model, tmp_path / "model.onnx")
    with pytest.raises(BackendError, match="shapes do not agree"):
        product(tmp_path, np.ones((1, 64), np.float32))


@pytest.mark.parametrize("token", [-1, 8])
def test_a_row_outside_the_table_is_an_error_and_not_a_stray_read(tmp_path, token):
    write_rows(tmp_path, np.ones((8, 64), np.float32))
    with pytest.raises(BackendError, match="not in the vocabulary"):
        product(tmp_path, np.array([token]))


def test_the_real_model_agrees_with_onnxruntimes_kernel(real_bundle, monkeypatch):
    ours = bundle_logits(real_bundle(), range(300, 380))
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", "stock")
    stock = bundle_logits(real_bundle(), range(300, 380))
    assert not np.array_equal(ours, stock)
    assert np.corrcoef(ours.ravel(), stock.ravel())[0, 1] > 0.995


@pytest.mark.parametrize("cache", ["fp32", "int8"])
@pytest.mark.parametrize(("kind", "kv_heads", "size"), [("llama", 4, 16), ("qwen2", 1, 12), ("qwen3", 2, 128)])
def test_attention_agrees_with_onnxruntimes_in_any_batch(tmp_path, monkeypatch, cache, kind, kv_heads, size):
    make_checkpoint(tmp_path / "in", kind, num_key_value_heads=kv_heads, head_dim=size)
    export(str(tmp_path / "in"), tmp_path / "out", cache_precision=cache)
    tokens = np.random.default_rng(0).integers(3, 300, 301).tolist()
    ours = bundle_logits(tmp_path / "out", tokens, 12)
    at_once = open_engine(tmp_path / "out").score(tuple(tokens), [Wanted(position) for position in range(289, 301)])
    np.testing.assert_array_equal(ours, at_once)
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", "stock")
    np.testing.assert_allclose(ours, bundle_logits(tmp_path / "out", tokens, 12), atol=0.03 * np.abs(ours).max())


def test_a_length_past_the_cache_is_an_error(real_bundle):
    graph = open_engine(real_bundle())._graph
    graph.reserve(10, 0)
    graph.reserve = lambda length, used: None
    with pytest.raises(BackendError, match="shapes do not agree"):
        graph.feed([5], 256, [])


def test_the_weights_stay_a_mapping_of_the_bundles_file(real_bundle):
    def mapped_bytes():
        lines = [line for line in Path("/proc/self/maps").read_text().splitlines() if line.endswith(str(weights))]
        return sum(int(end, 16) - int(start, 16) for start, end in (line.split()[0].split("-") for line in lines))

    weights = real_bundle() / "model.onnx.data"
    before, model = mapped_bytes(), hammer_edge.load(weights.parent)
    assert mapped_bytes() - before >= 0.99 * weights.stat().st_size, model


def test_a_tied_embedding_is_mapped_once(real_bundle):
    """Each tensor of a graph is mapped by itself, and pages that are mapped twice count twice."""
    tensors = onnx.load(real_bundle() / "model.onnx", load_external_data=False).graph.initializer
    offsets = [own.external_data[1].value for own in tensors if own.data_type == onnx.TensorProto.UINT8]
    assert len(offsets) == len(set(offsets)) > 0


def info(capsys, bundle):
    return json.loads(run_cli(capsys, "info", bundle, "--json")[1])


def test_the_cache_is_half_the_size_of_onnxruntimes(int4_bundle, monkeypatch, capsys):
    def sizes():
        engine = open_engine(int4_bundle)
        engine.score(tuple(range(3, 259)), [Wanted(255)])
        return sum(own.nbytes for own in engine._graph.cache.buffers), info(capsys, int4_bundle)["cache_kb_per_token"]

    ours, said = sizes()
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", "stock")
    assert (sizes()[0], round(ours / 256e3, 1)) == (2 * ours, said)


@pytest.mark.parametrize(
    ("setting", "running", "reason", "warnings"),
    [
        ("", 0, "is the fastest set", 0),
        (-1, -1, "HAMMER_EDGE_KERNELS asks for", 0),
        ("sve9", 0, "is the fastest set", 1),
        ("stock", None, "asks for stock", 0),
    ],
)
def test_info_says_which_kernels_run_and_why(int4_bundle, monkeypatch, capsys, setting, running, reason, warnings):
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", USABLE[setting] if isinstance(setting, int) else setting)
    facts = info(capsys, int4_bundle)
    expected = ("onnxruntime", None) if running is None else ("hammer-edge", USABLE[running])
    assert (facts["kernels"], facts["kernel_set"], len(facts["warnings"])) == (*expected, warnings)
    assert reason in facts["kernels_reason"]


def test_a_released_bundle_gets_the_fastest_kernels_and_the_small_cache(capsys):
    facts = info(capsys, ROOT / "tests/format-1")
    assert (facts["format"], facts["kernel_set"], facts["cache_precision"]) == (1, USABLE[0], "fp16")


def test_info_says_why_float_weights_get_onnxruntimes_kernels(tiny_bundle, capsys):
    assert "this bundle's are fp32" in run_cli(capsys, "info", tiny_bundle())[1]


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("LIBRARY", "absent.so", "not built"),
        ("LIBRARY", "operators.c", "cannot be loaded"),
        ("INTERFACE", 1, "version"),
    ],
)
def test_without_a_fitting_library_a_bundle_runs_and_says_so(int4_bundle, monkeypatch, caplog, name, value, reason):
    ours = bundle_logits(int4_bundle, range(3, 40))
    monkeypatch.setattr(kernels, name, value)
    kernels._sources_of.cache_clear()
    with caplog.at_level(logging.WARNING):
        np.testing.assert_allclose(bundle_logits(int4_bundle, range(3, 40)), ours, atol=0.05 * abs(ours).max())
    assert reason in caplog.text and "Install a C compiler" in caplog.text
