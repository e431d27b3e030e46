"""Static graphs on the CPU, and on Qualcomm's HTP as its x86 library simulates it."""

import logging
import shutil
import sys

import numpy as np
import onnx
import pytest

import hammer_edge
from checkpoints import SMALL_MODEL, make_checkpoint, source_logits
from hammer_edge.engine import opening, providers
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.opening import open_engine
from hammer_edge.errors import BackendError
from hammer_edge_export.exporter import export
from support import HOME, run_cli, tool

TOKENS = tuple(np.random.default_rng(0).integers(3, 300, 150).tolist())
LAMP = [tool("set_lamp", ["room"], room={"enum": ["den", "attic"]})]
SHAPE = {"hidden_size": 128, "intermediate_size": 192, "initializer_range": 0.05}


def varied_logits(engine):
    """A prompt of several chunks, a draft that spans two narrow passes, and a step back to the prefix."""
    engine.begin(TOKENS[:70], TOKENS[70:100])
    rows = engine.score(TOKENS, [Wanted(position) for position in (99, 100, 104, 110, 140)])
    engine.begin(TOKENS[:70], TOKENS[70:73])
    return np.stack([*rows, *engine.score(TOKENS, [Wanted(72)])])


@pytest.mark.parametrize("kind", ["llama", "qwen2", "qwen3"])
def test_padded_static_graphs_give_the_source_models_logits(tmp_path, kind, backend):
    expected = source_logits(make_checkpoint(tmp_path / "source", kind), TOKENS)[[99, 100, 104, 110, 140, 72]]
    export(str(tmp_path / "source"), tmp_path / "npu", precision="fp32", target="npu", context=150)
    np.testing.assert_allclose(varied_logits(open_engine(tmp_path / "npu", backend=backend)), expected, atol=1e-4)
    graphs = [onnx.load(path, load_external_data=False).graph for path in (tmp_path / "npu").glob("*.onnx")]
    sizes = [
        size for graph in graphs for own in (*graph.input, *graph.output) for size in own.type.tensor_type.shape.dim
    ]
    assert all(size.dim_value for size in sizes)
    stored = [{str(own.external_data) for own in graph.initializer} for graph in graphs]
    assert (len(graphs), stored[0]) == (2, stored[1])


@pytest.mark.parametrize("provider", ["openvino", "coreml", "qnn"])
def test_a_missing_provider_is_an_error(tiny_bundle, backend, provider, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime_qnn", None)
    with pytest.raises(hammer_edge.HammerEdgeError, match=f"(?i)provider '?{provider}"):
        hammer_edge.load(tiny_bundle(), backend=backend, provider=provider)


def test_a_provider_that_takes_only_a_part_says_what_it_leaves(caplog):
    placements = [("XnnpackExecutionProvider", "Add"), *[("CPUExecutionProvider", "MatMulNBits")] * 2]
    providers.check_placements(providers.Provider("XnnpackExecutionProvider", {}), placements)
    assert "run on the CPU: 2 MatMulNBits." in caplog.text


@pytest.mark.npu
def test_the_real_model_makes_the_same_calls_as_its_ordinary_bundle(tmp_path, monkeypatch):
    monkeypatch.setattr("hammer_edge_export.graph_writer._INT8_ACTIVATIONS", 0)
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", "stock")
    monkeypatch.setattr("hammer_edge_export.self_check._MOST_DIVERGENCE", float("inf"))  # Calibrating is slow.
    tools, decisions = hammer_edge.ToolRegistry.from_file(HOME / "tools.py"), []
    for target in ("cpu", "npu"):
        export(SMALL_MODEL, tmp_path / target, target=target)
        model = hammer_edge.load(tmp_path / target)
        decisions.append(
            [model.decide(text, tools, min_confidence=0) for text in (HOME / "requests.txt").read_text().splitlines()]
        )
    assert [own.calls for own in decisions[0]] == [own.calls for own in decisions[1]]
    assert sum(bool(own.calls) for own in decisions[1]) > 2
    assert decisions[1][-1].stats.cached_tokens > 300


@pytest.fixture(scope="module", params=["llama", "qwen2"])
def npu_bundle(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("npu")
    make_checkpoint(folder / "source", request.param, **SHAPE)
    export(str(folder / "source"), folder / "bundle", target="npu", context=192, dialect="compact")
    return folder / "bundle"


@pytest.mark.npu
def test_every_layer_runs_on_the_htp_and_what_is_compiled_is_kept(npu_bundle, backend, tmp_path, monkeypatch, caplog):
    placed = []
    monkeypatch.setattr(opening, "check_placements", lambda _, placements: placed.append(placements))
    expected = varied_logits(open_engine(npu_bundle))

    def check():
        with caplog.at_level(logging.WARNING):
            found = varied_logits(open_engine(npu_bundle, backend=backend, provider="qnn", cache=tmp_path))
        assert 0 < abs(found - expected).max() < 0.02 * abs(expected).max()
        return [operator for where, operator in placed[-1] if where == "QNNExecutionProvider"]

    on_npu = check()
    assert (on_npu.count("GroupQueryAttention"), on_npu.count("MatMulNBits")) == (2, 11)
    assert {operator for own in placed for where, operator in own if "CPU" in where} <= {"GatherBlockQuantized"}
    assert "simulation" in caplog.text
    assert check() == ["EPContext"]
    for path in tmp_path.glob("compiled/*/*.bin"):
        path.write_bytes(path.read_bytes()[:-9] + b"corrupted")
    assert check() == on_npu


@pytest.mark.npu
def test_a_decision_on_the_htp(npu_bundle, tmp_path, capsys):
    (tmp_path / "tools.json").write_text(str(LAMP).replace("'", '"'))
    options = ["--provider", "qnn", "--provider-option", "soc_model=57", "--tool-choice", "set_lamp"]
    moved = shutil.copytree(npu_bundle, tmp_path / "moved")
    code, output, _ = run_cli(capsys, "call", moved, "--tools", tmp_path / "tools.json", *options, "den")
    assert (code, output.startswith("set_lamp(room=")) == (0, True)
    assert sorted(own.name for own in moved.iterdir()) == sorted(own.name for own in npu_bundle.iterdir())


@pytest.mark.npu
def test_a_graph_that_the_htp_cannot_take_is_an_error(tiny_bundle, backend):
    with pytest.raises(BackendError, match="--target npu"):
        hammer_edge.load(tiny_bundle(), backend=backend, provider="qnn")
