"""Run by test_trust.py in a network namespace of its own. Prints what the kernel counted there."""

import fcntl
import json
import socket
import struct
import sys
import time
import urllib.request
from pathlib import Path

import hammer_edge
from serving import serve_command

SET_FLAGS, UP = 0x8914, 1


def attempts():
    """Anything sent to another host, by whatever code, finds no route. A name lookup on loopback is a datagram."""
    rows = [line.split() for line in Path("/proc/net/snmp").read_text().splitlines()]
    counts = {
        f"{names[0]}{name}": value
        for names, values in zip(rows[::2], rows[1::2], strict=True)
        for name, value in zip(names, values, strict=True)
    }
    return sum(int(counts[name]) for name in ("Ip:OutNoRoutes", "Udp:OutDatagrams", "Tcp:AttemptFails"))


if __name__ == "__main__":
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == []
    with socket.socket() as own:
        fcntl.ioctl(own, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
    bundle, tools = sys.argv[1:]
    registry = hammer_edge.ToolRegistry.from_file(tools)
    models = [hammer_edge.load(bundle, backend=name) for name in ("onnxruntime", "native")]
    calls = [model.decide("shed", registry, tool_choice="lock_door").calls[0].name for model in models]
    with serve_command(bundle, "--tools", tools, "--port", 0, "--wyoming", "tcp://127.0.0.1:0", servers=2) as (port, _):
        body = json.dumps({"messages": [{"role": "user", "content": "shed"}], "tool_choice": "lock_door"}).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        answer = json.load(direct.open(f"http://127.0.0.1:{port}/v1/chat/completions", body))
        calls.append(answer["choices"][0]["message"]["tool_calls"][0]["function"]["name"])
        time.sleep(3)  # Telemetry is sent in batches.
    made = attempts()
    with socket.socket() as own:
        own.connect_ex(("192.0.2.1", 9))  # An address kept for documentation, to show that an attempt is counted.
    print(json.dumps({"calls": calls, "attempts": made, "counted": attempts() > made}))
