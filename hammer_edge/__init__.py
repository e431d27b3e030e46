"""Turn a request in words into valid calls to an app's own functions, offline."""

from hammer_edge.assistant import Assistant
from hammer_edge.calls import Call, Decision, PendingCall, Reply, Result
from hammer_edge.errors import HammerEdgeError
from hammer_edge.model import Model, load
from hammer_edge.tools.registry import ToolRegistry

__all__ = [
    "Assistant",
    "Call",
    "Decision",
    "HammerEdgeError",
    "Model",
    "PendingCall",
    "Reply",
    "Result",
    "ToolRegistry",
    "load",
]
