import asyncio
import datetime as dt
import threading
import time
from typing import Annotated, Literal

import pytest

from answering import AnsweringModel
from hammer_edge import Assistant, Call, PendingCall, ToolRegistry
from hammer_edge.errors import InputError, SchemaError
from support import tool

CLOCK = {"time": "2026-03-31T10:20"}
ROOMS = {"kitchen": [], "bedroom": ["upstairs"], "attic": ["upstairs"], "front hall": [], "back hall": []}


def make_tools():
    tools = ToolRegistry()

    @tools.tool(enums={"room": ROOMS})
    def switch_light(room: str, state: Literal["on", "off"]):
        """Turn the light of a room on or off."""
        return f"The {room} light is {state}."

    @tools.tool(enums={"room": ROOMS}, reply="{room} at {percent}%, using {result.watts} watts.")
    def dim_light(room: str, percent: Annotated[int, {"maximum": 100}]):
        """Dim the light of a room."""
        return {"watts": percent / 10}

    @tools.tool
    async def start_timer(minutes: int):
        """Start a timer."""

    @tools.tool(confirm="Unlock the {door} door?")
    def unlock(door: Literal["front", "back"]):
        """Unlock a door."""

    @tools.tool
    def set_alarm(when: dt.datetime):
        """Set an alarm."""
        return when.strftime("%a %H:%M")

    @tools.tool(reply="Sent: {text}")
    def send_note(text: Annotated[str, {"x-question": "Saying what?"}]):
        """Send a note."""

    return tools


def light(room, state="on"):
    return Call("switch_light", {"room": room, "state": state})


def timer(minutes):
    return Call("start_timer", {"minutes": minutes})


def alarm(when):
    return Call("set_alarm", {"when": when})


def note(text):
    return Call("send_note", {"text": text})


ANSWERS = {
    "kitchen light on": [light("kitchen")],
    "turn on the light": [light("kitchen")],
    "light on upstairs": [light("upstairs")],
    "hall light on": [light("front hall")],
    "start a timer": [timer(5)],
    "kitchen light on and start a timer": [light("kitchen"), timer(5)],
    "dim the bedroom to 30": [Call("dim_light", {"room": "bedroom", "percent": 30})],
    "dim the bedroom": [Call("dim_light", {"room": "bedroom", "percent": 30})],
    "dim it to 20": [Call("dim_light", {"room": "attic", "percent": 20})],
    "unlock the front door": [Call("unlock", {"door": "front"})],
    "send a note": [note("hi")],
    "send a note saying milk": [note("milk")],
    "set an alarm": [alarm("noon")],
    "set an alarm for tomorrow": [alarm("tomorrow")],
    "set an alarm for tomorrow at 7": [alarm("tomorrow at 7")],
}


@pytest.fixture
def model(tiny_bundle):
    return AnsweringModel(tiny_bundle(), ANSWERS)


@pytest.fixture
def talk(model):
    def talk(*turns, context=CLOCK, **settings):
        assistant = Assistant(model, make_tools(), **settings)
        return [assistant.ask(text, context=context) for text in turns]

    return talk


def calls_of(replies):
    return [call for reply in replies for call in reply.calls]


def test_words_come_from_the_result_or_a_template(talk):
    plain, templated, declined = talk("kitchen light on", "dim the bedroom to 30", "good evening")
    assert (plain.text, plain.calls, plain.results[0].value) == (
        "The kitchen light is on.",
        [light("kitchen")],
        plain.text,
    )
    assert templated.text == "bedroom at 30%, using 3 watts."
    assert (declined.calls, declined.reason, declined.text) == ([], "no_match", "Sorry, I can't help with that.")


@pytest.mark.parametrize(
    ("answer", "minutes"), [("ten minutes", 10), ("Um, 7.", 7), ("for two hours please", 120), ("half an hour", 30)]
)
def test_a_missing_argument_is_asked_for(talk, answer, minutes):
    asking, done = talk("start a timer", answer)
    assert (asking.text, asking.calls, asking.reason) == ("For how long?", [], "missing_argument")
    assert asking.pending == [PendingCall("start_timer", {}, ["minutes"])]
    assert (done.calls, done.text, done.question) == ([timer(minutes)], "Done.", None)


def test_a_number_that_is_out_of_range_is_not_given_to_another_tool(model, talk):
    model.answers["500"] = [timer(500)]
    assert calls_of(talk("dim the bedroom", "500", "50")) == [Call("dim_light", {"room": "bedroom", "percent": 50})]


def test_the_rest_of_a_request_does_not_wait_for_the_answer(talk):
    first, second = talk("kitchen light on and start a timer", "4")
    assert (first.text, first.calls, second.calls) == (
        "The kitchen light is on. For how long?",
        [light("kitchen")],
        [timer(4)],
    )


def test_an_answer_that_breaks_the_schema_is_asked_for_again_but_not_for_ever(talk):
    assert calls_of(talk("dim the bedroom", "500", "50")) == [Call("dim_light", {"room": "bedroom", "percent": 50})]
    replies = talk("dim the bedroom", "500", "who wrote Faust", "50")
    assert (calls_of(replies), [bool(reply.question) for reply in replies]) == ([], [True, True, False, False])


def test_a_question_can_be_waved_off_or_talked_past(talk):
    assert [reply.text for reply in talk("start a timer", "never mind")][1] == "Okay, I won't."
    assert calls_of(talk("start a timer", "kitchen light on", "5")) == [light("kitchen")]
    assert calls_of(talk("start a timer", "dim the bedroom to 30")) == ANSWERS["dim the bedroom to 30"]


def test_free_text_is_taken_as_it_is_and_is_never_a_template(talk):
    asking, done = talk("send a note", "See {result.x} and {text.__class__}")
    assert (asking.text, done.text) == ("Saying what?", "Sent: See {result.x} and {text.__class__}")


def test_free_text_that_reads_as_a_command_is_not_run_unasked(talk):
    replies = talk("send a note", "kitchen light on")
    assert (calls_of(replies), replies[1].pending[0].name) == ([], "switch_light")


@pytest.mark.parametrize(
    ("request_text", "question", "answer", "room"),
    [
        ("light on upstairs", "Which one: bedroom or attic?", "the attic", "attic"),
        ("hall light on", "Which one: back hall or front hall?", "the back one", "back hall"),
    ],
)
def test_a_name_that_fits_two_values(talk, request_text, question, answer, room):
    asking, done = talk(request_text, answer)
    assert sorted(asking.text[:-1].split()) == sorted(question[:-1].split())
    assert (asking.calls, done.calls) == ([], [light(room)])


def test_the_context_answers_before_the_user_is_asked(talk):
    assert calls_of(talk("turn on the light", context={"room": "Attic"})) == [light("attic")]
    assert calls_of(talk("light on upstairs", context={"room": "attic"})) == [light("attic")]
    assert calls_of(talk("light on upstairs", context={"room": "kitchen"})) == []


def test_follow_ups(talk):
    replies = talk("kitchen light on", "and in the bedroom", "now turn it off", "dim it to 20")
    dimmed = Call("dim_light", {"room": "bedroom", "percent": 20})
    assert calls_of(replies) == [light("kitchen"), light("bedroom"), light("bedroom", "off"), dimmed]


@pytest.mark.parametrize(
    "remark",
    ["bedroom", "and the bedroom is a mess", "and thanks", "and the attic on", "and not the attic", "is it at 50"],
)
def test_a_remark_is_no_follow_up(talk, remark):
    assert talk("dim the bedroom to 30", remark)[1].calls == []


def test_a_small_word_that_names_another_tool_is_no_follow_up(model):
    tools = [tool(name, ["room"], room={"enum": ["den", "hall"]}) for name in ("turn_on", "turn_off")]
    model.answers["turn off the den"] = [Call("turn_off", {"room": "den"})]
    assistant = Assistant(model, tools)
    replies = [assistant.ask(text) for text in ("turn off the den", "now turn on the hall", "and the hall")]
    assert [len(reply.calls) for reply in replies] == [1, 0, 1]


def test_a_length_of_time_is_never_copied_into_another_unit(model, talk):
    model.answers["start a timer ten seconds"] = [timer(10)]
    assert calls_of(talk("start a timer", "ten seconds")) == []


def test_a_value_that_is_denied_is_no_answer(talk):
    assert calls_of(talk("turn on the light", "not the kitchen", "it's the attic", context={"time": "dusk"})) == [
        light("attic")
    ]


def test_history_is_bounded_and_expires(model, monkeypatch):
    assistant = Assistant(model, make_tools(), history_turns=2, history_seconds=60)
    for text in ["kitchen light on"] * 5 + ["and who was Kant"]:
        assistant.ask(text)
    assert [turn.role for turn in model.asked[-1][1]] == ["user", "assistant", "tool"] * 2
    assistant.ask("unlock the front door")
    later = time.monotonic() + 61
    monkeypatch.setattr("hammer_edge.conversation.history.time.monotonic", lambda: later)
    assert calls_of([assistant.ask("yes"), assistant.ask("and in the bedroom")]) == []


@pytest.mark.parametrize(
    ("turns", "doors"),
    [
        (["Yes, please."], ["front"]),
        (["no"], []),
        (["yes but not now"], []),
        (["what time is it", "yes"], []),
        (["no, the back door"], []),
        (["no, the back door", "go ahead"], ["back"]),
        (["yes", "yes"], ["front"]),
        (["yes", "and the back door"], ["front"]),
    ],
)
def test_only_a_plain_yes_confirms(talk, turns, doors):
    asking, *rest = talk("unlock the front door", *turns)
    assert (asking.text, asking.calls) == ("Unlock the front door?", [])
    assert [call.arguments["door"] for call in calls_of(rest)] == doors


def test_a_call_of_middling_confidence_is_read_back(model, talk):
    model.answers["kitchen light"] = model.torn_between([light("kitchen")], [light("kitchen", "off")])
    asking, done = talk("kitchen light", "yes", grounding=False, min_confidence=0.3, confirm_below=0.8)
    assert (asking.text, done.calls) == ("Turn on the kitchen light?", [light("kitchen")])
    assert talk("kitchen light", grounding=False, min_confidence=0.8)[0].reason == "low_confidence"


@pytest.mark.parametrize(
    ("turns", "moments"),
    [
        (["set an alarm for tomorrow at 7"], ["04-01T07:00"]),
        (["set an alarm for tomorrow", "six thirty"], ["04-01T06:30"]),
        (["set an alarm", "Friday", "at 9 pm"], ["04-03T21:00"]),
        (["set an alarm for tomorrow at 7", "and at 8"], ["04-01T07:00", "04-01T08:00"]),
    ],
)
def test_times_are_worked_out_in_code(talk, turns, moments):
    assert calls_of(talk(*turns)) == [alarm(f"2026-{moment}:00") for moment in moments]


def test_a_time_inside_a_message_stays_there(model, talk):
    text = "send a note saying see you at 8 and set an alarm for Friday at 6"
    model.answers[text] = [note("see you at 8"), alarm("Friday 6:00 AM")]
    assert calls_of(talk(text)) == [note("see you at 8"), alarm("2026-04-03T06:00:00")]


def test_results_are_fed_back_up_to_a_cap_and_nothing_is_repeated(model, talk):
    text = "kitchen light on, then a 9 minute timer"
    model.answers |= {text: [light("kitchen")], "": [timer(9)]}
    assert calls_of(talk(text)) == [light("kitchen")]
    assert calls_of(talk(text, max_steps=5)) == [light("kitchen"), timer(9)]
    assert model.asked[-1][1][2].text == "The kitchen light is on."


def test_another_language(talk):
    assert talk("start a timer", context={"language": "de-CH"})[0].text == "Wie lange?"
    french = {"done": "Fait.", "yes": "oui, d'accord"}
    assert talk("unlock the front door", "D'accord !", language="fr", phrases=french)[1].text == "Fait."
    with pytest.raises(InputError, match="'don' is unknown"):
        talk(phrases={"don": "Fait."})


def test_a_handler_that_fails_or_hangs_is_not_quoted_and_the_next_turn_works(model):
    release, tools = threading.Event(), ToolRegistry()

    @tools.tool
    def send_note(text: str):
        """Send a note."""
        release.wait()
        raise OSError("/secret/path")

    assistant = Assistant(model, tools, handler_timeout=0.05)
    assert "did not finish" in assistant.ask("send a note saying milk").results[0].error
    assert "did not finish" in asyncio.run(assistant.aask("send a note saying milk")).results[0].error
    release.set()
    reply = Assistant(model, tools).ask("send a note saying milk")
    assert (reply.text, reply.results[0].error) == ("Sorry, that didn't work.", "OSError: /secret/path")


def test_async_handlers_run_in_the_callers_loop_and_a_cancelled_turn_runs_nothing(model):
    loops = []

    async def send_note(text: str):
        """Send a note."""
        loops.append(asyncio.get_running_loop())

    async def main():
        assistant = Assistant(model, [send_note])
        model.gate.clear()
        cancelled = asyncio.create_task(assistant.aask("send a note saying milk"))
        await asyncio.to_thread(model.in_pass.wait)
        cancelled.cancel()
        await asyncio.wait([cancelled])
        model.gate.set()
        assert (await assistant.aask("send a note saying milk")).calls == [note("milk")]
        assert loops == [asyncio.get_running_loop()]

    asyncio.run(main())


def test_a_tool_that_goes_while_a_question_is_open(model):
    tools = make_tools()
    assistant = Assistant(model, tools)
    assistant.ask("unlock the front door")
    tools.remove("unlock")
    assert assistant.ask("yes").calls == []


def test_confirmation_survives_a_round_trip_through_schemas_and_is_never_in_a_prompt(model):
    again = ToolRegistry(make_tools().schemas())
    assert Assistant(model, again).ask("unlock the front door").question == "Unlock the front door?"
    assert "Unlock the {door}" not in model.prompt("hi", again)[0]
    with pytest.raises(SchemaError, match="confirm must be"):
        again.add_schema({"name": "a", "x-confirm": 3})
