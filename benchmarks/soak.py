"""Keep `serve` busy with good, bad and abandoned requests on both protocols. Prints its memory, and what it adds."""

import argparse
import http.client
import itertools
import json
import re
import socket
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from hammer_edge import ToolRegistry
from hammer_edge.tools.cases import read_cases
from memory import resident_mb

PATH = "/v1/chat/completions"


def post(connection, body, status=200):
    connection.request("POST", PATH, json.dumps(body).encode())
    response = connection.getresponse()
    data = response.read()
    assert response.status == status, data
    return data


def one_round(number, text, tools, connection, wyoming_port):
    """Returns the milliseconds that serving added to one plain request."""
    body = {"messages": [{"role": "user", "content": text}], "tools": tools}
    began = time.perf_counter()
    answer = post(connection, body)
    added = (time.perf_counter() - began) * 1000 - json.loads(answer)["hammer_edge"]["stats"]["ms"]
    post(connection, {"messages": number}, 400)
    with socket.create_connection(("127.0.0.1", wyoming_port)) as own, own.makefile("rb") as answers:
        event = {"type": "transcript", "data": {"text": text, "context": {"conversation_id": str(number)}}}
        own.sendall(json.dumps(event).encode() + b"\n")
        assert answers.readline()
    if number % 4 == 0:
        post(connection, body | {"stream": True, "tools": [*tools, {"name": f"tool_{number}"}]})
        with closing(http.client.HTTPConnection(connection.host, connection.port)) as leaving:
            leaving.request("POST", PATH, json.dumps(body).encode())
    return added


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--cases", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--pause", type=float, default=0, help="seconds between rounds")
    arguments = parser.parse_args()
    command = [sys.executable, "-m", "hammer_edge", "serve", arguments.bundle, "--tools", arguments.tools]
    tools, added, readings = ToolRegistry.from_file(arguments.tools).schemas(), [], []
    with subprocess.Popen(
        [*command, "--port", "0", "--wyoming", "tcp://:0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            http_port, wyoming_port = (int(re.search(r":(\d+)", server.stderr.readline())[1]) for _ in range(2))
            connection, began = http.client.HTTPConnection("127.0.0.1", http_port), time.monotonic()
            for number, case in enumerate(itertools.cycle(read_cases(arguments.cases))):
                added.append(one_round(number, case.query, tools, connection, wyoming_port))
                if time.monotonic() - began > (len(readings) + 1) * arguments.minutes * 6:
                    readings.append(resident_mb(server.pid))
                if len(readings) == 10:
                    break
                time.sleep(arguments.pause)
        finally:
            server.terminate()
        print(f"{len(added)} rounds. Serving adds a median {statistics.median(added):.1f} ms. MB by tenths: {readings}")
        print(server.stderr.read(), end="")
