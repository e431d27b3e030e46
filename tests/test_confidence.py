import json
from html.parser import HTMLParser

import pytest

import hammer_edge
from hammer_edge import Call
from hammer_edge.errors import InputError
from hammer_edge.evaluation.risk import area_under_roc, fit_threshold, risk_curve
from hammer_edge.evaluation.scoring import summarize
from hammer_edge.evaluation.trial import Trial
from hammer_edge.tools.cases import Case
from support import run_cli, tool, write_lines

MARKUP = '<script>alert("x")</script>'


def trial(confidence, made="f", expected="f"):
    decision = {"calls": [{"name": made}] * bool(made), "reason": None, "confidence": confidence, "stats": {"ms": 1}}
    return Trial(Case(1, "q", [Call(expected)] * bool(expected)), decision, 0)


TRIALS = [trial(0.9), trial(0.8, "g"), trial(0.8), trial(0.3, "g", ""), trial(0.99, "", "")]


def test_the_curve_the_area_and_the_confusion():
    assert risk_curve(TRIALS) == [(0.9, 0.2, 0), (0.8, 0.6, 1 / 3), (0.3, 0.8, 0.5)]
    assert (area_under_roc(TRIALS), area_under_roc(TRIALS[:1])) == (0.875, None)
    assert summarize(TRIALS)["confusion"] == {"f": {"f": 2, "g": 1}, "": {"g": 1, "": 1}}


def test_the_fitted_threshold_is_the_lowest_that_keeps_to_the_rate():
    assert [fit_threshold(TRIALS, rate) for rate in (0, 0.2, 0.4)] == [0.8001, 0.3001, 0]


@pytest.fixture
def suite(real_bundle, tmp_path):
    """Every call that the model makes is wrong."""
    tools = write_lines(tmp_path / "tools.json", [tool("ring_bell"), tool(MARKUP)])
    cases = [{"query": f"ring the bell{end}", "calls": [{"name": MARKUP}] * 2} for end in ("", " now", f" {MARKUP}")]
    return [real_bundle(), "--tools", tools, "--cases", write_lines(tmp_path / "cases.jsonl", cases), "--json"]


def test_a_calibration_is_saved_and_then_withholds(suite, tmp_path, capsys, caplog, tiny_bundle):
    path = tmp_path / "calibration.json"
    assert json.loads(run_cli(capsys, "eval", *suite, "--min-confidence", 0)[1])["wrong_actions"] > 0
    fitted = json.loads(run_cli(capsys, "eval", *suite, "--calibrate", path, "--wrong-actions", 0)[1])
    assert (fitted["wrong_actions"], fitted["min_confidence"]) == (0, json.loads(path.read_text())["min_confidence"])
    output = run_cli(capsys, "call", *suite[:3], "--json", "--calibration", path, "ring the bell")[1]
    assert json.loads(output)["reason"] == "low_confidence"
    path.write_text(path.read_text(), encoding="utf-16")
    assert hammer_edge.load(suite[0], calibration=path).threshold() == fitted["min_confidence"]
    assert "calibrating again" not in caplog.text
    with pytest.raises(InputError, match="another model"):
        hammer_edge.load(tiny_bundle(), calibration=path)


@pytest.mark.parametrize(
    ("text", "message"), [("{}", "not a calibration"), ('{"format": 9}', "newer"), ("{", "line 1")]
)
def test_a_bad_calibration_says_why(tiny_bundle, tmp_path, text, message):
    (tmp_path / "c.json").write_text(text)
    with pytest.raises(InputError, match=message):
        hammer_edge.load(tiny_bundle(), calibration=tmp_path / "c.json")


def test_an_output_never_replaces_an_input_or_goes_into_the_bundle(suite, capsys):
    assert "also the file for --cases" in run_cli(capsys, "eval", *suite, "--calibrate", suite[4])[2]
    assert "inside a bundle" in run_cli(capsys, "eval", *suite, "--html", suite[0] / "report.html")[2]


def test_the_report_shows_every_failure_as_text(suite, tmp_path, capsys):
    run_cli(capsys, "eval", *suite, "--min-confidence", 0, "--html", tmp_path / "report.html")
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = (
        lambda tag, attributes: tags.append((tag, dict(attributes))),
        texts.append,
    )
    parser.feed((tmp_path / "report.html").read_text())
    assert {"3 failures", f"ring the bell {MARKUP}"} <= {text.strip() for text in texts}
    assert not [tag for tag, attributes in tags if tag == "script" or {"src", "href"} & attributes.keys()]
    assert next(attributes for tag, attributes in tags if tag == "polyline")["points"].strip()
    assert ("td", {"class": "wrong"}) in tags
