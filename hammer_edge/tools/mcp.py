"""Tools that live in an MCP server."""

import asyncio
import atexit
import concurrent.futures
import contextlib
import functools
import logging
import os
import shlex
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError

from hammer_edge import limits
from hammer_edge.errors import InputError, SchemaError
from hammer_edge.threads import in_thread
from hammer_edge.tools.confirmation import is_destructive
from hammer_edge.tools.dispatch import Refusal
from hammer_edge.tools.tool import Tool, tool_from_schema

# Takes the names to remove and the tools to add, and returns the names that were added.
Exchange = Callable[[Collection[str], Sequence[tuple[Tool, Callable[..., Any]]]], list[str]]

_CLOSING_SECONDS = 10

logger = logging.getLogger(__name__)


class McpConnection:
    """`ToolRegistry.add_mcp` makes one. The session lives in a thread of its own, so sync code can use it too.

    A server that dies is started or dialled again for the next call. A call is never sent twice.
    """

    def __init__(
        self,
        server: str | Sequence[str],
        exchange: Exchange,
        prefix: str,
        timeout: float,
        headers: Mapping[str, str] | None,
        env: Mapping[str, str] | None,
        confirm_unannotated: bool | None,
    ) -> None:
        self._url = server if isinstance(server, str) and server.startswith(("http://", "https://")) else None
        self._command = [] if self._url else shlex.split(server) if isinstance(server, str) else list(map(str, server))
        if not (self._url or self._command):
            raise InputError("add_mcp needs a URL, or a command such as ['python', 'server.py'].")
        self._exchange, self._prefix, self._timeout, self._headers, self._env = exchange, prefix, timeout, headers, env
        self._confirm_unannotated, self._unannotated = confirm_unannotated, set[str]()
        self._names: list[str] = []
        self._session: asyncio.Task[None] | None = None
        self._loop, self._process = asyncio.new_event_loop(), os.getpid()
        self._stopped = in_thread(self._loop.run_forever)
        atexit.register(self.close)
        try:
            self._submit(self._client()).result()
        except Refusal as error:
            self.close()
            raise InputError(f"{error}. Check that it runs, and speaks MCP.") from error

    def close(self) -> None:
        """Take the server's tools out of the registry, and end the server's process if it has one."""
        if self._loop.is_closed() or os.getpid() != self._process:  # A forked child leaves it to its parent.
            return
        atexit.unregister(self.close)
        concurrent.futures.wait([self._submit(self._hang_up())], _CLOSING_SECONDS)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._stopped.result()
        self._loop.close()
        self._exchange(self._names, [])

    def __enter__(self) -> "McpConnection":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _submit(self, work: Any) -> "concurrent.futures.Future[Any]":
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _handler(self, name: str, /, **arguments: Any) -> Any:
        if os.getpid() != self._process:
            raise Refusal(
                "The MCP connection belongs to the process that this one was forked from. Connect after the fork"
            )
        return self._submit(self._call(name, arguments)).result()

    async def _call(self, name: str, arguments: dict[str, Any]) -> Any:
        client, session = await self._client(), self._session
        try:
            result = await client.call_tool(name, arguments)
        except Exception as error:
            if session and isinstance(error, ConnectionClosedError | SessionNotFoundError):
                session.cancel()
                await asyncio.wait([session])
            raise Refusal(f"The MCP server failed: {_cause(error)}") from error
        parts = (part.resource if isinstance(part, types.EmbeddedResource) else part for part in result.content)
        text = "\n".join(own.text for own in parts if isinstance(own, types.TextContent | types.TextResourceContents))
        if result.is_error:
            raise Refusal(text or "The MCP server reported an error")
        return text or result.structured_content

    async def _client(self) -> Client:
        if self._session is None or self._session.done():
            self._ready: asyncio.Future[Client] = self._loop.create_future()
            self._session = asyncio.create_task(self._hold(self._ready))
        return await asyncio.shield(self._ready)

    async def _hang_up(self) -> None:
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        if self._session:
            self._session.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _hold(self, ready: "asyncio.Future[Client]") -> None:
        """The SDK's contexts must be left by the task that entered them."""
        changed, cause = asyncio.Event(), "it was closed"

        async def on_message(message: Any) -> None:
            if isinstance(message, types.ToolListChangedNotification):
                changed.set()

        try:
            async with contextlib.AsyncExitStack() as stack:
                client = Client(
                    await self._transport(stack),
                    read_timeout_seconds=self._timeout,
                    message_handler=on_message,
                    cache=None,
                )
                await stack.enter_async_context(client)
                # Since the protocol of 2026-07-28, changes come only to those who subscribe.
                with contextlib.suppress(Exception):
                    changes = await stack.enter_async_context(client.listen(tools_list_changed=True))
                    stack.callback(asyncio.create_task(_relay(changes, changed)).cancel)
                await self._list(client, is_first=not self._names)
                ready.set_result(client)
                while await changed.wait():
                    changed.clear()
                    await self._list(client, is_first=False)
        except Exception as error:
            cause = _cause(error)
        finally:
            if not ready.done():
                where = self._url.partition("?")[0].rpartition("@")[2] if self._url else self._command[0]
                ready.set_exception(Refusal(f"The MCP server {where} cannot be used: {cause}"))

    async def _transport(self, stack: contextlib.AsyncExitStack) -> Any:
        if self._url:
            http = httpx2.AsyncClient(headers=self._headers, timeout=httpx2.Timeout(self._timeout, read=None))
            return streamable_http_client(self._url, http_client=await stack.enter_async_context(http))
        settings = StdioServerParameters(command=self._command[0], args=self._command[1:], env=dict(self._env or {}))
        return stdio_client(settings, errlog=sys.__stderr__ or sys.stderr)

    async def _list(self, client: Client, is_first: bool) -> None:
        listed: list[types.Tool] = []
        cursors: list[str | None] = [None]
        while cursors[-1] is not None or len(cursors) == 1:
            page = await client.list_tools(cursor=cursors[-1])
            listed += page.tools
            if (page.next_cursor and page.next_cursor in cursors) or max(len(listed), len(cursors)) > limits.TOOLS:
                raise InputError(f"its list of tools does not end, or has more than {limits.TOOLS}")
            cursors.append(page.next_cursor or None)
        tools = [(tool, functools.partial(self._handler, own.name)) for own in listed if (tool := self._read(own))]
        self._names = self._exchange(self._names, tools)
        if taken := sorted({tool.name for tool, _ in tools} - set(self._names)):
            if is_first:
                raise InputError(f"the name '{taken[0]}' is taken, so pass a prefix")
            logger.warning("The MCP tool '%s' is left out, as its name is taken.", taken[0])
        self._warn_of_unannotated(listed)

    def _warn_of_unannotated(self, listed: Sequence[types.Tool]) -> None:
        """By MCP's specification, a tool that says nothing of itself may be destructive."""
        names = [self._prefix + tool.name for tool in listed if is_destructive(_annotations(tool)) is None]
        new = [name for name in names if name in self._names and name not in self._unannotated]
        self._unannotated.update(new)
        if new and self._confirm_unannotated is None:
            logger.warning(
                "These MCP tools do not say whether they are destructive, and will run without a question: %s. "
                "Pass confirm_unannotated=True to add_mcp to ask first, or False to accept that.",
                ", ".join(new),
            )

    def _read(self, tool: types.Tool) -> Tool | None:
        """One broken schema must not cost the server's other tools."""
        hints = _annotations(tool)
        if self._confirm_unannotated and is_destructive(hints) is None:
            hints["destructiveHint"] = True
        schema = {"name": self._prefix + tool.name, "description": tool.description or tool.title}
        try:
            return tool_from_schema(
                schema | {"inputSchema": tool.input_schema, "annotations": hints, "_meta": tool.meta}
            )
        except SchemaError as error:
            logger.warning("An MCP tool is left out. %s", error)
            return None


def _annotations(tool: types.Tool) -> dict[str, Any]:
    return tool.annotations.model_dump(by_alias=True, exclude_none=True) if tool.annotations else {}


async def _relay(changes: Any, changed: asyncio.Event) -> None:
    try:
        async for _ in changes:
            changed.set()
    except Exception:
        changed.set()  # Listing again shows whether the server is still there.


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error).rstrip(".") or type(error).__name__
