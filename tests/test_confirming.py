"""Only a plain yes runs a call as it was read back."""

import time
from typing import Annotated, Literal

import pytest

from answering import AnsweringModel
from hammer_edge import Assistant, Call, ToolRegistry
from support import tool

SIDES = {
    "left": ["links", "linke", "izquierda", "gauche", "sinistra", "linker"],
    "right": ["rechts", "rechte", "derecha", "droite", "destra", "rechter"],
}
OPEN, ORDER, TEXT = "open the left garage door", "order 10 pizzas", "text Sam hello"


def door(side):
    return Call("open_garage_door", {"side": side})


def pizzas(count, **more):
    return Call("order_pizza", {"quantity": count, **more})


@pytest.fixture
def tools():
    tools = ToolRegistry()

    @tools.tool(confirm=True, enums={"side": SIDES})
    def open_garage_door(side: str):
        """Open a garage door."""

    @tools.tool(confirm=True)
    def order_pizza(
        quantity: Annotated[int, {"minimum": 1, "maximum": 20}], size: Literal["small", "large"] | None = None
    ):
        """Order pizzas."""

    @tools.tool(confirm=True)
    def send_text(to: str, message: str):
        """Send a text."""

    @tools.tool(confirm=True)
    def fire_left_thruster():
        """Fire the left thruster."""

    @tools.tool
    def open_blinds():
        """Open the blinds."""

    return tools


@pytest.fixture
def model(tiny_bundle):
    answers = {OPEN: [door("left")], ORDER: [pizzas(10)], "fire": [Call("fire_left_thruster")]}
    answers[TEXT] = [Call("send_text", {"to": "Sam", "message": "hello"})]
    return AnsweringModel(tiny_bundle(), answers)


@pytest.fixture
def start(model, tools):
    """`start(request)` is an assistant that has just read the request's call back."""

    def start(request, **settings):
        assistant = Assistant(model, tools, grounding=False, min_confidence=0, confirm_below=0, **settings)
        assert assistant.ask(request).question
        return assistant

    return start


def waiting(reply):
    assert not reply.calls, reply
    return [Call(own.name, own.arguments) for own in reply.pending]


def each(answers):
    return [(code, text) for code, texts in answers.items() for text in texts.split("|")]


YES = {
    "en": "yes|Yes, please.|OK!|sure|go ahead|that's right|all right|um, yeah, do it|"
    "I said yes|yes, that one|ja|oui merci",
    "de": "ja|Ja, bitte.|genau|na klar|in Ordnung|okay, mach das",
    "es": "sí|Si, por favor|¡Claro que sí!|vale|de acuerdo, adelante",
    "fr": "oui|Oui, s’il te plaît.|D'accord !|vas-y|c'est ça",
    "it": "sì|Sì, grazie|va bene|certo, procedi",
    "nl": "ja|Ja, graag.|oké|doe maar|dat klopt",
}
NOT_YES = {
    "en": "sure?|yes?|OK ?!|really|are you sure|is that right|not sure|yes but not now|yes, later|ok wait|yes no|"
    "yes if it rains|I said|don't do it|maybe|thanks|please|yes 2|yes 👎|of course not|"
    "yes in 5 minutes|yes？|yes, open it",
    "de": "sicher?|ja?|ja, aber später|nein danke|danke|mach das nicht|bist du sicher|ja, morgen",
    "es": "¿vale?|¿sí|claro que no|sí, pero luego|no gracias|si llueve|no lo hagas",
    "fr": "oui ?|d'accord ?|pas d'accord|oui mais plus tard|bien sûr que non|merci|non merci",
    "it": "va bene?|non va bene|sì, ma dopo|certo che no|grazie|sicuro?",
    "nl": "zeker?|zeker niet|ja, maar straks|nee dank je|doe maar niet|weet je het zeker",
    "pl": "ja|tak?",
}
OTHER_SIDE = {
    "en": "I said right|actually, right|right one please|right|yes, right|no, the right one|the other one|"
    "not left, right|yes but the right garage door|sorry, I meant the right door|no the other one",
    "de": "nein, die rechte|ja, rechts|ich meinte rechts|die andere|nicht links, sondern rechts",
    "es": "no, la derecha|sí, la derecha|he dicho derecha|la otra",
    "fr": "non, celle de droite|oui, à droite|plutôt la droite|l'autre",
    "it": "no, quella di destra|sì, a destra|anzi, destra|l'altra",
    "nl": "nee, de rechter|ja, rechts|ik bedoel rechts|de andere",
}
ONE = {
    "en": "yes, one please|yes 1|ok, just one|sure, one pizza|no, one|make that 1|not ten, one",
    "de": "ja, eine bitte|ja, eins|nein, nur eine Pizza",
    "es": "sí, una por favor|vale, solo una",
    "fr": "oui, une s'il te plaît|non, juste une",
    "it": "sì, una grazie|no, solo una",
    "nl": "ja, één graag|ja, eentje|nee, een pizza",
}


@pytest.mark.parametrize(("code", "text"), each(YES))
def test_a_plain_yes(start, code, text):
    assert start(OPEN, language=code).ask(text).calls == [door("left")]


@pytest.mark.parametrize(("code", "text"), each(NOT_YES))
def test_what_is_no_yes_even_if_the_model_takes_it_for_one(start, model, code, text):
    model.answers[text] = [door("left")]
    assert start(OPEN, language=code).ask(text).calls == []


@pytest.mark.parametrize(("code", "text"), each(OTHER_SIDE))
def test_another_choice_is_a_correction(start, code, text):
    assistant = start(OPEN, language=code)
    assert waiting(assistant.ask(text)) == [door("right")]
    assert assistant.ask("ok").calls == [door("right")]


@pytest.mark.parametrize(("code", "text"), each(ONE))
def test_another_number_is_a_correction(start, code, text):
    assert waiting(start(ORDER, language=code).ask(text)) == [pizzas(1)]


def test_one_as_a_pronoun_is_no_number(start):
    assert start(ORDER).ask("the small one").question == "Order 10 small pizzas?"


def test_a_correction_that_is_out_of_range(start):
    assistant = start(ORDER)
    assert assistant.ask("yes, fifty").text == "It has to be between 1 and 20. How many?"
    assert assistant.ask("five").text == "Order 5 pizzas?"


def test_right_is_a_yes_only_where_it_cannot_be_a_side(start):
    assert start(ORDER).ask("right").calls == [pizzas(10)]
    assert start("fire").ask("right").text == "Please say yes or no. Fire the left thruster?"


def test_an_unclear_answer_gets_the_question_once_more(start):
    assistant = start(OPEN)
    assert assistant.ask("sure?").text == "Please say yes or no. Open the left garage door?"
    assert assistant.ask("are you sure").text == "Okay, I won't."
    assert assistant.ask("yes").calls == []


@pytest.mark.parametrize("text", ["no", "not the right one", "yes but not now", "nein", "don't open it"])
def test_a_refusal_closes_the_question(start, text):
    reply = start(OPEN).ask(text)
    assert (reply.text, reply.pending, reply.reason) == ("Okay, I won't.", [], None)


def test_free_text_is_corrected_by_the_model_and_read_back(start, model):
    model.answers[f"{TEXT}, no, to Tom"] = [Call("send_text", {"to": "Tom", "message": "hello"})]
    assert start(TEXT).ask("no, to Tom").text == "Send a text to Tom saying hello?"


def test_an_answer_that_the_model_takes_for_another_tool_is_read_back(start, model):
    model.answers |= {text: [Call("open_blinds")] for text in ("yes, open it wide", "open the blinds")}
    assert start(OPEN).ask("yes, open it wide").calls == []
    assert start(OPEN).ask("open the blinds").calls == [Call("open_blinds")]


def test_a_yes_never_passes_to_the_next_call(start, model, tools):
    model.answers["both"] = [door("left"), pizzas(10)]
    reply = start("both").ask("yes")
    assert (reply.calls, reply.question) == ([door("left")], "Order 10 pizzas?")
    assistant = start("both")
    tools.remove("open_garage_door")
    assert assistant.ask("yes").calls == []


def test_a_question_expires_while_the_device_sleeps(start, monkeypatch):
    assistant, later = start(OPEN), time.time() + 3600
    monkeypatch.setattr("hammer_edge.conversation.history.time.time", lambda: later)
    assert assistant.ask("yes").calls == []


def test_an_app_can_narrow_what_counts_as_yes(start):
    strict = {"yes": "I confirm"}
    assert [bool(start(OPEN, phrases=strict).ask(text).calls) for text in ("yes", "ja", "I confirm")] == [0, 0, 1]


@pytest.mark.parametrize("text", ["right", "I said right", "actually, right", "right one please"])
@pytest.mark.parametrize(
    ("left", "right"),
    [
        (Call("open_door", {"side": "L"}), Call("open_door", {"side": "R"})),
        (Call("open_door", {"side": "left"}), Call("open_door", {"side": "right"})),
        (Call("open_first_door"), Call("open_second_door")),
    ],
)
def test_a_side_that_is_no_choice_from_a_list(model, left, right, text):
    model.answers |= {OPEN: [left], "open the right garage door": [right]}
    side = {key: {"type": "string"} for key in left.arguments}
    tools = [tool(name, list(side), **side) | {"x-confirm": True} for name in {left.name, right.name}]
    assistant = Assistant(model, tools, grounding=False, min_confidence=0, confirm_below=0)
    assistant.ask(OPEN)
    assert waiting(assistant.ask(text)) == [right]


def test_left_corrects_a_right_that_is_free_text(model):
    model.answers["open the right garage door"] = [door("right")]
    tools = [tool("open_garage_door", ["side"], side={"type": "string"}) | {"x-confirm": True}]
    assistant = Assistant(model, tools, grounding=False, min_confidence=0, confirm_below=0)
    assert [waiting(assistant.ask(text)) for text in ("open the right garage door", "left")] == [
        [door("right")],
        [door("left")],
    ]


def test_right_is_no_yes_if_only_the_question_says_left(model):
    model.answers["open it"] = [Call("open_door")]
    assistant = Assistant(
        model, [tool("open_door") | {"x-confirm": "The left door?"}], grounding=False, min_confidence=0
    )
    assert [waiting(assistant.ask(text)) for text in ("open it", "right")] == [[Call("open_door")]] * 2


@pytest.mark.parametrize(
    ("code", "text"), each({"en": "what?|say that again|just a second|um", "de": "wie bitte?", "fr": "un instant"})
)
def test_a_question_is_said_again_as_often_as_it_is_asked_for(start, code, text):
    assistant = start(OPEN, language=code)
    assert [waiting(assistant.ask(text)) for _ in range(3)] == [[door("left")]] * 3
    assert assistant.ask("ok").calls == [door("left")]


@pytest.mark.parametrize(("text", "doors"), [("yes, and the shed", ["front", "shed"]), ("no, the shed", ["shed"])])
def test_a_list_is_added_to_or_replaced(model, text, doors):
    model.answers["lock"] = [Call("lock", {"doors": ["front"]})]
    lock = tool("lock", ["doors"], doors={"type": "array", "items": {"enum": ["front", "back", "shed"]}})
    assistant = Assistant(model, [lock | {"x-confirm": True}], grounding=False, min_confidence=0)
    assistant.ask("lock")
    assert waiting(assistant.ask(text)) == [Call("lock", {"doors": doors})]
