import asyncio
import contextlib
import functools
import multiprocessing
import subprocess
import sys

import mcp
import pytest

from hammer_edge import Call, HammerEdgeError, ToolRegistry
from serving import free_port, is_listening, wait_until
from support import ROOT, tool

SERVER = [sys.executable, str(ROOT / "tests/mcp_server.py")]
BREW = Call("brew", {"cups": 2})


@contextlib.contextmanager
def over_http(port):
    with subprocess.Popen([*SERVER, str(port)], env={"BLEND": "java"}) as process:
        try:
            wait_until(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            process.kill()


@pytest.fixture
def port():
    return free_port()


@pytest.mark.parametrize("transport", ["stdio", "http", "stdio with the older handshake"])
def test_pages_calls_errors_and_changes(transport, port, monkeypatch):
    if "older" in transport:
        monkeypatch.setattr("hammer_edge.tools.mcp.Client", functools.partial(mcp.Client, mode="legacy"))
    tools = ToolRegistry([tool("own")])
    place = over_http(port) if transport == "http" else contextlib.nullcontext(SERVER)
    with place as server, tools.add_mcp(server, env={"BLEND": "java"}):
        assert list(tools) == ["own", "brew", "grind", "rinse", "stall", "explode", "upgrade"]
        assert [own["function"]["name"] for own in tools.schemas() if own.get("x-confirm")] == ["explode", "upgrade"]
        assert tools.dispatch([Call("rinse")])[0].value == "rinsed"
        brewed, ground = tools.dispatch([BREW, Call("grind")])
        assert (brewed.value, ground.value, ground.error) == ("2 cups of java", None, "no beans")
        assert asyncio.run(tools.adispatch([BREW]))[0].value == "2 cups of java"
        tools.dispatch([Call("upgrade")])
        wait_until(lambda: "froth" in tools and "rinse" not in tools)
    assert list(tools) == ["own"]


@pytest.mark.parametrize(("setting", "asks", "warnings"), [(None, False, 1), (True, True, 0), (False, False, 0)])
def test_tools_with_no_annotations(setting, asks, warnings, caplog):
    tools = ToolRegistry()
    with tools.add_mcp(SERVER, confirm_unannotated=setting):
        assert [tools.needs_confirmation(Call(name)) for name in ("grind", "brew", "explode")] == [asks, False, True]
        tools.dispatch([Call("upgrade")], confirmed=True)
        wait_until(lambda: "froth" in tools)
    assert sum("grind" in message for message in caplog.messages) == warnings


def test_a_call_that_takes_too_long_and_a_server_that_dies():
    tools = ToolRegistry()
    with tools.add_mcp(SERVER, prefix="cafe_", timeout=12):
        stalled, exploded, brewed = tools.dispatch(
            [Call("cafe_stall"), Call("cafe_explode"), Call("cafe_brew", {"cups": 1})]
        )
    assert "timed out" in stalled.error.lower()
    assert "closed" in exploded.error.lower()
    assert brewed.value == "1 cups of None"


def test_an_http_server_that_dies_and_comes_back(port):
    tools = ToolRegistry()
    with contextlib.ExitStack() as stack:
        with over_http(port) as url:
            stack.enter_context(tools.add_mcp(url))
        assert all("MCP server" in result.error for result in tools.dispatch([BREW, BREW]))
        with over_http(port):
            assert tools.dispatch([BREW])[0].value == "2 cups of java"


def test_what_cannot_be_connected_is_an_error_that_changes_nothing(port):
    tools = ToolRegistry([tool("brew")])
    for server in (["no-such-program"], [sys.executable, "-c", "print('hi')"], f"http://127.0.0.1:{port}/mcp"):
        with pytest.raises(HammerEdgeError, match="cannot be used"):
            tools.add_mcp(server)
    with pytest.raises(HammerEdgeError, match="'brew' is taken, so pass a prefix"):
        tools.add_mcp(SERVER)
    assert list(tools) == ["brew"]


def test_a_forked_child_gets_an_error_and_leaves_the_server_to_its_parent():
    tools = ToolRegistry()
    with tools.add_mcp(SERVER, env={"BLEND": "java"}) as connection:

        def child():
            assert "forked" in tools.dispatch([BREW])[0].error
            connection.close()

        process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
        process.start()
        process.join(60)
        assert (process.exitcode, tools.dispatch([BREW])[0].value) == (0, "2 cups of java")
