"""Bounds on what slow, stalled and idle clients can take from a server, whichever protocol it speaks."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from typing import cast

from hammer_edge import limits

# The bytes that tell a client why it is dropped, from an HTTP status and a sentence.
Farewell = Callable[[int, str], bytes]

_FLUSHING_SECONDS = 0.1


class Connections:
    """One server's connections. When there is no more room, the one that has been silent longest makes way."""

    def __init__(self, farewell: Farewell) -> None:
        self.farewell = farewell
        self._open: dict[Connection, None] = {}  # In the order in which they were last heard from.
        self._is_closed = False

    def note_activity(self, connection: "Connection") -> None:
        is_new = connection not in self._open
        self.forget(connection)
        self._open[connection] = None
        if self._is_closed:
            connection.drop()
        elif is_new and len(waiting := [own for own in self._open if not own.is_being_answered]) > limits.CONNECTIONS:
            waiting[0].drop(429, "Too many connections are open. Try again in a moment.")

    def make_room_for_uploads(self) -> None:
        uploading = [own for own in self._open if own.uploaded_bytes]
        while sum(own.uploaded_bytes for own in uploading) > limits.UPLOADING_BYTES:
            uploading.pop(0).drop(429, "Too many large requests are arriving at once. Try again in a moment.")

    def forget(self, connection: "Connection") -> None:
        self._open.pop(connection, None)

    async def close(self) -> None:
        await asyncio.sleep(_FLUSHING_SECONDS if self._open else 0)
        self._is_closed = True
        for connection in list(self._open):
            connection.drop()


class Connection(asyncio.Protocol):
    """Stands between a socket and the protocol that `speak` makes, and drops a client that takes too long."""

    def __init__(self, connections: Connections, speak: Callable[["Connection"], asyncio.Protocol]) -> None:
        self.is_being_answered, self.uploaded_bytes = False, 0
        self._connections, self._protocol = connections, speak(self)
        self._transport: asyncio.Transport | None = None
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def expect_request(self) -> None:
        """From now, the client has a limited time to send a whole request."""
        message = f"The request did not arrive within {limits.CLIENT_SECONDS} seconds. Send it without pauses."
        self._start_timer("request", 408, message)

    def count_upload(self, size: int) -> None:
        """More of a request is being kept in memory."""
        self.uploaded_bytes += size
        self._connections.make_room_for_uploads()

    def end_request(self) -> int:
        """The client owes nothing more. Returns how many bytes it had sent."""
        size, self.uploaded_bytes = self.uploaded_bytes, 0
        self._stop_timer("request")
        return size

    @contextlib.contextmanager
    def answering(self) -> Iterator[None]:
        """A client that waits for us never has to make way. The queue bounds how many do."""
        self.is_being_answered = True
        try:
            yield
        finally:
            self.is_being_answered = False

    def drop(self, status: int | None = None, message: str = "") -> None:
        self._connections.forget(self)
        if self._transport:
            if status and not self._transport.is_closing():
                self._transport.write(self._connections.farewell(status, message))
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.connection_made(transport)
        self.expect_request()
        self._connections.note_activity(self)

    def data_received(self, data: bytes) -> None:
        self._connections.note_activity(self)
        self._protocol.data_received(data)

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def pause_writing(self) -> None:
        self._start_timer("reply")
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._stop_timer("reply")
        self._protocol.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._transport = None
        self._connections.forget(self)
        for name in list(self._timers):
            self._stop_timer(name)
        self._protocol.connection_lost(error)
        del self._protocol  # It refers back to this, and its buffers should not wait for the garbage collector.

    def _start_timer(self, name: str, status: int | None = None, message: str = "") -> None:
        self._stop_timer(name)
        if self._transport:
            self._timers[name] = asyncio.get_running_loop().call_later(
                limits.CLIENT_SECONDS, self.drop, status, message
            )

    def _stop_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()
