"""Granite, and the calibrated quantizer that it needs."""

import numpy as np
import pytest
import torch
import transformers

from checkpoints import make_checkpoint, source_logits
from hammer_edge.errors import ExportError
from hammer_edge_export import self_check
from hammer_edge_export.calibrated import quantize_calibrated
from hammer_edge_export.exporter import export
from hammer_edge_export.general.release import BASE, REVISION
from hammer_edge_export.quantization import quantize
from hammer_edge_export.source import find_checkpoint
from hammer_edge_export.tune.packing import Pack
from hammer_edge_export.tune.student import Student
from support import bundle_logits, run_cli

TOKENS = np.random.default_rng(0).integers(3, 300, 70).tolist()
MULTIPLIERS = {
    "embedding_multiplier": 12,
    "residual_multiplier": 0.26,
    "attention_multiplier": 0.1,
    "logits_scaling": 4,
}
DENSE = {
    "granite": {},
    "granitemoehybrid": {
        "layer_types": ["attention"] * 2,
        "num_local_experts": 0,
        "num_experts_per_tok": 0,
        "shared_intermediate_size": 96,
        "position_embedding_type": "rope",
        "mamba_n_heads": 8,
    },
}


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize("kind", DENSE)
def test_export_and_training_match_transformers(tmp_path, monkeypatch, kind, tied):
    model = make_checkpoint(tmp_path / "in", kind, tie_word_embeddings=tied, **MULTIPLIERS, **DENSE[kind])
    export(str(tmp_path / "in"), tmp_path / "out", precision="fp32", dialect="compact")
    expected = source_logits(model, TOKENS)
    np.testing.assert_allclose(bundle_logits(tmp_path / "out", TOKENS), expected[-5:], atol=1e-4)
    monkeypatch.setattr("hammer_edge_export.tune.student.cpu_features", frozenset)
    trained = Student(tmp_path / "in", None, "lora").decoder.logits(Pack.of(TOKENS[:64]))
    np.testing.assert_allclose(trained.detach().numpy(), expected[:64], atol=1e-4)


def test_the_real_weights_match_transformers(tmp_path):
    source = find_checkpoint(BASE, REVISION)
    export(source, tmp_path / "out", precision="fp32")
    tokens = transformers.AutoTokenizer.from_pretrained(source.folder).encode(self_check.PROBE_TEXT)
    model = transformers.AutoModelForCausalLM.from_pretrained(source.folder, dtype=torch.float32)
    np.testing.assert_allclose(bundle_logits(tmp_path / "out", tokens), source_logits(model, tokens)[-5:], atol=2e-3)


def test_the_self_check_fails_on_what_plain_rounding_does_to_the_real_weights(tmp_path):
    with pytest.raises(ExportError, match=r"diverges from the source.*--quantizer calibrated"):
        export(find_checkpoint(BASE, REVISION), tmp_path / "out", quantizer="nearest")
    assert not list(tmp_path.iterdir())


def test_a_model_that_plain_rounding_damages_is_quantized_again(tiny_checkpoint, tmp_path, monkeypatch, capsys):
    def divergence(quantizer):
        return export(str(tiny_checkpoint), tmp_path / quantizer, quantizer=quantizer).agreement.divergence

    plain, calibrated = divergence("nearest"), divergence("calibrated")
    assert calibrated < plain
    monkeypatch.setattr(self_check, "_MOST_DIVERGENCE", (plain + calibrated) / 2)
    assert divergence("auto") == calibrated
    assert "quantized again" in capsys.readouterr().err


def test_damage_that_calibration_leaves_is_refused_or_warned_of(tiny_checkpoint, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(self_check, "_MOST_DIVERGENCE", 0)
    code, _, error = run_cli(capsys, "export", tiny_checkpoint, "-o", tmp_path / "out", "--quantizer", "calibrated")
    assert (code, "Use a higher --precision" in error, (tmp_path / "out").exists()) == (2, True, False)
    code, output, error = run_cli(capsys, "export", tiny_checkpoint, "-o", tmp_path / "out")
    assert (code, "Self-check passed" in output, "quantizing has damaged" in error) == (0, False, True)


def restored(quantized):
    levels = np.stack([quantized.packed & 15, quantized.packed >> 4], -1).reshape(*quantized.scales.shape, -1)
    return ((levels - np.float32(8)) * quantized.scales[..., None]).reshape(len(levels), -1)


@pytest.mark.parametrize("columns", [200, 256])
def test_calibration_keeps_the_output_closer_on_inputs_that_it_did_not_see(columns):
    rng = np.random.default_rng(0)
    weight = rng.standard_normal((48, columns), np.float32)
    mixing = rng.standard_normal((24, columns), np.float32)
    sample, unseen = (
        rng.standard_normal((600, 24), np.float32) @ mixing + rng.standard_normal((600, columns), np.float32)
        for _ in range(2)
    )
    plain, calibrated = (
        np.linalg.norm(unseen @ (restored(own)[:, :columns] - weight).T)
        for own in (quantize(weight, 4), quantize_calibrated(weight, 4, sample))
    )
    assert calibrated < 0.6 * plain


def test_inputs_and_weights_of_zero_are_calibrated_without_harm():
    weight = np.random.default_rng(0).standard_normal((4, 64), np.float32) * (np.arange(64) < 32)
    weight = weight.astype(np.float32)
    np.testing.assert_allclose(
        restored(quantize_calibrated(weight, 4, np.zeros((8, 64), np.float32))), restored(quantize(weight, 4)), atol=0.4
    )
