"""What the engine needs from an inference library."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from numpy.typing import NDArray


class Interrupted(Exception):
    """A decision was cancelled, or its deadline passed."""


class Backend(Protocol):
    """One loaded graph. Only `interrupt` may be called while another method is running."""

    name: str
    # Changes whenever the same graph might give other numbers: the library's version, the provider.
    identity: str

    def share(self, buffers: Mapping[tuple[str, str], NDArray[Any]]) -> None:
        """From now on, use each array in place as both the named input and the named output."""

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> list[NDArray[Any]]:
        """One pass. Raises Interrupted, or BackendError."""

    def interrupt(self, interrupted: bool) -> None:
        """While this is set, passes end early with Interrupted."""
