"""Gemma 3's graph, against transformers on tiny random checkpoints."""

import numpy as np
import pytest

from checkpoints import make_checkpoint, source_logits
from hammer_edge.errors import ExportError
from hammer_edge_export.exporter import export
from support import HOME, bundle_logits, run_cli
from test_export import TOKENS, assert_same_logits, edit_json

ROPES = {
    "sliding_attention": {"rope_type": "default", "rope_theta": 3e3},
    "full_attention": {"rope_type": "linear", "rope_theta": 4e5, "factor": 8.0},
}
GEMMA = {
    "kind": "gemma3_text",
    "num_hidden_layers": 3,
    "layer_types": ["sliding_attention", "sliding_attention", "full_attention"],
    "sliding_window": 20,
    "head_dim": 32,
    "num_key_value_heads": 1,
    "query_pre_attn_scalar": 20,
    "rope_parameters": ROPES,
    "rms_norm_eps": 0.01,  # Large enough to show whether each norm has the right one.
}


@pytest.mark.parametrize(
    "settings", [{}, {"head_dim": 12, "tie_word_embeddings": False}, {"sliding_window": 100}], ids=str
)
def test_it_matches_transformers_past_its_window(tmp_path, settings):
    assert_same_logits(make_checkpoint(tmp_path / "in", **GEMMA | settings), tmp_path, TOKENS[:200], dialect="gemma")


def test_a_config_as_transformers_4_wrote_it(tmp_path):
    model = make_checkpoint(tmp_path / "in", **GEMMA)
    old = {"rope_theta": 4e5, "rope_local_base_freq": 3e3, "rope_scaling": {"rope_type": "linear", "factor": 8.0}}
    gone = ("rope_parameters", "layer_types", "tie_word_embeddings")
    edit_json(
        tmp_path / "in/config.json",
        lambda config: {key: config[key] for key in config.keys() - gone} | old | {"sliding_window_pattern": 3},
    )
    assert_same_logits(model, tmp_path, dialect="gemma")


def test_an_int8_cache_keeps_the_window(tmp_path):
    model = make_checkpoint(tmp_path / "in", **GEMMA)
    export(str(tmp_path / "in"), tmp_path / "out", precision="fp32", cache_precision="int8", dialect="gemma")
    expected = source_logits(model, TOKENS[:150])[-5:]
    assert np.abs(bundle_logits(tmp_path / "out", TOKENS[:150]) - expected).max() < 0.05 * np.abs(expected).max()


def test_int4_is_calibrated_and_keeps_the_window_with_either_kernels(tmp_path, monkeypatch):
    make_checkpoint(tmp_path / "in", **GEMMA)
    plain, calibrated = (
        export(str(tmp_path / "in"), tmp_path / "out", quantizer=name, dialect="compact").agreement.divergence
        for name in ("nearest", "calibrated")
    )
    assert calibrated < plain
    ours = bundle_logits(tmp_path / "out", TOKENS[:150])
    monkeypatch.setenv("HAMMER_EDGE_KERNELS", "stock")
    np.testing.assert_allclose(ours, bundle_logits(tmp_path / "out", TOKENS[:150]), atol=0.05 * np.abs(ours).max())


def test_tune_and_the_npu_refuse_it(tmp_path, capsys):
    make_checkpoint(tmp_path / "in", **GEMMA)
    with pytest.raises(ExportError, match="Export for the CPU"):
        export(str(tmp_path / "in"), tmp_path / "out", target="npu")
    files = ["--tools", HOME / "tools.py", "--cases", HOME / "train.jsonl"]
    code, _, error = run_cli(capsys, "tune", tmp_path / "in", *files, "-o", tmp_path / "out")
    assert (code, "cannot train Gemma" in error, "--adapter" in error) == (2, True, True)
