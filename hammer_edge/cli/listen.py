"""Answer what is said in sound files, or into the microphone."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from hammer_edge.calls import Reply
from hammer_edge.cli import options
from hammer_edge.cli.running import results_as_json
from hammer_edge.voice import Exchange, Listener, Recognizer, microphone, pauses, read_audio

_NOTHING = Exchange("", Reply("", [], [], None, [], "no_match"), 0.0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model_arguments(parser, tool_choice=False)
    options.add_tools_argument(parser)
    parser.add_argument("sounds", metavar="WAV", type=Path, nargs="*", help="without any, the microphone")
    parser.add_argument("--speech", metavar="DIR2", type=Path, required=True, help="a bundle exported from Whisper")
    parser.add_argument("--wake-word", metavar="W", help="a phrase such as 'okay nabu', or a microWakeWord JSON file")
    parser.add_argument("--language", metavar="CODE", help="the one that is spoken (default: detected)")
    parser.add_argument(
        "--pause", metavar="SECONDS", type=float, default=pauses.COMPLETE, help="the least silence that ends a request"
    )
    parser.add_argument("--microphone", metavar="NAME", help="a part of its name (default: the system's)")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each utterance")
    parser.add_argument("--run", action="store_true", help="run the calls, and show their results")


def run(arguments: argparse.Namespace) -> None:
    for path in arguments.sounds:
        read_audio(path)  # A bad file is refused before the models load, and before any call is run.
    listener = _listener(arguments)
    if not arguments.sounds:
        print("Listening. Press Ctrl-C to stop.", file=sys.stderr)
        _print_all(listener.listen(microphone(arguments.microphone)), None, arguments)
    for path in arguments.sounds:
        listener.reset()
        if not _print_all(listener.listen([read_audio(path)]), path, arguments):
            _print(_NOTHING, path, arguments)


def _listener(arguments: argparse.Namespace) -> Listener:
    tools = options.load_tools(arguments)
    speech = Recognizer(arguments.speech, threads=arguments.threads, backend=arguments.backend)
    settings = {
        name: getattr(arguments, name) for name in ("wake_word", "language", "pause", "names", "min_confidence")
    }
    with options.prints_to_stderr():
        return Listener(
            options.load_model(arguments),
            tools,
            speech,
            grounding=not arguments.no_grounding,
            veto=lambda _: not arguments.run,
            # A recording cannot answer "did you mean", so it gets the calls that `call` would give.
            confirm_below=0 if arguments.sounds else None,
            **settings,
        )


def _print_all(exchanges: Iterator[Exchange], path: Path | None, arguments: argparse.Namespace) -> int:
    count = 0
    while True:
        with options.prints_to_stderr():
            exchange = next(exchanges, None)
        if exchange is None:
            return count
        _print(exchange, path, arguments)
        count += 1


def _print(exchange: Exchange, path: Path | None, arguments: argparse.Namespace) -> None:
    reply = exchange.reply
    calls, pending = [asdict(call) for call in reply.calls], [asdict(call) for call in reply.pending]
    # The words about a call that was not run would say that it failed.
    words = reply.text if arguments.run or not calls else reply.question or ""
    if arguments.json:
        record = {"heard": exchange.heard, "calls": calls, "ms_after_speech": exchange.ms_after_speech}
        record |= {"pending": pending, "reason": reply.reason, "reply": words, "file": path and str(path)}
        print(json.dumps(record | ({"results": results_as_json(reply.results)} if arguments.run else {})), flush=True)
    elif exchange is _NOTHING:
        print(f"{path}: no request was heard", flush=True)
    else:
        lines = [f"> {exchange.heard}", *map(options.format_call, calls), words]
        print(*filter(None, lines), f"  {exchange.ms_after_speech:.0f} ms after speech", sep="\n", flush=True)
