"""The OpenAI-compatible routes."""

import asyncio
import functools
import hmac
import json
import logging
import time
from collections.abc import AsyncIterator, Mapping
from http import HTTPStatus
from importlib import resources
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from hammer_edge import limits
from hammer_edge.errors import BundleError, InputError, TooLongError
from hammer_edge.serve.chat_request import RequestError, read_request
from hammer_edge.serve.completion import Completer, Completion
from hammer_edge.serve.connections import Connection
from hammer_edge.serve.hosts import AllowedHosts
from hammer_edge.serve.openai_wire import Envelope, error_body
from hammer_edge.serve.turns import Busy, Stopping, Turns

# Where a request's ASGI state holds its `Connection`.
CONNECTION = "connection"

_PAGE_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; connect-src 'self'; img-src data:"
)
_CLIENT_LEFT = 499

logger = logging.getLogger(__name__)


class ChatApi:
    """`app` is the ASGI application. `name` is the model's id. With a `key`, every route under /v1 needs it."""

    def __init__(
        self, completer: Completer, turns: Turns, name: str, key: str | None, hosts: AllowedHosts | None = None
    ) -> None:
        self._hosts = hosts or AllowedHosts()
        self._completer, self._turns, self._name, self._key = completer, turns, name, key
        self._card = {"id": name, "object": "model", "created": int(time.time()), "owned_by": "hammer-edge"}
        routes = [
            Route("/", self._page),
            Route("/health", self._health),
            Route("/v1/models", self._models),
            Route("/v1/models/{name:path}", self._models),
            Route("/v1/chat/completions", self._chat, methods=["POST"]),
        ]
        expected = (HTTPException, InputError, BundleError, Busy, ClientDisconnect, Exception)
        self._routed = Starlette(routes=routes, exception_handlers=dict.fromkeys(expected, _refuse))

    async def app(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, connection = Request(scope), scope["state"][CONNECTION]
        try:
            self._hosts.check(request.headers.get("host"), request.headers.get("origin"))
        except RequestError as error:
            await (await _refuse(request, error))(scope, receive, send)
        else:
            await self._routed(scope, receive, send)
        finally:
            if not connection.is_being_answered:  # The next request may have arrived already.
                connection.expect_request()

    async def _page(self, request: Request) -> Response:
        page = resources.files(__package__).joinpath("page.html").read_bytes()
        return HTMLResponse(page, headers={"Content-Security-Policy": _PAGE_POLICY})

    async def _health(self, request: Request) -> Response:
        return _json({"status": "ok", "requests": self._turns.taken})

    async def _models(self, request: Request) -> Response:
        self._check_key(request)
        if request.path_params.get("name", self._name) != self._name:
            raise RequestError(f"The only model here is '{self._name}'.", "model", 404, "model_not_found")
        return _json(self._card if request.path_params else {"object": "list", "data": [self._card]})

    async def _chat(self, request: Request) -> Response:
        self._check_key(request)
        connection: Connection = request.scope["state"][CONNECTION]
        body, loop = await _body(request, connection), asyncio.get_running_loop()
        with connection.answering():
            chat = await self._turns.read(lambda: read_request(body))
        pieces: asyncio.Queue[str | None] = asyncio.Queue()

        def on_text(piece: str) -> None:
            if chat.streams:
                loop.call_soon_threadsafe(pieces.put_nowait, piece)

        work = asyncio.create_task(self._turns.run(functools.partial(self._completer.complete, chat, on_text)))
        work.add_done_callback(lambda _: pieces.put_nowait(None))
        # Once the body is read, the only message still to come is the disconnect.
        leaving = asyncio.ensure_future(request.receive())
        leaving.add_done_callback(lambda _: work.cancel())
        work.add_done_callback(lambda _: leaving.cancel())
        # The status is sent with the first piece, so that an early failure is still an HTTP error.
        with connection.answering():
            first = await pieces.get()
        if work.cancelled():
            return Response(status_code=_CLIENT_LEFT)
        if not chat.streams:
            return _json(Envelope(self._name).whole(work.result()))
        if first is None:
            work.result()
        events = _events(Envelope(self._name, chat.streams_usage), first, pieces, work, connection)
        return StreamingResponse(events, media_type="text/event-stream", headers={"Cache-Control": "no-cache"})

    def _check_key(self, request: Request) -> None:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        is_right = scheme.lower() == "bearer" and hmac.compare_digest(
            given.strip().encode("latin-1"), (self._key or "").encode()
        )
        if self._key and not is_right:
            message = "The API key is missing or wrong. Send it as: Authorization: Bearer KEY"
            raise RequestError(message, status=401, code="invalid_api_key")


async def _events(
    envelope: Envelope,
    piece: str | None,
    pieces: "asyncio.Queue[str | None]",
    work: "asyncio.Task[Completion]",
    connection: Connection,
) -> AsyncIterator[str]:
    try:
        yield _event(envelope.chunk({"role": "assistant", "content": None if piece is None else ""}))
        while piece is not None:
            yield _event(envelope.chunk({"content": piece}))
            with connection.answering():
                piece = await pieces.get()
        if work.cancelled():
            return
        if error := work.exception():
            status, body = _described(error)
            if status == HTTPStatus.INTERNAL_SERVER_ERROR:
                logger.error("A streamed answer failed", exc_info=error)
            yield _event(body)
        else:
            yield "".join(map(_event, envelope.last_chunks(work.result())))
        yield "data: [DONE]\n\n"
    finally:
        work.cancel()


async def _body(request: Request, connection: Connection) -> bytes:
    body = bytearray()
    try:
        if int(request.headers.get("content-length", "0")) <= limits.REQUEST_BYTES:
            async for chunk in request.stream():
                body += chunk
                connection.count_upload(len(chunk))
                if len(body) > limits.REQUEST_BYTES:
                    break
            else:
                return bytes(body)
    finally:
        body.clear()  # An exception's traceback would keep it alive.
        connection.end_request()
    raise RequestError(f"The body is larger than {limits.REQUEST_BYTES // 2**20} MB. Send less.", status=413)


def _described(error: BaseException) -> tuple[int, dict[str, Any]]:
    if isinstance(error, RequestError):
        return error.status, error_body(error.status, str(error), error.param, error.code)
    if isinstance(error, TooLongError):
        return 400, error_body(400, str(error), "messages", "context_length_exceeded")
    if isinstance(error, InputError):
        return 400, error_body(400, str(error))
    if isinstance(error, BundleError | Stopping):
        return 503, error_body(503, str(error))
    if isinstance(error, Busy):
        return 429, error_body(429, str(error), code="queue_full")
    if isinstance(error, HTTPException):
        return error.status_code, error_body(error.status_code, f"{error.detail}. Try POST /v1/chat/completions.")
    status = _CLIENT_LEFT if isinstance(error, ClientDisconnect) else 500
    return status, error_body(status, "The server failed. Its log says why.")


async def _refuse(request: Request, error: Exception) -> Response:
    status, body = _described(error)
    return _json(body, status, {"Retry-After": "1"} if status == 429 else getattr(error, "headers", None))


def farewell(status: int, message: str) -> bytes:
    """A whole response, for a client that is being dropped."""
    body = json.dumps(error_body(status, message))
    headers = f"content-type: application/json\r\ncontent-length: {len(body)}\r\nconnection: close"
    return f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\n{headers}\r\n\r\n{body}".encode()


def _event(record: Any) -> str:
    return f"data: {json.dumps(record)}\n\n"


def _json(record: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """In ASCII, as a request may hold half of a surrogate pair, which UTF-8 cannot."""
    return Response(json.dumps(record), status, headers, "application/json")
