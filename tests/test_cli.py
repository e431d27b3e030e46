import json
import shutil
import subprocess
import sys

import pytest

from hammer_edge import Call, Model, ToolRegistry
from hammer_edge.evaluation.renamed import rename_suite
from hammer_edge.evaluation.scoring import summarize
from hammer_edge.evaluation.trial import Trial, same_calls
from hammer_edge.tools.cases import Case
from hammer_edge.tools.registry import current_tools
from support import run_cli, tool, write_lines

TOOLS = '''
print("importing")
def ring(loud: bool):
    """Ring the bell."""
    print("ringing")
    return {"rang": True}
tools = [ring]
'''


@pytest.fixture
def call(tiny_bundle, tmp_path):
    (tmp_path / "tools.py").write_text(TOOLS)
    return ["call", tiny_bundle(), "--tools", tmp_path / "tools.py", "--tool-choice", "ring"]


def test_json_output_is_one_line_and_nothing_else(call, capsys):
    code, output, _ = run_cli(capsys, *call, "ring it", "--json", "--run", "--show-prompt")
    record = json.loads(output)
    assert (code, record["query"], record["reason"], record["calls"][0]["name"]) == (0, "ring it", None, "ring")
    assert record["results"] == [{"value": {"rang": True}, "error": None}]
    assert record["stats"].keys() >= {"ms", "prompt_tokens", "cached_tokens", "passes", "backend"}
    assert record["prompt"].endswith("Request: ring it\nCall:")
    assert record["stop"] == ["<|im_end|>", "\n"]


def test_nothing_runs_without_the_run_flag(call, capsys):
    _, output, error = run_cli(capsys, *call, "ring it")
    assert output.startswith("ring(loud=")
    assert "ringing" not in output + error


def test_every_input_line_gets_a_line(call, capsys):
    lines = b"\xef\xbb\xbfone\r\n\ncaf\xe9\n" + b"long " * 9000 + b"\nlast"
    code, output, error = run_cli(capsys, *call, "--json", stdin=lines)
    records = [json.loads(line) for line in output.splitlines()]
    assert [record["query"][:4] for record in records] == ["one", "", "café", "long", "last"]
    assert (code, "too long" in records[3]["error"], "line 4" in error) == (2, True, True)
    assert records[4]["calls"]


def test_input_lines_may_be_utf_16(call, capsys):
    output = run_cli(capsys, *call, "--json", stdin="café\r\ntwo\r\n".encode("utf-16"))[1]
    assert [json.loads(line)["query"] for line in output.splitlines()] == ["café", "two"]


def test_lines_are_answered_as_they_arrive_with_no_heavy_import(call):
    heavy = "torch", "transformers", "onnx", "hammer_edge_export", "jsonschema", "pydantic", "huggingface_hub"
    program = f"import sys; sys.modules.update(dict.fromkeys({heavy})); import hammer_edge.__main__"
    command = [sys.executable, "-c", program, *call, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for query in ("first", "second"):
            print(query, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["query"] == query
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--tools", "absent.json"], "Cannot read absent.json"),
        (["--tool-choice", "fly"], "'fly'"),
        (["--threads", "-1"], "threads"),
    ],
)
def test_bad_input_exits_2(call, capsys, arguments, message):
    code, output, error = run_cli(capsys, *call, *arguments, "x")
    assert (code, output) == (2, "")
    assert message in error


def test_a_missing_extra_says_how_to_install_it(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, "hammer_edge_export.exporter", None)
    assert 'pip install ".[export]"' in run_cli(capsys, "export", "any", "-o", tmp_path)[2]


def test_info_checks_every_byte(real_bundle, tmp_path, capsys):
    code, output, _ = run_cli(capsys, "info", real_bundle(), "--json")
    assert (code, json.loads(output)["precision"], json.loads(output)["licence"]) == (0, "int4", "apache-2.0")
    with (shutil.copytree(real_bundle(), tmp_path / "copy") / "model.onnx.data").open("r+b") as file:
        file.seek(100_000)
        file.write(b"damage")
    code, _, error = run_cli(capsys, "info", tmp_path / "copy")
    assert (code, "model.onnx.data is damaged" in error) == (2, True)


def test_eval_reports_and_resumes(tiny_bundle, tmp_path, capsys, monkeypatch):
    write_lines(tmp_path / "tools.json", [tool("ring")])
    cases = [{"query": query, "calls": [{"name": "ring"}] * (query != "c")} for query in "abcd"]
    command = ["eval", tiny_bundle(), "--tools", tmp_path / "tools.json", "--tool-choice", "ring"]
    command += ["--cases", write_lines(tmp_path / "cases.jsonl", cases), "--resume", tmp_path / "journal"]
    decide, asked = Model.decide, []

    def interrupted_once(self, query, **settings):
        asked.append(query)
        if len(asked) == 3:
            raise KeyboardInterrupt
        return decide(self, query, **settings)

    monkeypatch.setattr(Model, "decide", interrupted_once)
    assert run_cli(capsys, *command)[0] == 130
    with (tmp_path / "journal").open("a") as journal:
        journal.write('\n{"ke')
    report = json.loads(run_cli(capsys, *command, "--json")[1])
    assert asked == ["a", "b", "c", "c", "d"]
    assert (report["exact_match"], report["rightly_declined"], report["invalid_calls"]) == (0.75, 0, 0)
    assert "line 3: c\n  expected  no call\n  got       ring()" in run_cli(capsys, *command)[1]
    run_cli(capsys, *command, "--names", "masked")
    assert len(asked) == 9
    assert "not a journal" in run_cli(capsys, *command, "--resume", tmp_path / "cases.jsonl")[2]


def test_exact_match_forgives_only_order_case_and_spelling_of_numbers():
    expected = [Call("f", {"a": "Den", "n": 1}), Call("g")]
    assert same_calls(expected, [Call("g"), Call("f", {"n": 1.0, "a": " den "})])
    for arguments in ({"a": "Den", "n": "1"}, {"a": "Den", "n": True}, {"a": "Den", "n": 1, "x": None}):
        assert not same_calls(expected, [Call("f", arguments), Call("g")])
    assert not same_calls(expected, [*expected, Call("g")])


def test_rates():
    def trial(expected, made, invalid=0):
        decision = {"calls": [vars(call) for call in made], "reason": None, "confidence": 1, "stats": {"ms": 5}}
        return Trial(Case(1, "q", expected), decision, invalid)

    one, two, other = [Call("f", {"n": 1})], [Call("f", {"n": 2})], [Call("g")]
    report = summarize([trial(one, one), trial(one, two), trial(one, other, 1), trial(one, []), trial([], [])])
    names = ("exact_match", "right_tool", "rightly_declined", "wrongly_declined", "wrong_actions", "invalid_calls")
    assert [report[name] for name in names] == [0.4, 0.5, 1, 0.25, 0.4, 1]
    assert (report["tools"], len(report["failures"])) == ({"f": {"cases": 4, "exact_match": 0.25}}, 3)


@pytest.mark.parametrize("style", ["masked", "camel", "misleading"])
def test_renaming_a_suite_keeps_each_case_with_its_description(style):
    tools = ToolRegistry([tool(name, ["room_name"], room_name={}) for name in ("lamp_on", "lamp_off", "fan_on")])
    renamed, (case,) = rename_suite(tools, [Case(1, "q", [Call("lamp_on", {"room_name": "den"})])], style)
    tools, renamed = current_tools(tools), current_tools(renamed)
    (meant,) = (item for item in renamed if item.name == case.calls[0].name)
    assert (meant.description, meant.parameters["required"]) == ("Lamp on", list(case.calls[0].arguments))
    assert meant.name != "lamp_on"
    assert ({item.name for item in renamed} == {item.name for item in tools}) == (style == "misleading")
    assert (case.calls == [Call("LampOn", {"RoomName": "den"})]) == (style == "camel")
