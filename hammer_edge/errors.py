"""Every error that hammer-edge raises on purpose. A message names the cause, then the cure."""


class HammerEdgeError(Exception):
    """The root of all hammer-edge errors."""


class InputError(HammerEdgeError, ValueError):
    """A file, request or setting that cannot be used as it is."""


class TooLongError(InputError):
    """A prompt that does not fit in the model's context."""


class SchemaError(InputError):
    """A tool whose definition is broken."""


class BundleError(HammerEdgeError):
    """A bundle that is missing, damaged or of an unknown format."""


class BackendError(HammerEdgeError, RuntimeError):
    """The inference library could not load or run a graph."""


class ExportError(HammerEdgeError):
    """A checkpoint that cannot be found, read, converted or tuned."""


class MissingExtraError(HammerEdgeError, ImportError):
    """A command needs packages that are not installed."""

    def __init__(self, purpose: str, extra: str) -> None:
        super().__init__(
            f"{purpose} needs the '{extra}' extra. In a clone of hammer-edge, run: pip install \".[{extra}]\""
        )
