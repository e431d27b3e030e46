"""Running calls: validate, let the app veto, convert, run. Each call gets a result, whatever the others do."""

import concurrent.futures
import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from hammer_edge.calls import Call, Result
from hammer_edge.schema.validation import first_fault
from hammer_edge.threads import in_thread
from hammer_edge.tools.enums import AmbiguousAlias, without_aliases
from hammer_edge.tools.functions import Binder
from hammer_edge.tools.tool import Tool

Veto = Callable[[Call], Any]
Lookup = Callable[[str], tuple[Tool, Binder]]


class Refusal(Exception):
    """A call that is not run. The message is its result's error."""


def run_call(call: Call, lookup: Lookup, veto: Veto | None, timeout: float | None) -> Result:
    """Run one call, and wait for it even if its handler is async."""
    try:
        checked, handler = _prepare(call, lookup)
        if veto:
            _obey(_waited(veto(checked)))
        if timeout is None:
            return Result(call, _waited(handler()))
        running = in_thread(lambda: _waited(handler()))
        if not concurrent.futures.wait([running], timeout).done:
            raise _overdue(timeout)
        return Result(call, running.result())
    except Exception as error:
        return _failure(call, error)


async def arun_call(call: Call, lookup: Lookup, veto: Veto | None, timeout: float | None) -> Result:
    """Run one call without blocking the event loop: a plain handler goes to a thread."""
    import asyncio  # Imported late here and below: it would be a tenth of start-up time.

    try:
        checked, handler = _prepare(call, lookup)
        if veto:
            _obey(await _awaited(veto(checked)))
        try:
            async with asyncio.timeout(timeout) as limit:
                is_async = inspect.iscoroutinefunction(handler)
                started = handler() if is_async else await asyncio.wrap_future(in_thread(handler))
                return Result(call, await _awaited(started))
        except TimeoutError as error:
            raise _overdue(timeout) if limit.expired() else error from None
    except Exception as error:
        return _failure(call, error)


def _overdue(timeout: float | None) -> Refusal:
    return Refusal(f"The handler did not finish within {timeout} seconds, and may still be running")


def _prepare(call: Call, lookup: Lookup) -> tuple[Call, Callable[[], Any]]:
    tool, bind = lookup(call.name)
    try:
        arguments = without_aliases(call.arguments, tool.parameters, tool.parameters)
        if fault := first_fault(arguments, tool.parameters):
            raise ValueError(fault)
        return Call(call.name, arguments), bind(arguments)
    except (AmbiguousAlias, ValueError) as error:
        raise Refusal(f"Invalid arguments for '{call.name}': {error}") from error


def _obey(objection: Any) -> None:
    if objection:
        raise Refusal(f"Vetoed: {objection}" if isinstance(objection, str) else "Vetoed by the app")


def _failure(call: Call, error: Exception) -> Result:
    if isinstance(error, Refusal):
        return Result(call, error=str(error))
    return Result(call, error=f"{type(error).__name__}: {error}", exception=error)


async def _awaited(value: Awaitable[Any] | Any) -> Any:
    return await value if inspect.isawaitable(value) else value


def _waited(value: Awaitable[Any] | Any) -> Any:
    if not inspect.isawaitable(value):
        return value
    import asyncio

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        # This thread's loop is blocked on us, so the handler needs a loop of its own.
        return in_thread(lambda: asyncio.run(_awaited(value))).result()
    return asyncio.run(_awaited(value))
