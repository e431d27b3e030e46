"""The add-on's start-up script and the link to a home, against a mock Supervisor."""

import asyncio
import contextlib
import os
import runpy
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest
import uvicorn
import yaml
from wyoming.asr import Transcript
from wyoming.event import read_event, write_event

from hammer_edge import HammerEdgeError
from hammer_edge.home_assistant.link import HomeLink
from home_assistant.made_up import TOKEN, Supervisor
from home_assistant.tasks import read_plan
from serving import free_port, is_listening, running, wait_until
from support import ROOT


@pytest.fixture
def supervisor():
    own = Supervisor(read_plan({"Den": "light Desk Lamp\nlight Vault: hidden"}, {}), outages=1)

    @contextlib.asynccontextmanager
    async def serving(bound):
        server = uvicorn.Server(uvicorn.Config(own.app, log_level="critical", ws="websockets-sansio"))
        bound.listen()
        task = asyncio.create_task(server.serve([bound]))
        yield
        server.should_exit = True
        await task

    with running(serving) as port:
        own.url = f"http://127.0.0.1:{port}"
        yield own


@pytest.fixture
def start(supervisor, general_bundle, tmp_path):
    """Starts the add-on with its model already made."""
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / version("hammer-edge")).symlink_to(general_bundle)

    def started(port, token):
        options = ["--supervisor", supervisor.url, "--data", tmp_path, "--host", "127.0.0.1", "--port", str(port)]
        command, environment = [sys.executable, ROOT / "addon/run.py", *options], {"SUPERVISOR_TOKEN": token}
        return subprocess.Popen(command, env=os.environ | environment, stderr=subprocess.PIPE, text=True)

    return started


def test_it_announces_itself_and_runs_the_home(start, supervisor):
    with start(port := free_port(), TOKEN) as addon:
        try:
            wait_until(lambda: supervisor.discovered or addon.poll() is not None, 300)
            uri = f"tcp://{socket.gethostname()}:{port}"
            assert supervisor.discovered == [{"service": "wyoming", "config": {"uri": uri}}]
            with socket.create_connection(("127.0.0.1", port), timeout=120) as own, own.makefile("rwb") as file:
                write_event(Transcript("Turn on the desk lamp").event(), file)
                intent = read_event(file).data
        finally:
            addon.terminate()
        assert (addon.wait(), is_listening(port)) == (0, False)
    assert (intent["name"], intent["entities"][0]["value"]) == ("HassTurnOn", "light.desk_lamp")


@pytest.mark.parametrize(("token", "words"), [("", "SUPERVISOR_TOKEN is not set"), ("wrong", "refused /core/api/")])
def test_it_stops_without_a_good_token(start, token, words):
    with start(free_port(), token) as addon:
        assert (words in addon.stderr.read(), addon.wait()) == (True, 1)


def test_the_model_is_made_once_and_replaces_an_older_one(tiny_checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    make_model = runpy.run_path(str(ROOT / "addon/run.py"))["make_model"]
    (tmp_path / "models/0.0.1").mkdir(parents=True)
    bundle = make_model(tmp_path, [str(tiny_checkpoint), "--precision", "fp32", "--dialect", "smollm"])
    assert list((tmp_path / "models").iterdir()) == [bundle]
    assert make_model(tmp_path, [str(tmp_path / "nowhere")]) == bundle


def test_its_configuration_asks_for_what_the_script_uses():
    config = yaml.safe_load((ROOT / "addon/config.yaml").read_text())
    assert (config["discovery"], config["homeassistant_api"]) == (["wyoming"], True)
    assert (config["version"], config["arch"]) == (version("hammer-edge"), ["amd64", "aarch64"])


def test_a_link_reads_only_what_is_exposed_and_says_what_is_wrong(supervisor):
    link = HomeLink(f"{supervisor.url}/core", TOKEN)
    asyncio.run(link.refresh())
    assert list(link.home.entities) == ["light.desk_lamp"]
    with pytest.raises(HammerEdgeError, match="refused the token"):
        asyncio.run(HomeLink(f"{supervisor.url}/core", "wrong").refresh())
    del supervisor.answers["config/area_registry/list"]
    with pytest.raises(HammerEdgeError, match="administrator's token"):
        asyncio.run(link.refresh())
