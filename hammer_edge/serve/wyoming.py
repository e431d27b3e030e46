"""A Wyoming conversation agent."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable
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
from hammer_edge.recent import Recent
from hammer_edge.serve.connections import Connection
from hammer_edge.serve.home import Home
from hammer_edge.serve.intents import INTENT, closing_events, own_answer, refusal
from hammer_edge.serve.turns import Busy, Turns
from hammer_edge.serve.wyoming_wire import read_event
from hammer_edge.tools.registry import ToolRegistry, current_tools, has_handler

_CONVERSATIONS_KEPT = 256
_HANDLER_SECONDS = 30.0
_MOST_PIPELINED = 64
_LARGEST_PIPELINED_BYTES = 2**16

logger = logging.getLogger(__name__)


class Agent:
    """`new_assistant` starts a conversation. `home` knows the room of each satellite."""

    def __init__(
        self, tools: ToolRegistry, new_assistant: Callable[[], Assistant], turns: Turns, name: str, home: Home | None
    ) -> None:
        self._tools, self._new_assistant, self._turns, self._name, self._home = tools, new_assistant, turns, name, home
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
        own = self._new_assistant()
        while request := await requests.get():
            with connection.answering():
                events = [request] if Error.is_type(request.type) else await self._answer(request, own)
            with contextlib.suppress(OSError):
                for event in events:
                    await async_write_event(event, writer)
            requests.task_done()

    async def _answer(self, request: Event, own: Assistant) -> list[Event]:
        """A request that names no conversation belongs to its connection's `own`."""
        given = request.data.get("context")
        ids = (
            {key: value for key, value in given.items() if f"{key}{value}".isascii()} if isinstance(given, dict) else {}
        )
        as_intent = Recognize.is_type(request.type) or not any(has_handler(self._tools, name) for name in self._tools)
        try:
            return await self._turns.run_beside(
                lambda cancel: self._take_turn(self._assistant(ids) or own, request, ids, as_intent, cancel)
            )
        except (Busy, BundleError, InputError) as error:
            return [refusal(str(error), as_intent, ids or None)]
        except Exception:
            logger.exception("A request failed")
            return [refusal("The server failed. Its log says why.", as_intent, ids or None)]

    def _take_turn(
        self, assistant: Assistant, request: Event, ids: dict[str, Any], as_intent: bool, cancel: threading.Event
    ) -> list[Event]:
        area = self._home.area_of(ids) if self._home else None
        context = {"language": request.data.get("language"), **({"room": area.name} if area else {})}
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
        if handed_on:
            slots = {"preferred_area_id": area.id} if area else {}
            return closing_events(reply, handed_on, tools, slots, ids or None)
        answer = None if only_recognizes else own_answer(reply, ids or None)
        return [answer or refusal(reply.text, as_intent, ids or None)]

    def _assistant(self, ids: dict[str, Any]) -> Assistant | None:
        key = next(
            (f"{name} {ids[name]}" for name in ("conversation_id", "satellite_id", "device_id") if ids.get(name)), None
        )
        return None if key is None else self._conversations.get(key[:256], self._new_assistant)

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
