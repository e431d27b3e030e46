"""Tools and cases files as people save them."""

import json

import pytest

from hammer_edge import Call, ToolRegistry
from hammer_edge.errors import InputError
from hammer_edge.tools.cases import read_cases
from support import tool

TOOLS = [tool("switch", ["state"], state={"enum": ["on", "off", "no", "07:30", "é"]})]
CASE = {"query": "café \u2028 on", "calls": [{"name": "switch", "arguments": {"state": "on"}}]}
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "crlf and blank lines": lambda text: ("\n" + text + "\n\n").replace("\n", "\r\n").encode(),
}
YAML = """
tools:
  - name: switch
    description: Switch
    parameters:
      type: object
      properties:
        state: {enum: [on, off, no, 07:30, é]}
      required: [state]
"""


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.json", json.dumps(TOOLS, indent=1, ensure_ascii=False)),
        ("t.json", json.dumps({"tools": TOOLS})),
        ("t.jsonl", json.dumps(TOOLS[0])),
        ("t.YAML", YAML),
        ("t.py", f"tools = {TOOLS!r}"),
    ],
    ids=["list", "wrapper", "lines", "yaml", "python"],
)
def test_tools_read_like_clean_ones(tmp_path, name, text, saved):
    (tmp_path / name).write_bytes(SAVED_AS[saved](text))
    assert ToolRegistry.from_file(tmp_path / name).schemas() == ToolRegistry(TOOLS).schemas()


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize(
    "text",
    [
        "\n".join([json.dumps(CASE, ensure_ascii=False)] * 2),
        json.dumps([CASE] * 2, indent=2),
        json.dumps([CASE | {"calls": [{"function": {"name": "switch", "arguments": '{"state": "on"}'}}]}] * 2),
        json.dumps([{"query": CASE["query"], "answers": json.dumps(CASE["calls"]), "tools": json.dumps(TOOLS)}] * 2),
    ],
    ids=["lines", "array", "openai", "xlam"],
)
def test_cases_read_like_clean_ones(tmp_path, text, saved):
    (tmp_path / "c.jsonl").write_bytes(SAVED_AS[saved](text))
    found = [(case.query, case.calls) for case in read_cases(tmp_path / "c.jsonl")]
    assert found == [(CASE["query"], [Call("switch", {"state": "on"})])] * 2


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("t.json", b'[\n{"name": "a"},\n{"name": }]', "line 3: not valid JSON"),
        ("t.json", b'[\n{"name": "a"},\n{"name": "a"}]', "line 3: Two tools"),
        ("t.json", b'[{"name": "a", "name": "b"}]', "given twice"),
        ("t.json", b'\n[{"name": "caf\xe9"}]', "line 2: the text is not UTF-8"),
        ("t.json", b"[" * 100_000, "nested too deeply"),
        ("t.json", b"", "holds no tools"),
        ("t.yaml", b"- name: a\n  name: b", "line 2: not valid YAML"),
        ("t.py", b"x = 1\nraise KeyError('k')", "line 2: KeyError"),
        ("t.py", b"x = 1", "defines no 'tools'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_tools_file_names_the_line(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=message) as caught:
        ToolRegistry.from_file(tmp_path / name)
    assert name in str(caught.value)


def test_every_bad_case_is_named_by_line(tmp_path):
    lines = [json.dumps(CASE), "", '{"query": "a"}', '{"query": "a", "calls": [{"name": "f", "args": {}}]}']
    (tmp_path / "c.jsonl").write_text("\n".join(lines))
    with pytest.raises(InputError, match=r'line 3: the case has no "calls".*\n.*line 4: .*has \'args\''):
        read_cases(tmp_path / "c.jsonl")
