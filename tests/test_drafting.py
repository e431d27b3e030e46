import random
import shutil

import pytest

import hammer_edge
from hammer_edge import Call, ToolRegistry
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge.retrieval.hints import learn_hints, save_hints
from hammer_edge.tools.cases import read_cases
from hammer_edge_export.checkpoint import HINTS
from hammer_edge_export.exporter import export
from random_schemas import random_parameters
from support import HOME, ScriptedModel, random_script

TOOLS = ToolRegistry.from_file(HOME / "tools.py")


def test_at_fp32_the_real_model_makes_the_same_calls_with_and_without_drafts(real_bundle):
    queries = [case.query for case in read_cases(HOME / "dev.jsonl")[::5]]
    settings = {"tool_choice": "required", "parallel_calls": False, "max_tokens": 48}
    models = [hammer_edge.load(real_bundle("fp32"), draft=draft) for draft in (True, False)]
    for model in models:
        model.prepare(TOOLS)
    drafted, plain = ([model.decide(query, TOOLS, **settings) for query in queries] for model in models)
    assert [decision.calls for decision in drafted] == [decision.calls for decision in plain]
    assert sum(bool(decision.calls) for decision in plain) >= 5
    assert sum(decision.stats.passes for decision in drafted) < sum(decision.stats.passes for decision in plain)


@pytest.mark.parametrize("dialect", SYNTAXES)
def test_drafts_never_change_what_a_random_model_answers(tiny_bundle, dialect):
    rng, models = random.Random(0), [ScriptedModel(tiny_bundle(dialect), draft) for draft in (True, False)]
    for seed in range(25):
        tools = [{"name": name, "parameters": random_parameters(rng)[0]} for name in ("lamp", "fan")]
        settings = {"query": "lamp a 3 name ab é -1.5", "tool_choice": "required", "max_tokens": 80}
        drafted, plain = (model.decide(random_script(model, seed), tools, **settings) for model in models)
        assert drafted == plain


@pytest.mark.parametrize("dialect", SYNTAXES)
def test_a_request_that_names_its_tool_and_values_takes_one_pass(tiny_bundle, dialect):
    scripted, calls = ScriptedModel(tiny_bundle(dialect)), [Call("dim_light", {"room": "guest room", "percent": 35})]
    scripted.decide([], TOOLS)
    decision = scripted.decide(calls, TOOLS, "dim the guest room to 35%")
    assert (decision.calls, decision.stats.passes) == (calls, 1)


def test_hints_from_cases_find_text_and_implied_values(tiny_checkpoint, tmp_path):
    hints = learn_hints((case.query, case.calls) for case in read_cases(HOME / "train.jsonl") if not case.pending)
    save_hints(hints, shutil.copytree(tiny_checkpoint, tmp_path / "in") / HINTS)
    export(str(tmp_path / "in"), tmp_path / "out", dialect="compact")
    scripted = ScriptedModel(tmp_path / "out")
    scripted.decide([], TOOLS)
    for query, call in [
        ("a 9 minute timer called red lentils", Call("start_timer", {"minutes": 9, "name": "red lentils"})),
        ("bolt the rear door", Call("lock_door", {"door": "back"})),
    ]:
        decision = scripted.decide([call], TOOLS, query)
        assert (decision.calls, decision.stats.passes) == ([call], 1)


def test_after_a_wrong_guess_the_rest_is_guessed_again(tiny_bundle):
    scripted = ScriptedModel(tiny_bundle("compact"))
    scripted.decide([], TOOLS)
    calls = [Call("dim_light", {"room": "guest room", "percent": 35})]
    decision = scripted.decide(calls, TOOLS, "switch the guest room light on, 35")
    assert (decision.calls, decision.stats.passes) == (calls, 2)
