"""Tools and cases files as people save them."""

import csv
import io
import json

import pytest

from hammer_edge import Call, ToolRegistry
from hammer_edge.errors import InputError
from hammer_edge.evaluation.trial import same_calls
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


ROWS = [
    ["café, then; on", json.dumps(CASE["calls"]), ""],
    ['say "no"\nplease', "[]", "a note"],
    ["tell me a story", "", ""],
]
TABLES = {
    "plain": lambda text, _: text,
    "a title and empty rows": lambda text, own: f'[Draft] "Cases{own}{own}\n{own}{own}\n\n{text}{own}{own}\n\n',
    "in a code fence": lambda text, _: f"```csv\n{text}```\n",
    "Excel's separator line": lambda text, own: f"sep={own}\n{text}",
    "a header in capitals": lambda text, _: text.replace("query", " Query ").replace("calls", "CALLS"),
    "two files joined": lambda text, _: text.replace("tell me", "\ufeff" + text.partition("\n")[0] + "\ntell me"),
}


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_of_cases_reads_like_json(tmp_path, separator, saved):
    written = io.StringIO()
    csv.writer(written, delimiter=separator, lineterminator="\n").writerows([["query", "calls", "note"], *ROWS])
    expected = [(ROWS[0][0], [Call("switch", {"state": "on"})]), (ROWS[1][0], []), (ROWS[2][0], [])]
    for layout, table in TABLES.items():
        (tmp_path / "c.csv").write_bytes(SAVED_AS[saved](table(written.getvalue(), separator)))
        assert [(case.query, case.calls) for case in read_cases(tmp_path / "c.csv")] == expected, layout


def test_a_table_with_a_column_for_the_tool(tmp_path):
    (tmp_path / "c.txt").write_text(
        '\tRequest\tTool\tArguments\tContext\n\ton\tswitch\t{"state": "on"}\t{"room": "den"}\n\tstop\thalt\n\thello\n'
    )
    assert [(case.line, case.calls, case.context) for case in read_cases(tmp_path / "c.txt")] == [
        (2, [Call("switch", {"state": "on"})], {"room": "den"}),
        (3, [Call("halt")], {}),
        (4, [], {}),
    ]


def test_json_in_a_file_called_csv_still_opens(tmp_path):
    (tmp_path / "c.csv").write_text(json.dumps(CASE))
    assert read_cases(tmp_path / "c.csv")[0].query == CASE["query"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("on,[]", "no header"),
        ("query,calls\n,", "holds no cases"),
        ("query,calls,Query\n", "line 1: there are two columns"),
        ("query,tool,state\non,switch,on", "line 1: the column 'state' would be ignored"),
        ('Title\nquery,calls\n"a\nb",[]\nyes, please,[]', "line 5: .*more cells"),
        ('query,calls\n"on,[]\noff,[]', "line 2: the row cannot be read"),
        ("query;calls\non;[{“name”: “switch”}]", "line 2: the cell under 'calls'.*straight double quotes"),
        ("query;calls\non;" + "[" * 100_000, "line 2: .*nested too deeply"),
        ('query;tool;arguments\non;;{"state": "on"}\n;switch;', "line 2: .*no tool.\n.*line 3: .*no query"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_table_names_the_line(tmp_path, text, message):
    (tmp_path / "c.csv").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_cases(tmp_path / "c.csv")


def test_an_accent_saved_as_its_own_character_scores_the_same():
    assert same_calls([Call("note", {"text": "cafe\u0301"})], [Call("note", {"text": "Café"})])
