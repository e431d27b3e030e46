"""Learning from examples which words are which argument."""

import itertools
import random

import numpy as np
import pytest

from hammer_edge import Call, ToolRegistry
from hammer_edge.grounding.tagger import Tagger, _forward_backward, train_tagger
from hammer_edge.tools.examples import examples_from_cases
from support import hesitating, tool

TEXT = {"type": "string"}
SHIP = tool("ship_goods", goods=TEXT, origin=TEXT, target=TEXT, remark=TEXT) | {"description": "Ship goods to a place."}
FORMS = ("ship {goods} from {origin} to {target}", "to {target}, ship {goods}", "ship {goods} out of {origin}")


def cases(count):
    rng = random.Random(0)
    for form in itertools.islice(itertools.cycle(FORMS), count):
        words = {
            key: " ".join("".join(rng.choices("bdKlMaeiou", k=rng.randint(3, 7))) for _ in range(rng.randint(1, 2)))
            for key in ("goods", "origin", "target")
            if key in form
        }
        yield {"query": form.format(**words), "calls": [{"name": "ship_goods", "arguments": words}]}


def trained(records):
    return train_tagger(examples_from_cases(records), "ship_goods", ["goods", "origin", "target", "remark"])


def likely(tagger, text):
    return {span.key: text[span.start : span.end] for span in tagger.spans(text) if span.chance > 0.5}


@pytest.fixture
def tools():
    registry = ToolRegistry([SHIP])
    registry.add_examples(list(cases(90)))
    return registry


def test_values_that_were_never_seen_are_found_by_their_neighbours():
    found = likely(trained(cases(90)), "ship olive oil from Bari to New York")
    assert found == {"goods": "olive oil", "origin": "Bari", "target": "New York"}


def test_a_script_with_no_spaces():
    rng = random.Random(0)
    names = ["".join(rng.choices("山川田木林森石竹花草", k=rng.randint(2, 3))) for _ in range(40)]
    assert likely(Tagger([(f"请打给{name}好吗", {"who": name}) for name in names]), "请打给王明好吗") == {"who": "王明"}


def test_the_chances_are_those_of_every_labelling_summed():
    rng = np.random.default_rng(0)
    odds, moves = rng.random((5, 3)), rng.random((4, 3))
    forward, backward, _ = _forward_backward(odds, moves, [2, 2, 1])
    for rows in ([0, 2, 4], [1, 3]):
        expected = np.zeros((len(rows), 3))
        for labels in itertools.product(range(3), repeat=len(rows)):
            expected[range(len(rows)), labels] += odds[rows, labels].prod() * moves[(-1, *labels[:-1]), labels].prod()
        np.testing.assert_allclose((forward * backward)[rows], expected / expected[0].sum())


def test_nothing_is_learnt_from_few_examples_or_of_reworded_values():
    assert trained(cases(5)) is None
    records = list(cases(30))
    for record in records:
        record["calls"][0]["arguments"]["remark"] = "urgent"
    assert set(trained(records).keys) == {"goods", "origin", "target"}


@pytest.mark.parametrize("names", ["original", "masked"])
def test_examples_settle_which_argument_a_span_is(scripted, tools, names):
    query, shown = "ship tea out of Assam", scripted.shown_calls(tools, names)
    wrong, right = ([Call("ship_goods", {"goods": "tea", key: "Assam"})] for key in ("target", "origin"))
    script = hesitating(scripted, shown(wrong), shown(right))
    assert scripted.decide(script, tools, query, grounding=True, names=names).calls == right
    assert scripted.decide(script, [SHIP], query, grounding=True, names=names, min_confidence=0).calls == wrong


def test_a_sure_model_has_its_way_but_loses_confidence(scripted, tools):
    right, wrong = ([Call("ship_goods", {"goods": "tea", key: "Assam"})] for key in ("origin", "target"))
    agreed, overruled = (
        scripted.decide(calls, tools, "ship tea out of Assam", grounding=True, min_confidence=0)
        for calls in (right, wrong)
    )
    assert (agreed.calls, overruled.calls) == (right, wrong)
    assert overruled.confidence < agreed.confidence


def test_examples_of_refusals_teach_when_to_decline(scripted, tools):
    query, call = "when will the ship sail to Oslo", [Call("ship_goods", {"target": "Oslo"})]
    script = hesitating(scripted, call, [])

    def share_of_declining():
        weighed = scripted.decide(script, tools, query, grounding=True, explain=True).explanation.tools
        return next(own["share"] for own in weighed if own["name"] is None)

    before = share_of_declining()
    tools.add_examples([{"query": f"when will the ferry sail on day {day}", "calls": []} for day in range(30)])
    assert share_of_declining() > max(before, 0.5)


@pytest.mark.parametrize("query", ["ship", "ship " + "tea " * 200, "İİİ ship \ud800 tea"], ids=["bare", "long", "odd"])
def test_any_request_can_be_tagged(scripted, tools, query):
    decision = scripted.decide([Call("ship_goods")], tools, query, grounding=True, min_confidence=0)
    assert decision.calls == [Call("ship_goods")]
