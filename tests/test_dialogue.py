"""Short turns that lean on the one before: answers to a question, and follow-ups. Code reads these, not the model."""

import pytest

from answering import AnsweringModel
from hammer_edge import Assistant, Call, PendingCall
from support import tool

TEXT = {"type": "string"}
TOOLS = [
    tool("set_fan", ["speed"], speed={"enum": ["low", "medium", "high"]}),
    tool("set_mode", ["mode"], mode={"enum": ["shuffle", "repeat"]}),
    tool("send_message", ["to", "message"], to=TEXT, message=TEXT),
    tool("play_song", ["title"], title=TEXT),
    tool("set_volume", ["level"], level={"type": "integer", "minimum": 0, "maximum": 100}),
    tool("set_heating", ["celsius"], celsius={"type": "integer", "minimum": 5, "maximum": 30}),
    tool("switch_light", ["room", "state"], room={"enum": ["den", "hall"]}, state={"enum": ["on", "off"]}),
    tool("order_pizza", ["quantity"], quantity={"type": "number"}),
]
VOLUME, HEATING = Call("set_volume", {"level": 40}), Call("set_heating", {"celsius": 20})
LIGHT, ORDER = Call("switch_light", {"room": "den", "state": "on"}), Call("order_pizza", {"quantity": 4})


@pytest.fixture
def reply_after(tiny_bundle):
    """The reply to a text, after a first turn that gave a call or a pending one."""
    model = AnsweringModel(tiny_bundle("compact"))

    def reply_after(first, text, language="en"):
        gaps = dict.fromkeys(getattr(first, "missing", ()), ...)
        model.answers["go"] = [Call(first.name, first.arguments | gaps)]
        assistant = Assistant(model, TOOLS, language=language, grounding=False, min_confidence=0, confirm_below=0)
        opening = assistant.ask("go")
        assert [*opening.calls, *opening.pending] == [first]
        return assistant.ask(text)

    return reply_after


def values_of(reply):
    return [value for call in reply.calls for value in call.arguments.values()]


@pytest.mark.parametrize(
    ("language", "speed", "texts"),
    [
        ("en", "medium", "the second one|number two|let's go with the second|the middle one|option 2"),
        ("en", "high", "the last one|the latter|I'd like the 3rd"),
        ("en", None, "just a second|at last|first of all|the fourth|not the first one|one"),
        ("de", "medium", "das zweite|ich nehme die mittlere"),
        ("es", "medium", "la segunda opción|el del medio"),
        ("es", None, "un segundo"),
        ("fr", "high", "la dernière"),
        ("fr", None, "une seconde"),
        ("it", "medium", "il secondo"),
        ("it", None, "un secondo"),
        ("nl", "medium", "doe maar de tweede|de middelste"),
    ],
)
def test_a_choice_by_its_place(reply_after, language, speed, texts):
    for text in texts.split("|"):
        reply = reply_after(PendingCall("set_fan", {}, ["speed"]), text, language)
        assert (values_of(reply), bool(reply.question)) == ([speed] * bool(speed), not speed), text


def test_a_choice_that_sounds_like_a_request_to_say_it_again(reply_after):
    assert values_of(reply_after(PendingCall("set_mode", {}, ["mode"]), "repeat")) == ["repeat"]


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("to", "Um, to Sam, please.", "Sam"),
        ("to", "Will", "Will"),
        ("to", "at@example.org", "at@example.org"),
        ("message", "tell her I'm late, thanks", "I'm late, thanks"),
        ("message", "don't forget the milk", "don't forget the milk"),
        ("message", "to be continued", "to be continued"),
        *(("message", text, None) for text in ("what?", "um", "...", "don't send it", "I don't know")),
    ],
)
def test_free_text(reply_after, key, text, value):
    known = {"message": "hi"} if key == "to" else {"to": "Sam"}
    calls = reply_after(PendingCall("send_message", known, [key]), text).calls
    assert [call.arguments[key] for call in calls] == [value] * bool(value)


def test_a_title_keeps_its_small_words(reply_after):
    assert values_of(reply_after(PendingCall("play_song", {}, ["title"]), "In My Life")) == ["In My Life"]


@pytest.mark.parametrize(
    ("text", "values"), [("the maximum", [30]), ("min", [5]), ("70 Fahrenheit", [21]), ("two hours", []), ("50", [])]
)
def test_a_number(reply_after, text, values):
    assert values_of(reply_after(PendingCall("set_heating", {}, ["celsius"]), text)) == values


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [("en", "fifty", "It has to be between 5 and 30 degrees."), ("de", "drei Grad", "zwischen 5 und 30 Grad")],
)
def test_the_range_is_said(reply_after, language, text, said):
    reply = reply_after(PendingCall("set_heating", {}, ["celsius"]), text, language)
    assert (said in reply.text, reply.calls, bool(reply.question)) == (True, [], True)


@pytest.mark.parametrize(
    ("first", "language", "text", "values"),
    [
        (VOLUME, "en", "louder", [50]),
        (VOLUME, "en", "that's too loud", [30]),
        (VOLUME, "en", "turn it down by 5", [35]),
        (VOLUME, "en", "fifteen percent louder", [55]),
        (VOLUME, "de", "um 5 leiser", [35]),
        (VOLUME, "fr", "monte de 5", [45]),
        (VOLUME, "en", "warmer", []),
        (VOLUME, "en", "it's louder", []),
        (VOLUME, "en", "ten minutes more", []),
        (VOLUME, "en", "no, 30", [30]),
        (VOLUME, "en", "I meant 30", [30]),
        (HEATING, "en", "a bit cooler", [19]),
        (HEATING, "en", "2 degrees warmer", [22]),
        (HEATING, "en", "up by 9 degrees Fahrenheit", [25]),
        (LIGHT, "en", "no, the hall", ["hall", "on"]),
        (LIGHT, "en", "no hall", []),
        (LIGHT, "en", "sorry, not the hall", []),
        (LIGHT, "en", "now all off", []),
        (ORDER, "en", "5 more", []),
        (ORDER, "en", "make it half", []),
    ],
)
def test_a_follow_up(reply_after, first, language, text, values):
    assert values_of(reply_after(first, text, language)) == values


def test_a_correction_never_orders_again_unasked(reply_after):
    reply = reply_after(ORDER, "sorry, I meant 2")
    assert (reply.calls, reply.question) == ([], "Order 2 pizzas?")


def test_a_follow_up_with_two_targets(tiny_bundle):
    rooms = ["den", "hall"]
    asked = [Call("switch_light", {"room": room, "state": ...}) for room in rooms]
    texts = ["and the den and the hall", "and check the den and the hall"]
    model = AnsweringModel(tiny_bundle("compact"), {"go": [LIGHT], **dict.fromkeys(texts, asked)})
    assistant = Assistant(model, TOOLS, grounding=False, min_confidence=0, confirm_below=0)
    assert [values_of(assistant.ask(text)) for text in ("go", *texts)][1:] == [["den", "on", "hall", "on"], []]
