"""A Wyoming conversation agent."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from typing import Any

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, async_write_event
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info, IntentModel, IntentProgram
from wyoming.intent import Recognize
from wyoming.ping import Ping, Pong

from hammer_edge.assistant import Assistant, take_turn
from hammer_edge.calls import Call, Result
from hammer_edge.errors import BundleError, InputError
from hammer_edge.home_assistant.dialogue import Answer, Butler, Memory, conclude, resume
from hammer_edge.home_assistant.home import Home
from hammer_edge.home_assistant.link import HomeLink
from hammer_edge.home_assistant.plain_tools import INTENT, steps_for
from hammer_edge.home_assistant.steps import Act, PhrasesFor, Situation, stock_phrases
from hammer_edge.recent import Recent
from hammer_edge.serve.connections import Connection
from hammer_edge.serve.intents import closing_events, own_answer, refusal
from hammer_edge.serve.turns import Busy, Turns
from hammer_edge.serve.wyoming_wire import read_event
from hammer_edge.tools.registry import ToolRegistry, current_tools, has_handler

_CONVERSATIONS_KEPT = 256
_HANDLER_SECONDS = 30.0
_MOST_PIPELINED = 64
_SAMPLE = 500  # Characters that are enough to tell a language.
_LARGEST_PIPELINED_BYTES = 2**16

logger = logging.getLogger(__name__)


@dataclass
class _Conversation:
    assistant: Assistant
    memory: Memory = field(default_factory=Memory)
    lock: threading.Lock = field(default_factory=threading.Lock)


class Agent:
    """`new_assistant` starts a conversation about `tools`. With a `butler`, the built-in tools are used instead."""

    def __init__(
        self,
        tools: ToolRegistry,
        new_assistant: Callable[[], Assistant],
        turns: Turns,
        name: str,
        link: HomeLink | None,
        butler: Butler | None = None,
        phrases_for: PhrasesFor = stock_phrases,
    ) -> None:
        self._tools, self._new_assistant, self._turns, self._name = tools, new_assistant, turns, name
        self._link, self._butler, self._phrases_for = link, butler, phrases_for
        self._conversations = Recent(_CONVERSATIONS_KEPT)
        self._version = version("hammer-edge")

    async def serve_client(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, connection: Connection
    ) -> None:
        """Requests are answered in order by one task, while this one goes on reading."""
        requests: asyncio.Queue[Event | None] = asyncio.Queue(_MOST_PIPELINED)
        answering = asyncio.create_task(self._answer_all(requests, writer, connection))
        try:
            try:
                while event := await read_event(reader, connection):
                    is_large = connection.end_request() > _LARGEST_PIPELINED_BYTES
                    if Describe.is_type(event.type):
                        await async_write_event(self._info().event(), writer)
                    elif Ping.is_type(event.type):
                        await async_write_event(Pong(event.data.get("text")).event(), writer)
                    elif Transcript.is_type(event.type) or Recognize.is_type(event.type):
                        await requests.put(event)
                        if is_large:
                            await requests.join()
            except InputError as error:
                await requests.put(Error(str(error), "bad-event").event())
                await requests.put(None)
                await answering
        except (OSError, UnicodeError):
            pass
        finally:
            answering.cancel()  # A client that has left would never hear of what was done for it.
            writer.close()
            connection.expect_request()  # Closing waits for the client to read what is left.

    async def _answer_all(
        self, requests: "asyncio.Queue[Event | None]", writer: asyncio.StreamWriter, connection: Connection
    ) -> None:
        own = self._new_conversation()
        while request := await requests.get():
            with connection.answering():
                events = [request] if Error.is_type(request.type) else await self._answer(request, own)
            with contextlib.suppress(OSError):
                for event in events:
                    await async_write_event(event, writer)
            requests.task_done()

    async def _answer(self, request: Event, own: _Conversation) -> list[Event]:
        """A request that names no conversation belongs to its connection's `own`."""
        given = request.data.get("context")
        ids = (
            {key: value for key, value in given.items() if f"{key}{value}".isascii()} if isinstance(given, dict) else {}
        )
        as_intent = Recognize.is_type(request.type) or not any(has_handler(self._tools, name) for name in self._tools)
        if self._link:
            await self._link.catch_up()
        try:
            return await self._turns.run_beside(
                lambda cancel: self._take_turn(self._conversation(ids) or own, request, ids, as_intent, cancel)
            )
        except (Busy, BundleError, InputError) as error:
            return [refusal(str(error), as_intent, ids or None)]
        except Exception:
            logger.exception("A request failed")
            return [refusal("The server failed. Its log says why.", as_intent, ids or None)]

    def _take_turn(
        self, conversation: _Conversation, request: Event, ids: dict[str, Any], as_intent: bool, cancel: threading.Event
    ) -> list[Event]:
        text, home = request.data.get("text"), self._link.home if self._link else Home()
        if not isinstance(text, str):
            raise InputError("The request has no text. Send it as a string under 'text'.")
        phrases = self._phrases_for(request.data.get("language"), [conversation.memory.request, text[:_SAMPLE]])
        situation = Situation(home, home.area_of(ids), phrases)
        answer: Answer | Event
        with conversation.lock:
            memory, conversation.memory = conversation.memory, Memory()
            if self._butler:
                answer = self._butler.answer(text, situation, memory, cancel)
            else:
                answer = resume(text, situation, memory) or self._ask_assistant(
                    conversation.assistant, request, situation, ids or None, as_intent, cancel
                )
            if isinstance(answer, Event):
                return [answer]
            if not cancel.is_set():
                conversation.memory = answer.memory
        if answer.is_question and Recognize.is_type(request.type):
            return [refusal(answer.text, True, ids or None)]
        return closing_events(answer, as_intent, ids or None)

    def _ask_assistant(
        self,
        assistant: Assistant,
        request: Event,
        situation: Situation,
        ids: dict[str, Any] | None,
        as_intent: bool,
        cancel: threading.Event,
    ) -> Answer | Event:
        """Calls that have no handler become intents. If there are none, the result is the closing event."""
        area = situation.here
        context = {"language": request.data.get("language"), **({"room": area.names[0]} if area else {})}
        tools = {tool.name: tool for tool in current_tools(self._tools)}
        only_recognizes = Recognize.is_type(request.type)
        handed_on: list[Call] = []

        def dispatch(calls: list[Call]) -> list[Result]:
            (call,) = calls
            if has_handler(self._tools, call.name) and not only_recognizes:
                return self._tools.dispatch(calls, timeout=_HANDLER_SECONDS, confirmed=True)
            handed_on.append(call)
            return [] if "template" in tools[call.name].notes.get(INTENT, {}) else [Result(call)]

        reply = take_turn(assistant, request.data.get("text"), context, cancel, dispatch)
        if not handed_on:
            return (None if only_recognizes else own_answer(reply, ids)) or refusal(reply.text, as_intent, ids)
        steps = [step for call in handed_on for step in steps_for(call, tools[call.name], situation)]
        answer = conclude(steps, Memory())
        return replace(answer, text=reply.text) if all(isinstance(step, Act) for step in steps) else answer

    def _new_conversation(self) -> _Conversation:
        return _Conversation(self._new_assistant())

    def _conversation(self, ids: dict[str, Any]) -> _Conversation | None:
        key = next(
            (f"{name} {ids[name]}" for name in ("conversation_id", "satellite_id", "device_id") if ids.get(name)), None
        )
        return None if key is None else self._conversations.get(key[:256], self._new_conversation)

    def _info(self) -> Info:
        """No language is listed, which Home Assistant reads as all of them."""
        about: dict[str, Any] = {
            "attribution": Attribution("hammer-edge", ""),
            "installed": True,
            "version": self._version,
        }
        program: dict[str, Any] = about | {"name": "hammer-edge", "description": "Offline function calling"}
        model: dict[str, Any] = about | {"name": self._name, "description": self._name, "languages": []}
        kinds = {has_handler(self._tools, name) for name in self._tools}
        return Info(
            handle=[HandleProgram(models=[HandleModel(**model)], supports_home_control=True, **program)]
            * (True in kinds),
            intent=[IntentProgram(models=[IntentModel(**model)], **program)] * (kinds != {True}),
        )
