"""Against the leaderboard's own data and checker, read from its wheel. They stay out of the repo."""

import copy
import json
import random
import subprocess
import sys
import zipfile

import pytest

from hammer_edge import Call
from hammer_edge.constraints.compiler import answer_grammar
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge.evaluation.bfcl import CATEGORIES, USUAL_CATEGORIES, read_questions
from support import ROOT, run_cli

VERSION = "2026.3.23"

# The checker imports a table of hosted models, with all their clients, only to look up how each spells a dot.
CHECKER = """
import collections, json, sys, types
models = collections.defaultdict(lambda: types.SimpleNamespace(underscore_to_dot=False))
sys.modules["bfcl_eval.constants.model_config"] = types.SimpleNamespace(MODEL_CONFIG_MAPPING=models)
from bfcl_eval.constants.enums import Language
from bfcl_eval.eval_checker.ast_eval.ast_checker import ast_checker

def verdict(functions, calls, answers, category):
    try:
        return ast_checker(functions, calls, answers, Language.PYTHON, category, "any")["valid"]
    except (AttributeError, TypeError):
        return False

print(json.dumps([verdict(*job) for job in json.load(sys.stdin)]))
"""


@pytest.fixture(scope="module")
def wheel():
    folder = ROOT / ".cache" / f"bfcl-eval-{VERSION}"
    if not (folder / "complete").exists():
        download = ["download", "--quiet", "--no-deps", "--dest", folder, f"bfcl-eval=={VERSION}"]
        subprocess.run([sys.executable, "-m", "pip", *download], check=True)
        zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder)
        (folder / "complete").touch()
    return folder


@pytest.fixture(scope="module")
def questions(wheel):
    return read_questions(wheel, CATEGORIES)


def test_every_schema_registers_and_can_be_called(questions):
    tools = {tool.fingerprint: tool for question in questions for tool in question.case.tools}.values()
    assert len(tools) > 2000
    assert [own.name for own in tools if not answer_grammar({own.name: own.parameters}, SYNTAXES["smollm"])] == []


def changed(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.8:
        value, place = copy.copy(value), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.25:
            del value[place]
        else:
            value[place] = changed(value[place], rng)
        return value
    if isinstance(value, str):
        return rng.choice([value.upper(), value.replace(" ", "-"), f"{value}x", "", 1])
    if isinstance(value, int | float):
        return rng.choice([float(value), int(value), value + 1, str(value), bool(value), [value]])
    return rng.choice([None, {"extra": 1}, []])


def test_verdicts_are_those_of_the_official_checker(wheel, questions):
    rng, jobs, ours = random.Random(0), [], []
    for question in questions:
        for attempt in range(4) if question.answers and "java" not in question.category else ():
            calls = rng.sample(question.case.calls, len(question.case.calls))
            if attempt and isinstance(arguments := changed(calls[0].arguments, rng), dict):
                calls[0] = Call(calls[0].name, arguments)
            calls += calls[:1] * (rng.random() < 0.03)
            ours.append(question.accepts(calls))
            jobs.append(
                [
                    question.functions,
                    [{call.name: call.arguments} for call in calls],
                    question.answers,
                    question.category,
                ]
            )
    done = subprocess.run(
        [sys.executable, "-c", CHECKER], input=json.dumps(jobs), cwd=wheel, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert [job for job, own, theirs in zip(jobs, ours, json.loads(done.stdout), strict=True) if own != theirs][
        :2
    ] == []
    assert 0.3 < sum(ours) / len(ours) < 0.7


def test_samples_are_fixed_and_can_be_kept_apart(wheel):
    first, again, other = (
        {own.case.line for own in read_questions(wheel, ["simple"], 30, skip)} for skip in (0, 0, 30)
    )
    assert (len(first), first, first & other) == (30, again, set())


def test_the_command(wheel, real_bundle, capsys, tmp_path):
    flags = ["--bfcl", wheel / "bfcl_eval/data", "--sample", 1, "--json"]
    report = json.loads(run_cli(capsys, "eval", real_bundle(), *flags)[1])
    assert (tuple(report["categories"]), report["cases"], report["invalid_calls"]) == (USUAL_CATEGORIES, 5, 0)
    assert "pip download" in run_cli(capsys, "eval", real_bundle(), "--bfcl", tmp_path)[2]
