"""Turn a request in words into valid calls to an app's own functions, offline."""

from hammer_edge.calls import Call, Decision, PendingCall, Result
from hammer_edge.errors import HammerEdgeError
from hammer_edge.model import Model, load
from hammer_edge.tools.registry import ToolRegistry

__all__ = ["Call", "Decision", "HammerEdgeError", "Model", "PendingCall", "Result", "ToolRegistry", "load"]
