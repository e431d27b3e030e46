"""Servers on loopback: in this process around a scripted model, or as the real command."""

import asyncio
import contextlib
import re
import socket
import subprocess
import sys
import threading
import time

from hammer_edge import ToolRegistry
from hammer_edge.conversation.phrases import Phrases
from hammer_edge.serve import listening
from hammer_edge.serve.completion import Completer
from hammer_edge.serve.http import ChatApi
from hammer_edge.serve.turns import Turns
from hammer_edge.text.languages import language_for


@contextlib.contextmanager
def running(serving):
    """`serving(socket)` is one of `listening`'s contexts. Yields the port."""
    bound, loop, stack = listening.bind("127.0.0.1", 0), asyncio.new_event_loop(), contextlib.AsyncExitStack()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    asyncio.run_coroutine_threadsafe(stack.enter_async_context(serving(bound)), loop).result()
    try:
        yield bound.getsockname()[1]
    finally:
        asyncio.run_coroutine_threadsafe(stack.aclose(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


def serving_chat(model, tools=(), key=None, waiting=32):
    english = language_for("en", ())
    completer = Completer(model, ToolRegistry(tools), {}, english, Phrases(english, {}))
    return running(lambda bound: listening.serving_http(ChatApi(completer, Turns(waiting), "tiny", key).app, bound))


@contextlib.contextmanager
def serve_command(*arguments, servers=1, python=sys.executable, **settings):
    """Yields the port of each server, and checks that the command stops cleanly."""
    command = [python, "-m", "hammer_edge", "serve", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **settings) as process:
        try:
            lines = [process.stderr.readline() for _ in range(servers)]
            assert all(line.startswith("Serving") for line in lines), lines
            yield [int(re.search(r"127\.0\.0\.1:(\d+)", line)[1]) for line in lines]
        finally:
            process.terminate()
        complaints = [line for line in process.stderr if "wants confirmation" not in line]
        assert (complaints, process.wait()) == ([], 0), complaints


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
