"""Serve a bundle over OpenAI's HTTP API, or to Home Assistant over Wyoming."""

import argparse
import asyncio
import contextlib
import functools
import json
import os
import socket
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hammer_edge.assistant import Assistant
from hammer_edge.cli import options
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.engine.bundle import HINTS
from hammer_edge.errors import InputError
from hammer_edge.files import read_json_records, replacing
from hammer_edge.retrieval.hints import load_hints
from hammer_edge.text.languages import language_for
from hammer_edge.tools.registry import ToolRegistry

if TYPE_CHECKING:
    from hammer_edge.home_assistant.link import HomeLink

_USUAL_PORT = 8080


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_model_arguments(parser)
    parser.add_argument("--tools", metavar="F", type=Path, help="for Wyoming, and for requests that bring none")
    parser.add_argument("--language", metavar="CODE", help="of the stock phrases (default: the request's, or en)")
    parser.add_argument("--phrases", metavar="F", type=Path, help="a JSON object of replacements for stock phrases")
    parser.add_argument(
        "--queue", metavar="N", type=options.number(int, 0, 10_000), default=32, help="how many may wait (default: 32)"
    )
    http = parser.add_argument_group("HTTP, which is off if only --wyoming is given")
    http.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    http.add_argument("--port", metavar="N", type=options.number(int, 0, 65_535), help=f"default: {_USUAL_PORT}")
    http.add_argument("--api-key", metavar="KEY", help="what clients must send (default: HAMMER_EDGE_API_KEY)")
    http.add_argument(
        "--allow-host",
        metavar="NAME",
        action="append",
        default=[],
        help="a name, besides localhost, that Host and Origin may have; may be repeated",
    )
    home = parser.add_argument_group("Home Assistant")
    home.add_argument("--wyoming", metavar="URI", help="such as tcp://127.0.0.1:10500")
    home.add_argument("--zeroconf", action="store_true", help="announce it on the local network")
    home.add_argument("--home-assistant", metavar="URL", help="read the home from it, with HOME_ASSISTANT_TOKEN")
    home.add_argument("--write-tools", metavar="F", type=Path, help="write a tools file with its names, and exit")


def run(arguments: argparse.Namespace) -> None:
    with options.needing_extra("serve", "serve"):
        from hammer_edge.home_assistant import plain_tools
        from hammer_edge.home_assistant.link import HomeLink
        from hammer_edge.serve import listening
    is_for_a_home = not arguments.tools and (arguments.wyoming or arguments.home_assistant or arguments.write_tools)
    tools = options.load_tools(arguments, plain_tools.plain_tools() if is_for_a_home else None)
    link = None
    if arguments.home_assistant:
        token = os.environ.get("HOME_ASSISTANT_TOKEN")
        link = HomeLink(arguments.home_assistant, token, functools.partial(plain_tools.fill_enums, tools))
        asyncio.run(link.refresh())
    if arguments.write_tools:
        if link and is_for_a_home:
            plain_tools.remove_unusable(tools, link.home)
        options.check_output_file(arguments.write_tools, arguments, "tools", "examples")
        with replacing(arguments.write_tools) as aside:
            aside.write_text(json.dumps(tools.schemas(), indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
        print(f"Wrote {len(tools)} tools to {arguments.write_tools}.")
        return
    port = _USUAL_PORT if arguments.port is None and not arguments.wyoming else arguments.port
    wyoming = listening.bind_uri(arguments.wyoming) if arguments.wyoming else None
    if arguments.zeroconf and not (
        wyoming and wyoming.family == socket.AF_INET and listening.is_reachable_by_others(wyoming)
    ):
        raise InputError("--zeroconf needs an address that others can reach, such as --wyoming tcp://0.0.0.0:10500.")
    if wyoming and arguments.tool_choice != "auto":
        raise InputError("A conversation must be able to decline. Leave --tool-choice out with --wyoming.")
    http = None if port is None else listening.bind(arguments.host, port)
    asyncio.run(_serve(arguments, tools, link, http, wyoming))


async def _serve(
    arguments: argparse.Namespace,
    tools: ToolRegistry,
    link: "HomeLink | None",
    http: socket.socket | None,
    wyoming: socket.socket | None,
) -> None:
    from hammer_edge.home_assistant.dialogue import Butler
    from hammer_edge.serve import listening
    from hammer_edge.serve.home_completion import HomeCompleter
    from hammer_edge.serve.hosts import AllowedHosts
    from hammer_edge.serve.http import ChatApi
    from hammer_edge.serve.turns import Turns
    from hammer_edge.serve.wyoming import Agent

    phrases, settings = _read_phrases(arguments.phrases), options.decision_settings(arguments)
    model, turns, name = options.load_model(arguments), Turns(arguments.queue), arguments.bundle.resolve().name
    model.threshold(arguments.min_confidence)
    talking = {key: value for key, value in settings.items() if key != "tool_choice"}
    butler = Butler(model, talking, is_calibrated=bool(arguments.calibration))

    def phrases_for(code: object, texts: Sequence[str]) -> Phrases:
        return Phrases(language_for(arguments.language or code, texts), phrases)

    async with contextlib.AsyncExitStack() as running:
        ready = []
        if http:
            language = language_for(arguments.language, ())
            completer = HomeCompleter(
                butler, phrases_for, link, model, tools, settings, language, Phrases(language, phrases)
            )
            if len(tools):
                model.prepare(tools, names=arguments.names)
            key = arguments.api_key or os.environ.get("HAMMER_EDGE_API_KEY")
            is_public = listening.is_reachable_by_others(http)
            own_names = [] if is_public or ":" in arguments.host else [arguments.host]
            api = ChatApi(completer, turns, name, key, AllowedHosts(arguments.allow_host + own_names, is_public))
            await running.enter_async_context(listening.serving_http(api.app, http))
            is_open = is_public and not key
            ready.append(
                f"HTTP on {listening.address_of(http, 'http')}" + ", with no API key: anyone may use it" * is_open
            )
        if wyoming:
            start = functools.partial(Assistant, model, tools, language=arguments.language, phrases=phrases, **talking)
            assistant = start()
            if link and not _has_own_tools(arguments):
                butler.prepare(link.home)
                agent = Agent(tools, start, turns, name, link, butler, phrases_for)
            else:
                assistant.prepare()
                agent = Agent(tools, start, turns, name, link, None, phrases_for)
            await running.enter_async_context(listening.serving_wyoming(agent, wyoming, arguments.zeroconf))
            is_open = listening.is_reachable_by_others(wyoming)
            ready.append(f"Wyoming on {listening.address_of(wyoming, 'tcp')}" + ", which has no password" * is_open)
        if link:
            running.callback(asyncio.create_task(link.keep_fresh()).cancel)
        stopped = listening.stop_signal()
        print(*(f"Serving {line}" for line in ready), sep="\n", file=sys.stderr, flush=True)
        await stopped.wait()
        await turns.stop()


def _has_own_tools(arguments: argparse.Namespace) -> bool:
    """Examples are for the plain tools, and so is a bundle that was tuned on what --write-tools wrote."""
    return bool(arguments.tools or arguments.examples) or "HassTurnOn" in load_hints(arguments.bundle / HINTS)


def _read_phrases(path: Path | None) -> dict[str, str]:
    records = [record for _, record in read_json_records(path)] if path else [{}]
    if len(records) != 1 or not isinstance(records[0], dict):
        raise InputError(f'{path} must hold one JSON object, such as {{"done": "Fait."}}.')
    return records[0]
