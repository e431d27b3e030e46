import json
import shutil

import numpy as np
import peft
import pytest
import torch
import transformers
from safetensors.torch import save_file

from checkpoints import SMALL_MODEL, make_checkpoint, source_logits
from hammer_edge.engine.backend import Loading
from hammer_edge.engine.bundle import Bundle
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.onnxruntime_backend import OnnxRuntimeBackend
from hammer_edge.errors import ExportError
from hammer_edge_export.exporter import export
from hammer_edge_export.graph_writer import GraphWriter
from hammer_edge_export.quantization import quantize, round_trip
from hammer_edge_export.tensors import TensorFiles
from support import bundle_logits, open_engine

TOKENS = np.random.default_rng(0).integers(3, 300, 1200).tolist()
ROPES = {
    "default": {"rope_theta": 250_000},
    "linear": {"rope_theta": 1e4, "factor": 2.0},
    "yarn": {"rope_theta": 1e6, "factor": 4.0, "original_max_position_embeddings": 1024},
    "llama3": {
        "rope_theta": 5e5,
        "factor": 8.0,
        "low_freq_factor": 1.0,
        "high_freq_factor": 4.0,
        "original_max_position_embeddings": 512,
    },
}


def assert_same_logits(model, tmp_path, tokens=TOKENS[:80], tolerance=1e-4, **options):
    exported = export(str(tmp_path / "in"), tmp_path / "out", precision="fp32", **options)
    np.testing.assert_allclose(
        bundle_logits(tmp_path / "out", tokens), source_logits(model, tokens)[-5:], atol=tolerance
    )
    assert exported.agreement.largest_difference < 1e-3


def edit_json(path, change):
    path.write_text(json.dumps(change(json.loads(path.read_text()))))


@pytest.mark.parametrize("rope", ROPES)
@pytest.mark.parametrize("kind", ["llama", "qwen2", "qwen3"])
def test_each_architecture_and_rope_matches_transformers(tmp_path, kind, rope):
    model = make_checkpoint(tmp_path / "in", kind, head_dim=32, rope_parameters={"rope_type": rope} | ROPES[rope])
    assert_same_logits(model, tmp_path, TOKENS, 1e-3)


def test_rope_as_transformers_4_wrote_it(tmp_path):
    model = make_checkpoint(tmp_path / "in", "qwen2", rope_parameters={"rope_type": "yarn"} | ROPES["yarn"])
    old_style = {"type": "yarn", "factor": 4.0, "original_max_position_embeddings": 1024}
    edit_json(
        tmp_path / "in/config.json",
        lambda config: config | {"rope_parameters": None, "rope_theta": 1e6, "rope_scaling": old_style},
    )
    assert_same_logits(model, tmp_path, TOKENS, 1e-3)


@pytest.mark.parametrize(
    "settings",
    [
        {"tie_word_embeddings": True},
        {"tie_word_embeddings": False},
        {"dtype": torch.float16},
        {"dtype": torch.bfloat16},
        {"attention_bias": True, "mlp_bias": True},
        {"hidden_size": 40, "intermediate_size": 50},
        {"kind": "qwen3", "head_dim": 8},
    ],
    ids=str,
)
def test_checkpoint_variants_match_transformers(tmp_path, settings):
    assert_same_logits(make_checkpoint(tmp_path / "in", **settings), tmp_path)


def test_only_the_shards_in_the_index_are_read(tmp_path):
    model = make_checkpoint(tmp_path / "in", shard="150KB")
    assert len(list((tmp_path / "in").glob("model-*.safetensors"))) > 1
    save_file({"model.norm.weight": torch.zeros(64)}, tmp_path / "in/zz_adapter.safetensors")
    assert_same_logits(model, tmp_path)


def test_real_model_matches_transformers(real_bundle):
    model = transformers.AutoModelForCausalLM.from_pretrained(SMALL_MODEL, dtype=torch.float32)
    tokens = transformers.AutoTokenizer.from_pretrained(SMALL_MODEL).encode("Dim the lamp in the den, please. " * 10)
    np.testing.assert_allclose(bundle_logits(real_bundle("fp32"), tokens), source_logits(model, tokens)[-5:], atol=1e-3)
    manifest = Bundle.open(real_bundle()).manifest
    assert (manifest.licence, manifest.dialect["name"], manifest.stop_tokens) == ("apache-2.0", "smollm", [2])


@pytest.mark.parametrize("bits", [4, 8])
@pytest.mark.parametrize("settings", [{"tie_word_embeddings": True}, {"hidden_size": 40, "intermediate_size": 50}])
def test_quantized_graph_matches_transformers_with_the_same_rounded_weights(tmp_path, bits, settings):
    model = make_checkpoint(
        tmp_path / "in", **settings | {"hidden_size": settings.get("hidden_size", 64), "head_dim": 16}
    )
    export(str(tmp_path / "in"), tmp_path / "out", precision=f"int{bits}")
    for weight in model.parameters():
        if weight.dim() == 2:
            weight.data = torch.from_numpy(round_trip(weight.detach().numpy(), bits).copy())
    expected = source_logits(model, TOKENS[:40])[-5:]
    tolerance = 0.03 * np.abs(expected).max()  # Activations are rounded to 8 bits too.
    np.testing.assert_allclose(bundle_logits(tmp_path / "out", TOKENS[:40]), expected, atol=tolerance)
    rows = np.array([5, 17, 299])
    some = open_engine(tmp_path / "out").score(tuple(TOKENS[:40]), [Wanted(38, rows), Wanted(39, rows[:2])])
    np.testing.assert_allclose(np.concatenate(some), [*expected[-2, rows], *expected[-1, rows[:2]]], atol=tolerance)


@pytest.mark.parametrize("kind", ["llama", "qwen2", "qwen3"])
def test_an_int8_cache_is_a_quarter_of_the_size_and_nearly_as_exact(tmp_path, kind):
    model = make_checkpoint(tmp_path / "in", kind, head_dim=12)
    export(str(tmp_path / "in"), tmp_path / "out", precision="fp32", cache_precision="int8")
    expected = source_logits(model, TOKENS[:300])[-5:]
    assert np.abs(bundle_logits(tmp_path / "out", TOKENS[:300]) - expected).max() < 0.05 * np.abs(expected).max()
    assert open_engine(tmp_path / "out")._graph.cache.buffers[0].itemsize == 1


def test_a_tied_embedding_is_stored_once(tmp_path):
    sizes = []
    for tied in (True, False):
        make_checkpoint(tmp_path / "in", tie_word_embeddings=tied)
        sizes.append(export(str(tmp_path / "in"), tmp_path / "out").manifest.files["model.onnx.data"]["bytes"])
    assert sizes[1] - sizes[0] == 320 * 64 * 5 // 8


def test_lopsided_weights_survive_int4(tmp_path):
    weight = np.random.default_rng(0).uniform(-1, 3, (8, 96)).astype(np.float32)
    with (tmp_path / "model.onnx.data").open("wb") as file:
        graph = GraphWriter(file, 4)
        output = graph.output("y", np.float32, [96, 8])
        graph.linear(graph.input("x", np.float32, [96, 96]), graph.matrix(weight), None, output)
        graph.save(tmp_path / "model.onnx")
    (found,) = OnnxRuntimeBackend(Loading(tmp_path / "model.onnx", 1)).run({"x": np.eye(96, dtype=np.float32)}, ["y"])
    assert (np.abs(found.T - weight) <= np.abs(quantize(weight, 4).scales).repeat(32, 1)).all()


@pytest.mark.parametrize("bits", [4, 8])
def test_weights_on_the_grid_stay_there(bits):
    weight = np.random.default_rng(0).standard_normal((64, 256)).astype(np.float32)
    weight[0] = 0
    once = round_trip(weight, bits)
    assert 0 < np.abs(once - weight).max() < 8 / 2**bits
    np.testing.assert_allclose(round_trip(once, bits), once, atol=1e-5)


def test_bf16_bit_patterns(tmp_path):
    bits = torch.tensor([0x3FC0, 0xC020], dtype=torch.uint16)
    save_file({"w": bits.view(torch.bfloat16)}, tmp_path / "w.safetensors")
    assert TensorFiles([tmp_path / "w.safetensors"]).read("w").tolist() == [1.5, -2.5]


def test_weights_are_outside_the_graph_and_move_with_it(tiny_bundle, tmp_path):
    moved = shutil.copytree(tiny_bundle(), tmp_path / "déplacé ailleurs")
    assert (moved / "model.onnx").stat().st_size < 20_000 < (moved / "model.onnx.data").stat().st_size
    np.testing.assert_array_equal(bundle_logits(moved, TOKENS[:9]), bundle_logits(tiny_bundle(), TOKENS[:9]))


def test_end_tokens_are_merged(tmp_path):
    make_checkpoint(tmp_path / "in")
    edit_json(tmp_path / "in/generation_config.json", lambda config: config | {"eos_token_id": [0, 1]})
    edit_json(tmp_path / "in/config.json", lambda config: config | {"eos_token_id": None})
    assert export(str(tmp_path / "in"), tmp_path / "out").manifest.stop_tokens == [0, 1, 2]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "lora",
    [
        {"target_modules": "all-linear", "alpha_pattern": {"v_proj": 3}, "rank_pattern": {"q_proj": 2}},
        {"target_modules": ["q_proj", "down_proj"], "use_rslora": True},
        {"target_modules": ["v_proj"], "use_dora": True},
        {"target_modules": ["embed_tokens", "o_proj"], "modules_to_save": ["norm"]},
        {"target_modules": ["lm_head"]},
    ],
    ids=str,
)
def test_adapter_is_merged(tmp_path, lora):
    base = make_checkpoint(tmp_path / "in", "qwen2", tie_word_embeddings=True)
    model = peft.get_peft_model(base, peft.LoraConfig(r=4, lora_alpha=8, **lora))
    for parameter in model.parameters():
        parameter.data += torch.randn_like(parameter) * 0.1 * parameter.requires_grad
    model.save_pretrained(tmp_path / "lora")
    assert_same_logits(model.eval(), tmp_path, adapter=str(tmp_path / "lora"))


def test_adapter_for_another_model_is_refused(tmp_path, tiny_checkpoint):
    deeper = make_checkpoint(tmp_path / "in", num_hidden_layers=3)
    peft.get_peft_model(deeper, peft.LoraConfig(target_modules=["q_proj"])).save_pretrained(tmp_path / "lora")
    with pytest.raises(ExportError, match=r"layers\.2.*fits nothing"):
        export(str(tiny_checkpoint), tmp_path / "out", adapter=str(tmp_path / "lora"))
    assert not (tmp_path / "out").exists()
