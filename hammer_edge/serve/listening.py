"""Opening the servers' sockets, and running until told to stop."""

import asyncio
import contextlib
import ipaddress
import signal
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from hammer_edge import limits
from hammer_edge.errors import InputError, MissingExtraError
from hammer_edge.serve import http, wyoming_wire
from hammer_edge.serve.connections import Connection, Connections
from hammer_edge.serve.wyoming import Agent

LOOPBACK = "127.0.0.1"

_URI_CURE = "Write it as tcp://127.0.0.1:10500 or unix:///path/to/socket."


def bind(host: str, port: int) -> socket.socket:
    """Bound before the model loads, so that a port in use is reported at once. Nobody is let in yet."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        bound = socket.socket(family, kind, protocol)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        bound.bind(address)
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}. Choose another.") from error
    return bound


def bind_uri(uri: str) -> socket.socket:
    try:
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.port is not None:
            return bind(parts.hostname or LOOPBACK, parts.port)
    except ValueError as error:
        raise (
            error if isinstance(error, InputError) else InputError(f"'{uri}' is no Wyoming URI. {_URI_CURE}")
        ) from None
    if parts.scheme != "unix" or not parts.path:
        raise InputError(f"'{uri}' is no Wyoming URI. {_URI_CURE}")
    path, bound = parts.netloc + parts.path, socket.socket(socket.AF_UNIX)
    with socket.socket(socket.AF_UNIX) as probe:
        if Path(path).is_socket() and probe.connect_ex(path):
            Path(path).unlink()  # Left by a server that was killed.
    try:
        bound.bind(path)
    except OSError as error:
        raise InputError(f"Cannot listen on {path}: {error}. Choose another path.") from error
    return bound


def is_reachable_by_others(bound: socket.socket) -> bool:
    return isinstance(name := bound.getsockname(), tuple) and not ipaddress.ip_address(name[0]).is_loopback


def address_of(bound: socket.socket, scheme: str) -> str:
    name = bound.getsockname()
    if not isinstance(name, tuple):
        return f"unix://{name}"
    return f"{scheme}://{f'[{name[0]}]' if ':' in name[0] else name[0]}:{name[1]}"


class _Uvicorn(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # `stop_signal` has them, for both servers.


@contextlib.asynccontextmanager
async def serving_http(app: ASGIApp, bound: socket.socket) -> AsyncIterator[None]:
    connections = Connections(http.farewell)

    def connect(app_state: dict[str, Any], **given: Any) -> Connection:
        return Connection(connections, lambda own: H11Protocol(app_state={http.CONNECTION: own}, **given))

    settings: dict[str, Any] = {"log_level": "error", "access_log": False, "lifespan": "off", "ws": "none"}
    settings |= {"interface": "asgi3", "http": connect, "backlog": limits.CONNECTIONS}
    server = _Uvicorn(uvicorn.Config(app, **settings))
    bound.listen()
    running = asyncio.create_task(server.serve([bound]))
    try:
        yield
    finally:
        await connections.close()
        server.should_exit = True
        await running


@contextlib.asynccontextmanager
async def serving_wyoming(agent: Agent, bound: socket.socket, announces: bool) -> AsyncIterator[None]:
    name, connections = bound.getsockname(), Connections(wyoming_wire.farewell)
    clients: set[asyncio.Task[None]] = set()

    def speak(connection: Connection) -> asyncio.Protocol:
        def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            clients.add(client := asyncio.create_task(agent.serve_client(reader, writer, connection)))
            client.add_done_callback(clients.discard)

        return asyncio.StreamReaderProtocol(asyncio.StreamReader(), serve)

    server = await asyncio.get_running_loop().create_server(lambda: Connection(connections, speak), sock=bound)
    try:
        announcer = await _announce(*name[:2]) if announces else None  # noqa: F841 - It answers while it lives.
        yield
    finally:
        server.close()
        await connections.close()
        for client in clients:
            client.cancel()
        await asyncio.gather(*clients, return_exceptions=True)
        if isinstance(name, str):
            Path(name).unlink(missing_ok=True)


async def _announce(host: str, port: int) -> object:
    try:
        from wyoming.zeroconf import HomeAssistantZeroconf
    except ImportError as error:
        raise MissingExtraError("--zeroconf", "serve") from error
    name = f"hammer-edge-{socket.gethostname().partition('.')[0][:40]}-{port}"
    announcer = HomeAssistantZeroconf(port, name, None if ipaddress.ip_address(host).is_unspecified else host)
    await announcer.register_server()
    return announcer


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C and SIGTERM set from now on."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # On Windows, Ctrl-C arrives as KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
