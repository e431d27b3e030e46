"""The Python side of native/android: one line of JSON in, and one out."""

import functools
import gc
import json
import threading
from dataclasses import asdict
from typing import Any, Protocol

from hammer_edge.assistant import Assistant
from hammer_edge.errors import HammerEdgeError, InputError
from hammer_edge.locks import fork_safe_lock
from hammer_edge.model import Model, load
from hammer_edge.tools.dispatch import Refusal
from hammer_edge.tools.registry import ToolRegistry, warn_unconfirmed


class Host(Protocol):
    def run(self, call: str) -> str:
        """Takes {"name", "arguments"}, and gives {"value"} or {"error"}."""


class Bridge:
    """`cancel` may be sent from any thread. The rest take turns."""

    def __init__(self, host: Host) -> None:
        self._host, self._tools, self._lock = host, ToolRegistry(), fork_safe_lock()
        self._loading: dict[str, Any] = {}
        self._talking: dict[str, Any] = {}
        self._loaded: tuple[Model, Assistant] | None = None
        self._cancel = threading.Event()

    def send(self, message: str) -> str:
        """A message is {"do": the name of an action, ...its arguments}."""
        try:
            fields = json.loads(message)
            action = getattr(self, f"_do_{fields.pop('do')}")
            return json.dumps({"value": action(**fields)})
        except HammerEdgeError as error:
            return json.dumps({"error": str(error)})
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            return json.dumps({"error": f"The message cannot be used ({error!r}). Check the options and their names."})

    def _do_load(self, model: dict[str, Any], assistant: dict[str, Any]) -> None:
        with self._lock:
            self._loading, self._talking, self._loaded = model, assistant, None
            self._ready()

    def _do_add_tool(self, schema: dict[str, Any]) -> None:
        self._tools.add_schema(schema, functools.partial(self._run, schema.get("function", schema).get("name")))

    def _do_remove_tool(self, name: str) -> None:
        self._tools.remove(name)

    def _do_set_enum(self, parameter: str, values: Any) -> None:
        self._tools.set_enum(parameter, values)

    def _do_prepare(self) -> None:
        with self._lock:
            self._ready()[1].prepare()

    def _do_decide(self, text: str, context: dict[str, Any] | None = None) -> dict[str, Any]:
        cancel = self._cancel
        with self._lock:
            decision = self._ready()[0].decide(text, self._tools, context=context, cancel=cancel)
        warn_unconfirmed(self._tools, decision.calls, "Use ask in place of decide, or ask before you run the call.")
        return decision.to_dict()

    def _do_ask(self, text: str, context: dict[str, Any] | None = None) -> dict[str, Any]:
        cancel = self._cancel
        with self._lock:
            reply = self._ready()[1].ask(text, context=context, cancel=cancel)
        calls = [asdict(own.call) | {"value": own.value, "error": own.error} for own in reply.results]
        pending = list(map(asdict, reply.pending))
        return {
            "text": reply.text,
            "calls": calls,
            "pending": pending,
            "question": reply.question,
            "reason": reply.reason,
        }

    def _do_reset(self) -> None:
        with self._lock:
            if self._loaded:
                self._loaded[1].reset()

    def _do_cancel(self) -> None:
        """For the requests that run or wait now, and no later one."""
        cancelled, self._cancel = self._cancel, threading.Event()
        cancelled.set()

    def _do_free_memory(self) -> None:
        """The next request loads the model again, and finds the tools' prefix on disk."""
        with self._lock:
            self._loaded = None
            gc.collect()

    def _ready(self) -> tuple[Model, Assistant]:
        if not self._loading:
            raise InputError("No bundle is loaded. Load one first.")
        if self._loaded is None:
            model = load(**self._loading)
            self._loaded = model, Assistant(model, self._tools, **self._talking)
        return self._loaded

    def _run(self, name: str, /, **arguments: Any) -> Any:
        outcome = json.loads(str(self._host.run(json.dumps({"name": name, "arguments": arguments}))))
        if "error" in outcome:
            raise Refusal(outcome["error"])
        return outcome.get("value")
