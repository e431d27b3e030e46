"""The general model: its recipe, and making, saving and tuning it with no SOURCE."""

import json
import shutil

import numpy as np
import peft
import pytest
import transformers
from safetensors.numpy import load_file

import hammer_edge
from checkpoints import make_checkpoint, source_logits
from hammer_edge import Call
from hammer_edge.engine.bundle import Bundle
from hammer_edge_export.general import recipe, release
from hammer_edge_export.general.corpus import CORPUS, read_apps
from hammer_edge_export.source import Source
from hammer_edge_export.tune import student
from support import ROOT, bundle_logits, run_cli, tool, write_lines

TOKENS = list(range(5, 45))


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    make_checkpoint(folder, "granite", num_hidden_layers=12, embedding_multiplier=12, max_position_embeddings=2**15)
    return folder


@pytest.fixture(scope="module")
def flags(base, tmp_path_factory):
    corpus = tmp_path_factory.mktemp("corpus")
    for path in sorted((ROOT / CORPUS).iterdir(), key=lambda path: path.stat().st_size)[:2]:
        shutil.copy(path, corpus)
    assert not all(app.is_held_out for app in read_apps([corpus]))
    few_large_steps = ["--epochs", "0.5", "--closing-share", "0.5", "--learning-rate", "0.05"]
    return ["--base", str(base), "--corpus", str(corpus), *few_large_steps, "--no-compile", "--work"]


@pytest.fixture(scope="module")
def adapter(flags, tmp_path_factory):
    work = tmp_path_factory.mktemp("work")
    assert recipe.main([*flags, str(work)]) == 0
    return work


@pytest.fixture
def tiny_general(base, adapter, monkeypatch):
    """A tiny base and its adapter stand in for the released ones."""
    monkeypatch.setattr(release, "find_checkpoint", lambda *_: Source("base", base))
    monkeypatch.setattr(release, "ADAPTER", adapter)


def test_a_killed_run_resumes_to_the_same_adapter(flags, adapter, tmp_path, monkeypatch, capsys):
    learn, steps = student.Student.learn, []

    def dies_at_the_second_step(*arguments):
        steps.append(None)
        if len(steps) == 2:
            raise KeyboardInterrupt
        return learn(*arguments)

    monkeypatch.setattr(student.Student, "learn", dies_at_the_second_step)
    with pytest.raises(KeyboardInterrupt):
        recipe.main([*flags, str(tmp_path)])
    assert recipe.main([*flags, str(tmp_path)]) == 0
    assert "Resuming after step 1" in capsys.readouterr().out
    resumed, unbroken = (load_file(folder / "adapter_model.safetensors") for folder in (tmp_path, adapter))
    np.testing.assert_equal(resumed, unbroken)
    assert recipe.main([*flags, str(tmp_path), "--seed", "1"]) == 2
    assert "another run" in capsys.readouterr().err


def test_the_bundle_and_the_checkpoint_are_the_base_with_its_adapter(tiny_general, base, adapter, tmp_path, capsys):
    command = ["export", "-o", tmp_path / "out", "--precision", "fp32", "--checkpoint", tmp_path / "merged"]
    assert run_cli(capsys, *command)[0] == 0
    load = transformers.AutoModelForCausalLM.from_pretrained
    expected = source_logits(peft.PeftModel.from_pretrained(load(base), adapter), TOKENS)[-5:]
    untrained = np.abs(source_logits(load(base), TOKENS)[-5:] - expected).max()
    saved = source_logits(load(tmp_path / "merged", dtype="float32"), TOKENS)[-5:]
    np.testing.assert_allclose(saved, expected, atol=untrained / 4)  # The checkpoint is in FP16.
    np.testing.assert_allclose(bundle_logits(tmp_path / "out", TOKENS), saved, atol=1e-3)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["merged", "out"]


def test_tune_with_no_source_starts_from_it(tiny_general, tmp_path, capsys):
    cases = [{"query": f"open the {what}", "calls": [{"name": "open_gate", "arguments": {}}]} for what in "abcd"]
    tools, cases = write_lines(tmp_path / "t.json", [tool("open_gate")]), write_lines(tmp_path / "c.jsonl", cases)
    flags = ["--steps", 8, "--held-back", 0, "--json", "--checkpoint", tmp_path / "merged"]
    code, output, _ = run_cli(capsys, "tune", "--tools", tools, "--cases", cases, *flags, "-o", tmp_path / "out")
    report = json.loads(output)
    assert (code, report["method"]) == (0, "lora")
    assert report["last_loss"] < report["first_loss"]
    assert Bundle.open(tmp_path / "out").manifest.source == "hammer-edge general (tuned)"
    assert transformers.AutoConfig.from_pretrained(tmp_path / "merged").model_type == "granite"
    assert not list(tmp_path.glob(".*"))


def test_it_takes_no_other_prompt(tmp_path, capsys):
    code, _, error = run_cli(capsys, "export", "-o", tmp_path / "out", "--dialect", "qwen")
    assert (code, "only its own prompt" in error) == (2, True)


def test_the_released_model_is_small(general_bundle):
    assert sum(path.stat().st_size for path in release.ADAPTER.iterdir()) <= 20e6
    assert sum(path.stat().st_size for path in general_bundle.iterdir()) <= 270e6
    assert Bundle.open(general_bundle).manifest.licence == "apache-2.0"


def test_the_released_model_copies_a_code_that_has_a_pattern(general_bundle):
    tools = [tool("reserve_seat", ["seat"], seat={"type": "string", "pattern": "^[A-Z]+[0-9]+$"})]
    decision = hammer_edge.load(general_bundle).decide("reserve seat F12", tools, grounding=False, min_confidence=0)
    assert decision.calls == [Call("reserve_seat", {"seat": "F12"})]


def test_the_released_model_makes_several_calls_and_fills_a_list(general_bundle):
    toppings = {"type": "array", "items": {"enum": ["ham", "olives", "onion", "pineapple"]}}
    tools = [
        tool("order_pizza", ["toppings"], toppings=toppings),
        tool("get_population", ["city"], city={"type": "string"}),
    ]
    model = hammer_edge.load(general_bundle)
    assert model.decide("order a pizza with olives and ham", tools).calls == [
        Call("order_pizza", {"toppings": ["olives", "ham"]})
    ]
    assert model.decide("what is the population of Ghent, Porto and Tartu?", tools).calls == [
        Call("get_population", {"city": city}) for city in ("Ghent", "Porto", "Tartu")
    ]
