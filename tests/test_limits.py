"""Past each limit there is a clear refusal, from a process that is capped in memory and in CPU time."""

import json
import os
import resource
import subprocess
import sys

import pytest

from hammer_edge import limits
from support import tool

LAUGHS = "\n".join(["a0: &a0 [x, x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))])


def capped(*arguments, stdin=b""):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [sys.executable, "-m", "hammer_edge", "call", *map(str, arguments), "--threads", "1"]
    done = subprocess.run(
        command, input=stdin, capture_output=True, preexec_fn=cap, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done.returncode, (done.stdout + done.stderr).decode()


def nested(depth):
    return {"type": "array", "items": nested(depth - 1)} if depth else {}


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("t.json", json.dumps([{"name": f"t{n}"} for n in range(limits.TOOLS + 1)]), "more than 10000 tools"),
        ("t.json", json.dumps([tool("a", v=nested(limits.SCHEMA_DEPTH))]), "deep"),
        ("t.json", json.dumps([tool("a", v={"enum": list(range(limits.SCHEMA_PARTS + 1))})]), "200000"),
        ("t.json", json.dumps([tool("a", v={"pattern": "a" * (limits.PATTERN_CHARACTERS + 1)})]), "pattern"),
        ("t.json", json.dumps([tool("a", v={"pattern": "((a{999}){999}){999}"})]), "pattern"),
        ("t.yaml", LAUGHS + "\ntools: [{name: a, parameters: {v: {enum: *a11}}}]", "200000"),
        ("t.yaml", LAUGHS + "\ntools: [{name: a, x-note: *a11}]", "200000"),
        ("t.yaml", LAUGHS + "\ntools: [{name: a, x-examples: [*a11]}]", "has the example"),
        ("t.yaml", LAUGHS, "needs a printable name"),
    ],
    ids=["tools", "depth", "parts", "pattern", "repeats", "aliases", "notes", "examples", "no tool"],
)
def test_tools_past_a_limit(tiny_bundle, tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    code, output = capped(tiny_bundle(), "--tools", tmp_path / name, "hi")
    assert (code, words in output, len(output) < 600) == (2, True, True), output[:600]


def test_a_file_past_the_limit(tiny_bundle, tmp_path):
    (tmp_path / "t.json").touch()
    os.truncate(tmp_path / "t.json", 20 * 2**30)
    assert capped(tiny_bundle(), "--tools", tmp_path / "t.json", "hi")[1].count("larger than 256 MB") == 1


def test_a_request_past_the_limit_costs_only_its_own_line(tiny_bundle, tmp_path):
    (tmp_path / "t.json").write_text(json.dumps([tool("a")]))
    code, output = capped(
        tiny_bundle(), "--tools", tmp_path / "t.json", "--json", stdin=b"a " * 150_000_000 + b"\nhi\n"
    )
    refused, answered = map(json.loads, output.splitlines()[:2])
    assert (code, "too long" in refused["error"], answered["query"]) == (2, True, "hi")


def test_schemas_that_multiply_out_or_backtrack_stay_cheap(tiny_bundle, tmp_path):
    doubling = {f"d{n}": {"allOf": [{"anyOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2}] * 2} for n in range(25)}
    first = tool("a", ["v"], v={"$ref": "#/$defs/d0"})
    first["parameters"]["$defs"] = doubling | {"d25": {"type": "integer"}}
    second = tool("b", ["v"], v={"enum": ["a" * 60 + "!"], "pattern": r"^(a|aa)+\1(?=x)$"})
    (tmp_path / "t.json").write_text(json.dumps([first, second, tool("c")]))
    code, output = capped(tiny_bundle("qwen"), "--tools", tmp_path / "t.json", "--tool-choice", "required", "a 3")
    assert code in (0, 2), output
