"""The `hammer-edge` command."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from types import FrameType

from hammer_edge.errors import HammerEdgeError

# Each command's module is imported only when it runs, which keeps start-up short.
_COMMANDS = {
    "export": "export",
    "call": "call",
    "listen": "listen",
    "eval": "evaluate",
    "tune": "tune",
    "cases": "cases",
    "bench": "bench",
    "serve": "serve",
    "lint": "lint",
    "info": "info",
}


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # Slow to import.

        print(f"hammer-edge {version('hammer-edge')}")
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="hammer-edge", description="Turn requests into valid calls to your app's functions, offline."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", parser_class=_CommandParser)
    first = (sys.argv[1:] if argv is None else argv)[:1]
    for name in _COMMANDS.keys() & first or _COMMANDS:
        module = importlib.import_module(f"{__name__}.{_COMMANDS[name]}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(command=module.run)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    previous = signal.signal(signal.SIGTERM, _stop)
    try:
        return int(arguments.command(arguments) or 0)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more on exit.
        return 141
    except (HammerEdgeError, OSError) as error:
        print(f"hammer-edge: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nhammer-edge: interrupted", file=sys.stderr)
        return 130
    finally:
        signal.signal(signal.SIGTERM, previous)


class _CommandParser(argparse.ArgumentParser):
    """Lets an optional positional follow options, as in `call DIR --tools F TEXT`."""

    _is_parsing = False

    def parse_known_args(self, args=None, namespace=None):  # type: ignore[no-untyped-def]
        if self._is_parsing:
            return super().parse_known_args(args, namespace)
        self._is_parsing = True
        try:
            return self.parse_known_intermixed_args(args, namespace)
        finally:
            self._is_parsing = False


def _stop(number: int, frame: FrameType | None) -> None:
    """Unwind as for Ctrl-C, so that half-written output is cleared away."""
    raise KeyboardInterrupt
