"""One-operator graphs with their inputs and right answers. Every kernel set is held to these, on x86-64 and on ARM."""

import numpy as np
from numpy.testing import assert_allclose

from hammer_edge_export.graph_writer import MICROSOFT, GraphWriter
from hammer_edge_export.quantization import round_trip

# Rows, columns and tokens: whole and ragged tiles of each, every size of tile that ARM has, and more than one batch.
PRODUCTS = [(8, 32, 1), (3, 50, 2), (77, 96, 65), (1030, 2048, 130), (9, 7, 0), *((38, 96, n) for n in range(1, 20))]
# The general model's matrices, and some rows of its output head.
PRODUCTS += [(1536, 1024, 5), (1024, 2048, 3), (2048, 1024, 1)]
# Heads, heads of keys, their size, cached tokens, new tokens and the window.
ATTENTIONS = [(16, 4, 64, 70, 25, 0), (16, 4, 64, 129, 1, 0), (9, 3, 64, 0, 64, 0), (2, 2, 16, 31, 2, 0)]
ATTENTIONS += [(4, 2, 128, 40, 9, 0), (4, 1, 256, 100, 14, 24), (2, 2, 48, 5, 60, 7)]
# Tokens, and the size of each: whole vectors and ragged ones.
NORMS = [(1, 1024), (5, 40)]


def write_product(folder, weight, bias=None):
    folder.mkdir(exist_ok=True)
    with (folder / "model.onnx.data").open("wb") as file:
        graph = GraphWriter(file, 4)
        output = graph.output("y", np.float32, [1, "tokens", len(weight)])
        graph.linear(graph.input("x", np.float32, [1, "tokens", "columns"]), graph.matrix(weight), bias, output)
        graph.save(folder / "model.onnx")


def write_rows(folder, table):
    folder.mkdir(exist_ok=True)
    with (folder / "model.onnx.data").open("wb") as file:
        graph = GraphWriter(file, 4)
        rows = graph.rows(graph.matrix(table), graph.input("x", np.int64, [1, "tokens"]))
        graph.node("Identity", [rows], graph.output("y", np.float32, [1, "tokens", table.shape[1]]))
        graph.save(folder / "model.onnx")


def write_cases(root):
    """Each case is a folder with a graph, `inputs.npz` and `expected.npz`. run_kernel_cases.py runs them."""
    rng = np.random.default_rng(0)
    for index, (rows, columns, tokens) in enumerate(PRODUCTS):
        weight = rng.standard_normal((rows, columns), np.float32)
        bias = rng.standard_normal(rows, np.float32) if index % 2 else None
        _product_case(root / f"product-{rows}-{columns}-{tokens}", weight, bias, _levels(rng, tokens, columns))
    extremes = np.array([[3] * 64, [-3] * 64, [0] * 64], np.float32)
    lopsided = np.array([[2] * 64, [-2] * 64, [-8, *[7] * 31] * 2], np.float32)
    _product_case(root / "product-largest-sums", lopsided, None, extremes)
    weight, x = rng.standard_normal((70, 250), np.float32), rng.standard_normal((21, 250), np.float32)
    _product_case(root / "product-rounded", weight, None, x, tolerance=0.4)
    for shape in ATTENTIONS:
        for cache in (np.float16, np.int8):
            _attention_case(root / f"attention-{'-'.join(map(str, shape))}-{cache.__name__}", rng, cache, *shape)
    for tokens, size in NORMS:
        _norm_case(root / f"norm-{tokens}-{size}", rng, tokens, size)
    for size in (1024, 50):
        write_rows(folder := root / f"rows-{size}", table := rng.standard_normal((9, size), np.float32))
        np.savez(folder / "inputs.npz", x=(picked := np.array([[8, 0, 3, 3]])))
        np.savez(folder / "expected.npz", y=round_trip(table, 4)[picked[0]], tolerance=0)


def check_results(root, results):
    cases = sorted(root.iterdir())
    assert sorted(results) == [case.name for case in cases]
    for case in cases:
        expected = np.load(case / "expected.npz")
        assert_allclose(results[case.name][0], expected["y"], 1e-4, expected["tolerance"], err_msg=case.name)


def _levels(rng, tokens, columns):
    """Activations that fit in eight bits, with another scale in each block, so that the product is exact."""
    x = rng.integers(-127, 128, (tokens, columns))
    x[:, ::32] = 127
    return (x * rng.uniform(0.1, 1, (tokens, columns // 32 + 1)).repeat(32, 1)[:, :columns]).astype(np.float32)


def _product_case(folder, weight, bias, x, tolerance=0.02):
    write_product(folder, weight, bias)
    np.savez(folder / "inputs.npz", x=x[None])
    np.savez(
        folder / "expected.npz", y=x @ round_trip(weight, 4).T + (0 if bias is None else bias), tolerance=tolerance
    )


def _norm_case(folder, rng, tokens, size):
    """The result is the norm and the sum, side by side."""
    x, update = rng.standard_normal((2, 1, tokens, size), np.float32)
    weight = rng.standard_normal(size, np.float32)
    folder.mkdir()
    with (folder / "model.onnx.data").open("wb") as file:
        graph = GraphWriter(file, 4)
        inputs = [*(graph.input(name, np.float32, x.shape) for name in ("x", "update")), graph.floats(weight)]
        graph.node("SkipSimplifiedLayerNormalization", inputs, "normed", "", "", "sum", domain=MICROSOFT, epsilon=0.5)
        graph.node("Concat", ["normed", "sum"], graph.output("y", np.float32, [1, tokens, 2 * size]), axis=2)
        graph.save(folder / "model.onnx")
    np.savez(folder / "inputs.npz", x=x, update=update)
    total = (x + update)[0]
    normed = total / np.sqrt(np.square(total).mean(-1, keepdims=True) + 0.5) * weight
    np.savez(folder / "expected.npz", y=np.concatenate([normed, total], -1), tolerance=1e-6)


def _attention_case(folder, rng, cache, heads, kv_heads, size, cached, tokens, window):
    length, is_int8 = cached + tokens, cache is np.int8
    angles = rng.uniform(0, 7, (length, size // 2)).astype(np.float32)
    scales = (
        rng.uniform(0.02, 0.04, (2, 1, kv_heads, 1, size)).astype(np.float32) if is_int8 else np.ones(2, np.float32)
    )
    folder.mkdir()
    with (folder / "model.onnx.data").open("wb") as file:
        graph = GraphWriter(file, 4)
        declared = np.int8 if is_int8 else np.float32, [1, kv_heads, "capacity", size]
        inputs = [graph.input("x", np.float32, [1, tokens, (heads + 2 * kv_heads) * size]), "", ""]
        inputs += [graph.input(name, *declared) for name in ("past_keys", "past_values")]
        inputs += [graph.input("last_index", np.int32, [1]), graph.input("length", np.int32, [])]
        inputs += [graph.floats(np.cos(angles)), graph.floats(np.sin(angles))]
        inputs += ["", "", "", *map(graph.floats, scales)] if is_int8 else []
        outputs = [graph.output("y", np.float32, [1, tokens, heads * size])]
        outputs += [graph.output(name, *declared) for name in ("keys", "values")]
        settings = {"num_heads": heads, "kv_num_heads": kv_heads, "scale": size**-0.5, "do_rotary": 1}
        settings |= {"local_window_size": window} if window else {}
        graph.node("GroupQueryAttention", inputs, *outputs, domain=MICROSOFT, **settings)
        graph.save(folder / "model.onnx")

    def stored(values, scale):
        return (np.rint(values / scale).clip(-128, 127) if is_int8 else values).astype(cache)

    def rotated(values):
        (front, back), cos, sin = np.split(values, 2, -1), np.cos(angles[cached:]), np.sin(angles[cached:])
        return np.concatenate([front * cos - back * sin, back * cos + front * sin], -1)

    x = rng.standard_normal((tokens, heads + 2 * kv_heads, size), np.float32)
    queries, keys, values = np.split(x.transpose(1, 0, 2), [heads, heads + kv_heads])
    past = [stored(rng.standard_normal((1, kv_heads, length + length % 2, size)), scale) for scale in scales]
    lengths = {"last_index": np.array([length - 1], np.int32), "length": np.array(length, np.int32)}
    np.savez(folder / "inputs.npz", x=x.reshape(1, tokens, -1), keys=past[0], values=past[1], **lengths)

    for buffer, new, scale in zip(past, (rotated(keys), values), scales, strict=True):
        buffer[:, :, cached:length] = stored(new, scale)
    keys, values = (
        (own * scale)[0, :, :length].repeat(heads // kv_heads, 0) for own, scale in zip(past, scales, strict=True)
    )
    distance = np.arange(cached, length)[:, None] - np.arange(length)
    weights = np.exp(rotated(queries) @ keys.transpose(0, 2, 1) * size**-0.5)
    weights *= (distance >= 0) & (distance < (window or length))
    y = weights / weights.sum(-1, keepdims=True) @ values
    np.savez(folder / "expected.npz", y=y.transpose(1, 0, 2).reshape(tokens, -1), tolerance=2e-5)
