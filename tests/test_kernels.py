import platform
from pathlib import Path

import numpy as np
import onnx
import pytest

import hammer_edge
from checkpoints import make_checkpoint
from hammer_edge.engine.backend import Loading
from hammer_edge.engine.cpu import cpu_features
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.onnxruntime_backend import OnnxRuntimeBackend
from hammer_edge.engine.opening import open_engine
from hammer_edge.errors import BackendError
from hammer_edge_export.exporter import export
from hammer_edge_export.graph_writer import GraphWriter
from hammer_edge_export.quantization import round_trip
from hammer_edge_native.kernels import int4_library
from support import bundle_logits

pytestmark = pytest.mark.skipif(
    platform.system() != "Linux" or not cpu_features() >= {"avx2", "fma"}, reason="the kernel is for Linux with AVX2"
)


def write_product(folder, weight, bias=None):
    with (folder / "model.onnx.data").open("wb") as file:
        graph = GraphWriter(file, 4)
        output = graph.output("y", np.float32, [1, "tokens", len(weight)])
        graph.linear(graph.input("x", np.float32, [1, "tokens", "columns"]), graph.matrix(weight), bias, output)
        graph.save(folder / "model.onnx")


def product(folder, x, threads=2):
    library = int4_library(cpu_features())
    assert library, "the kernel was not built: install a C compiler, and install the package again"
    return OnnxRuntimeBackend(Loading(folder / "model.onnx", threads, kernels=library)).run({"x": x[None]}, ["y"])[0][0]


@pytest.mark.parametrize(
    ("rows", "columns", "tokens"), [(8, 32, 1), (3, 50, 2), (77, 96, 65), (1030, 2048, 130), (9, 7, 0)]
)
@pytest.mark.parametrize("has_bias", [False, True])
def test_the_product_is_exact_for_activations_that_fit_in_eight_bits(tmp_path, rows, columns, tokens, has_bias):
    rng = np.random.default_rng(0)
    weight, bias = rng.standard_normal((rows, columns), np.float32), rng.standard_normal(rows, np.float32) * has_bias
    x = rng.integers(-127, 128, (tokens, columns)).astype(np.float32)
    x[:, ::32] = 127
    write_product(tmp_path, weight, bias if has_bias else None)
    np.testing.assert_allclose(product(tmp_path, x), x @ round_trip(weight, 4).T + bias, rtol=1e-4, atol=0.02)


def test_the_largest_sums_do_not_overflow(tmp_path):
    write_product(tmp_path, np.full((8, 64), 2, np.float32))
    x = np.array([[3] * 64, [-3] * 64, [0] * 64], np.float32)
    np.testing.assert_allclose(product(tmp_path, x), np.repeat([[384], [-384], [0]], 8, 1), rtol=1e-5)


def test_a_token_gets_the_same_bits_in_any_batch_and_on_any_threads(tmp_path):
    rng = np.random.default_rng(0)
    write_product(tmp_path, rng.standard_normal((600, 256), np.float32))
    x = rng.standard_normal((70, 256), np.float32)
    np.testing.assert_array_equal(product(tmp_path, x, 3)[66:67], product(tmp_path, x[66:67], 1))


def test_sizes_that_disagree_are_an_error_and_not_a_stray_read(tmp_path):
    write_product(tmp_path, np.ones((8, 64), np.float32))
    with pytest.raises(BackendError, match="shapes do not agree"):
        product(tmp_path, np.ones((1, 128), np.float32))
    model = onnx.load(tmp_path / "model.onnx")
    model.graph.initializer[1].CopyFrom(onnx.numpy_helper.from_array(np.ones(3, np.float32), "weight_1"))
    onnx.save(model, tmp_path / "model.onnx")
    with pytest.raises(BackendError, match="shapes do not agree"):
        product(tmp_path, np.ones((1, 64), np.float32))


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
        graph.feed([5], 300, [])


def test_the_weights_stay_a_mapping_of_the_bundles_file(real_bundle):
    def mapped_bytes():
        lines = [line for line in Path("/proc/self/maps").read_text().splitlines() if line.endswith(str(weights))]
        return sum(int(end, 16) - int(start, 16) for start, end in (line.split()[0].split("-") for line in lines))

    weights = real_bundle() / "model.onnx.data"
    before, model = mapped_bytes(), hammer_edge.load(weights.parent)
    assert mapped_bytes() - before >= 0.99 * weights.stat().st_size, model


@pytest.mark.skipif("avx512_vnni" not in cpu_features(), reason="this CPU runs only the AVX2 kernel")
def test_the_vnni_kernel_gives_the_bits_of_the_avx2_one(tmp_path, monkeypatch):
    rng = np.random.default_rng(0)
    write_product(tmp_path, rng.standard_normal((603, 250), np.float32), rng.standard_normal(603, np.float32))
    x = rng.standard_normal((70, 250), np.float32)
    wide = product(tmp_path, x)
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", "avx2")
    np.testing.assert_array_equal(product(tmp_path, x), wide)
