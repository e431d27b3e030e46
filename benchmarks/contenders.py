"""The engines under comparison. Each is a process of its own that answers one request at a time."""

import itertools
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from hammer_edge import Call
from hammer_edge.engine.graphs import Wanted
from hammer_edge.engine.opening import open_engine
from memory import resident_mb

PEERS = Path(__file__).parent / "peers"


class Contender:
    """`size_mb` is that of the model's files."""

    def __init__(self, name, command, folder, environment=None):
        self.name, self._command, self._environment = name, [str(part) for part in command], environment or {}
        self.folder, self.size_mb = folder, sum(path.stat().st_size for path in folder.iterdir()) / 1e6

    def start(self, case):
        """Seconds from a new process to its first answer."""
        began = time.perf_counter()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self._process = subprocess.Popen(self._command, env=os.environ | self._environment, **pipes)
        self.answer(case)
        return time.perf_counter() - began

    def stop(self):
        """Returns the process's peak resident memory in MB."""
        peak = resident_mb(self._process.pid, "VmHWM")
        self._process.communicate()
        return peak

    def _ask(self, line):
        print(line, file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        if not reply:
            sys.exit(f"{self.name} stopped. Its message is above.")
        return json.loads(reply)


class Ours(Contender):
    """The `call` command. Its time is the whole decision: text in, validated calls out."""

    def answer(self, case):
        reply = self._ask(" ".join(case.query.split()))
        return reply["stats"] | {"calls": [Call(**call) for call in reply["calls"]]}


class Peer(Contender):
    def __init__(self, name, python, job, work, replay):
        path = work / f"{name}.json"
        path.write_text(json.dumps(job))
        super().__init__(name, [python, PEERS / "answer.py", path], Path(job["model"]))
        self._replay = replay

    def answer(self, case):
        reply = self._ask(json.dumps(self._replay.prompt_ids(case)))
        return {"ms": reply["ms"], "calls": self._replay.read(reply["text"].encode("latin-1").decode(errors="replace"))}


class OnePass:
    """The least that any decision can cost: one pass over the request's own tokens, with the tools in the cache."""

    def __init__(self, bundle, threads, replay, cases):
        self._engine, self._replay = open_engine(bundle, threads=threads), replay
        columns = zip(*(replay.prompt_ids(case)[:-1] for case in cases), strict=False)
        self._prefix = tuple(column[0] for column in itertools.takewhile(lambda own: len(set(own)) == 1, columns))

    def answer(self, case):
        prompt = tuple(self._replay.prompt_ids(case))
        self._engine.begin(self._prefix)
        began = time.perf_counter()
        self._engine.score(prompt, [Wanted(len(prompt) - 1, np.zeros(1, np.int64))])
        return {"ms": (time.perf_counter() - began) * 1000}


def converted(python, peer, checkpoint, work):
    folder = work / f"{peer.replace('.', '-')}-model"
    if not folder.exists():
        subprocess.run([python, PEERS / "convert.py", peer, checkpoint, folder], check=True)
    return folder
