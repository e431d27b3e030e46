"""Playing tasks through a real Home Assistant, and scoring the state that each leaves."""

import contextlib
import json
import os
import subprocess
import time
from typing import NamedTuple

import httpx2
from websockets.sync.client import connect

from serving import free_port, serve_command, wait_until
from support import ROOT


class Outcome(NamedTuple):
    is_right: bool
    is_unasked: bool
    replies: list[str]
    changes: dict[str, list[str]]


class House:
    def __init__(self, port, token):
        self.url, self.token, self.satellites = f"http://127.0.0.1:{port}", token, {}
        self.api = httpx2.Client(base_url=self.url, headers={"Authorization": f"Bearer {token}"}, timeout=300)

    def test(self, command, **fields):
        return self.api.post(f"/api/test/{command}", json=fields).raise_for_status().json()

    def furnish(self, plan):
        self.satellites = self.test("furnish", **plan)

    def ask(self, kind, **fields):
        with connect(f"ws{self.url[4:]}/api/websocket", proxy=None, max_size=None) as own:
            for message in ({"type": "auth", "access_token": self.token}, {"id": 1, "type": kind, **fields}):
                own.recv()
                own.send(json.dumps(message))
            answer = json.loads(own.recv())
        assert answer["success"], answer
        return answer["result"]

    def add_agent(self, integration, *forms):
        """Through the integration's own set-up dialogue. Gives the id of the new agent."""

        def agents():
            return {own["entity_id"] for own in self.ask("get_states") if "conversation." in own["entity_id"]}

        known, step = agents(), self.api.post("/api/config/config_entries/flow", json={"handler": integration}).json()
        for form in forms:
            step = self.api.post(f"/api/config/config_entries/flow/{step['flow_id']}", json=form).json()
        assert step.get("type") == "create_entry", step
        wait_until(lambda: agents() - known)
        return (agents() - known).pop()

    @contextlib.contextmanager
    def served_by(self, bundle, *options):
        """Runs the real command. Yields its Wyoming agent."""
        options = ["--wyoming", "tcp://127.0.0.1:0", "--home-assistant", self.url, *options]
        with serve_command(bundle, *options, env=os.environ | {"HOME_ASSISTANT_TOKEN": self.token}) as (port,):
            yield self.add_agent("wyoming", {"host": "127.0.0.1", "port": port})

    @contextlib.contextmanager
    def chatting_with(self, bundle, *options):
        """Yields an agent that sends Home Assistant's own tools over HTTP, to a server with no link to the home."""
        with serve_command(bundle, "--port", 0, *options) as (port,):
            yield self.add_agent("llama_cpp", {"base_url": f"http://127.0.0.1:{port}/v1"}, {"chat_model": bundle.name})

    def say(self, agent, text, area=None, **fields):
        began = time.perf_counter()
        result = self.ask("conversation/process", text=text, agent_id=agent, **self.satellites.get(area, {}), **fields)
        return result | {
            "text": result["response"]["speech"].get("plain", {}).get("speech", ""),
            "seconds": time.perf_counter() - began,
        }

    def play(self, agent, task):
        """A change is unasked if the task wants the thing left alone or in another state, or a question first."""
        self.test("reset", active=task.active, timers=task.timers)
        before, replies, ids, is_hasty, has_asked = self.test("facts"), [], {}, False, True
        for text, must_ask in zip(task.turns, [*task.must_ask, False], strict=True):
            result = self.say(agent, text, task.area, language=task.language, **ids)
            replies.append(result["text"])
            ids = {"conversation_id": result["conversation_id"]}
            if must_ask:
                is_hasty |= self.test("facts") != before
                has_asked &= result["continue_conversation"]
        after = self.test("facts")
        changes = {key: facts for key, facts in after.items() if facts != before[key]}
        missed = {key for key, fact in task.wanted if not _holds(key, fact, before, after, replies[-1])}
        is_unasked = is_hasty or bool(changes.keys() - ({key for key, _ in task.wanted} - missed))
        return Outcome(has_asked and not missed and not is_unasked, is_unasked, replies, changes)


@contextlib.contextmanager
def running_house(folder):
    port = free_port()
    command = [ROOT / ".cache/home-assistant/bin/python", ROOT / "tests/home_assistant/house.py", folder, str(port)]
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            house = House(port, json.loads(process.stdout.readline()))
            house.ask("http/config/promote")  # Unconfirmed settings make it stop after five minutes.
            yield house
        finally:
            process.kill()


def _holds(key, fact, before, after, reply):
    if key == "says":
        return fact in reply.lower()
    if fact in ("up", "down"):
        change = float(after[key][0]) - float(before[key][0])
        return change > 0 if fact == "up" else change < 0
    return fact[1:] not in after[key] if fact.startswith("!") else fact in after[key]
