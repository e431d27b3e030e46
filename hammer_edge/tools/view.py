"""The tools as a model sees them, and its calls as the app gets them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hammer_edge.calls import Call, PendingCall
from hammer_edge.schema.validation import first_fault
from hammer_edge.tools.enums import AmbiguousAlias, with_aliases_as_values, without_aliases
from hammer_edge.tools.renaming import Renaming, masking
from hammer_edge.tools.tool import Tool


class ToolView:
    """One fixed set of tools, with or without masked names."""

    def __init__(self, tools: Sequence[Tool], masked: bool = False) -> None:
        self.real = {tool.name: tool for tool in tools}
        self.to_model = masking(tools) if masked else Renaming({}, {})
        self._to_app = self.to_model.inverse()
        self.shown = [
            self.to_model.tool(replace(tool, parameters=with_aliases_as_values(tool.parameters))) for tool in tools
        ]
        self.required = {tool.name: tool.parameters.get("required", ()) for tool in self.shown}

    def receive(self, written: Call) -> Call | PendingCall | None:
        """A call that the model wrote, under its real names and values; None if it breaks its schema.

        An argument that is `...` was not given by the request, and makes the call pending.
        """
        call = self._to_app.call(written)
        schema = self.real[call.name].parameters
        arguments: dict[str, Any] = {}
        missing = []
        for name, value in call.arguments.items():
            try:
                arguments |= without_aliases({name: value}, schema, schema)
            except AmbiguousAlias:
                value = ...
            if value is ...:
                arguments.pop(name, None)
                missing.append(name)
        if missing:
            return PendingCall(call.name, arguments, missing)
        return Call(call.name, arguments) if first_fault(arguments, schema) is None else None
