import json

import numpy as np
import pytest
import torch
import transformers

import hammer_edge
from checkpoints import SMALL_MODEL, source_logits
from hammer_edge import Call
from hammer_edge.dialects.messages import Turn
from hammer_edge.engine.bundle import Bundle
from hammer_edge.tools.registry import current_tools
from hammer_edge_export.quantization import round_trip
from hammer_edge_export.tune import student, training
from hammer_edge_export.tune.examples import Example
from hammer_edge_export.tune.lessons import Lesson
from hammer_edge_export.tune.packing import pack_lesson
from support import ScriptedModel, run_cli, tool, write_lines

TOOLS = [tool("open_gate"), tool("water_plants", ["litres"], litres={"type": "integer"})]
CASES = [
    *(
        {"query": f"{verb} the {what}", "calls": [{"name": "open_gate", "arguments": {}}]}
        for verb in ("open", "raise", "unlock")
        for what in ("gate", "barrier")
    ),
    *(
        {"query": f"give the {what} {n} litres", "calls": [{"name": "water_plants", "arguments": {"litres": n}}]}
        for what in ("plants", "roses")
        for n in (2, 5, 8)
    ),
]


@pytest.fixture
def suite(tmp_path):
    return ["--tools", write_lines(tmp_path / "t.json", TOOLS), "--cases", write_lines(tmp_path / "c.jsonl", CASES)]


@pytest.mark.parametrize("dialect", ["compact", "hammer", "qwen"])
def test_a_packed_request_has_the_loss_that_the_runtimes_prompt_has_alone(
    tiny_checkpoint, tiny_bundle, monkeypatch, dialect
):
    monkeypatch.setattr(student, "cpu_features", frozenset)
    scripted = ScriptedModel(tiny_bundle(dialect))
    examples = [Example(case["query"], (Call(**case["calls"][0]),)) for case in CASES]
    examples[3] = Example("hello", history=(Turn("system", "Be brief."),))
    reference, losses = transformers.AutoModelForCausalLM.from_pretrained(tiny_checkpoint), []
    for example in examples:
        history = [{"role": turn.role, "content": turn.text} for turn in example.history]
        prompt = scripted.codec.tokenizer.encode(scripted.model.prompt(example.text, TOOLS, history=history)[0])
        answer = [*scripted.codec.tokenizer.encode(scripted.codec.dialect.syntax.write(example.calls)), 2]
        logits = torch.tensor(source_logits(reference, prompt + answer[:-1])[-len(answer) :])
        losses += torch.nn.functional.cross_entropy(logits, torch.tensor(answer), reduction="none").tolist()
    pack = pack_lesson(Lesson(current_tools(TOOLS), examples), scripted.codec)
    assert student.Student(tiny_checkpoint, 32, None).loss(pack).item() == pytest.approx(np.mean(losses), abs=1e-4)


@pytest.mark.parametrize(
    ("flags", "dtype"),
    [
        ("avx2 sse4a", torch.float32),
        ("avx512_bf16", torch.float32),
        ("avx512_bf16 sse4a", torch.bfloat16),
        ("avx512_bf16 amx_bf16", torch.bfloat16),
        ("asimd bf16", torch.bfloat16),
    ],
    ids=["older AMD", "Intel without AMX", "newer AMD", "Intel with AMX", "ARM"],
)
def test_a_cpu_computes_in_bf16_only_where_it_gains(tiny_checkpoint, monkeypatch, flags, dtype):
    monkeypatch.setattr(torch.cuda, "is_available", bool)
    monkeypatch.setattr(student, "cpu_features", lambda: frozenset(flags.split()))
    assert student.Student(tiny_checkpoint, 32, None).model.dtype == dtype


@pytest.mark.parametrize("bf16", [False, True])
@pytest.mark.parametrize("method", ["full", "lora"])
def test_a_killed_run_resumes_to_the_same_bundle(tiny_checkpoint, suite, tmp_path, capsys, monkeypatch, method, bf16):
    monkeypatch.setattr(student, "_cpu_gains_from_bf16", lambda: bf16)
    command = ["tune", tiny_checkpoint, *suite, "--steps", 10, "--held-back", 0, "--method", method, "--json", "-o"]
    report = json.loads(run_cli(capsys, *command, tmp_path / "unbroken")[1])
    assert report["last_loss"] < report["first_loss"]
    learn, steps = student.Student.learn, []

    def dies_at_the_tenth_step(*arguments):
        steps.append(None)
        if len(steps) == 10:
            raise KeyboardInterrupt
        return learn(*arguments)

    monkeypatch.setattr(student.Student, "learn", dies_at_the_tenth_step)
    monkeypatch.setattr(training, "SECONDS_BETWEEN_SAVES", 0)
    assert run_cli(capsys, *command, tmp_path / "resumed")[0] == 130
    assert not (tmp_path / "resumed").exists()
    assert "Resuming after step 9" in run_cli(capsys, *command, tmp_path / "resumed")[2]
    assert Bundle.open(tmp_path / "resumed").identity == Bundle.open(tmp_path / "unbroken").identity
    assert not list(tmp_path.glob(".*"))


def test_keep_dialect_and_the_merged_checkpoint(tiny_checkpoint, suite, tmp_path, capsys):
    flags = ["--steps", 3, "--held-back", 0, "--keep-dialect", "--checkpoint", tmp_path / "merged"]
    assert run_cli(capsys, "tune", tiny_checkpoint, *suite, *flags, "-o", tmp_path / "out")[0] == 0
    manifest = Bundle.open(tmp_path / "out").manifest
    assert (manifest.dialect["name"], manifest.min_confidence) == ("smollm", 0.3)
    before, after = (
        transformers.AutoModelForCausalLM.from_pretrained(folder)
        .model.layers[1]
        .mlp.up_proj.weight.detach()
        .float()
        .numpy()
        for folder in (tiny_checkpoint, tmp_path / "merged")
    )
    assert not np.allclose(round_trip(before, 4), after, atol=2e-3)
    np.testing.assert_allclose(round_trip(after, 4), after, atol=2e-3)


def test_cases_that_break_their_schema_are_reported_before_anything_is_fetched(suite, tmp_path, capsys):
    calls = [("water_plants", {"litres": "2"}), ("fly", {}), ("open_gate", {"fast": True})]
    write_lines(suite[3], [CASES[0], *({"query": "q", "calls": [{"name": n, "arguments": a}]} for n, a in calls)])
    code, _, error = run_cli(capsys, "tune", "no/such-model", *suite, "-o", tmp_path / "out")
    assert code == 2
    for message in ("line 2: in 'water_plants', 'litres' must be", "line 3: there is no tool", "line 4: the call to"):
        assert message in error


def test_the_checkpoint_folder_replaces_nothing_of_the_users(tiny_checkpoint, suite, tmp_path, capsys):
    code, _, error = run_cli(
        capsys, "tune", SMALL_MODEL, *suite, "-o", tmp_path / "out", "--checkpoint", tiny_checkpoint
    )
    assert (code, "would be lost" in error) == (2, True)


def test_the_real_model_learns_in_a_short_run(suite, tmp_path, capsys):
    flags = ["--steps", 24, "--held-back", 0.34, "--masked", 0, "--misleading", 0, "--restyled", 0, "--joined", 0]
    code, output, _ = run_cli(capsys, "tune", SMALL_MODEL, *suite, *flags, "--json", "-o", tmp_path / "out")
    report = json.loads(output)
    assert code == 0
    assert report["last_loss"] < report["first_loss"] / 5
    assert report["after"]["exact_match"] >= 0.75 > report["before"]["exact_match"]
    assert report["tools"]["open_gate"]["needs_more_examples"]
    assert Bundle.open(tmp_path / "out").manifest.licence == "apache-2.0"
    decision = hammer_edge.load(tmp_path / "out").decide("give the plants 14 litres", TOOLS)
    assert decision.calls == [Call("water_plants", {"litres": 14})]
