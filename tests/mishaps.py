"""`python mishaps.py MISHAP BUNDLE [ROUNDS]` does that to a model that is in use, and checks the decisions after it."""

import contextlib
import faulthandler
import importlib
import itertools
import linecache
import os
import random
import shutil
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import hammer_edge
from hammer_edge.engine.bundle import WEIGHTS
from hammer_edge.errors import BundleError

_HUNG_SECONDS = 300


def lamp(name):
    parameters = {"type": "object", "properties": {"room": {"enum": ["den", "attic"]}}, "required": ["room"]}
    return {"name": name, "description": f"Switch the {name} on", "parameters": parameters}


TOOLS = [lamp("lamp"), lamp("fan")]


def decide(model, tools=TOOLS, query="den lamp on", **settings):
    decision = model.decide(query, tools, tool_choice="required", parallel_calls=False, **settings)
    return decision.calls, decision.pending, decision.reason, decision.confidence


@contextlib.contextmanager
def interrupted_at(line, wanted=""):
    """Raises KeyboardInterrupt before that line, counting those that run in our files whose path holds `wanted`."""
    count = itertools.count()

    def trace(frame, event, _):
        path = frame.f_code.co_filename
        if "hammer_edge" not in path or wanted not in path:
            return None
        # Python never takes a signal between a `with` block and the release of its lock.
        if event == "line" and not is_leaving_a_with_block(frame) and next(count) == line:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(None)


def is_leaving_a_with_block(frame):
    return linecache.getline(frame.f_code.co_filename, frame.f_lineno).lstrip().startswith("with ")


def ctrl_c(folder, rounds):
    """At every line of a turn, at random lines of everything else, and then by real signals."""
    model, rng, other_thread = (
        hammer_edge.load(folder, threads=1, cache_dir=False),
        random.Random(0),
        ThreadPoolExecutor(1),
    )
    expected = decide(model)

    def is_interrupted(moment, number):
        # New tools fill every cache anew, and a long request makes the KV cache grow.
        tools, query = [lamp(f"light_{number}")], "den " * 300 * (number % 4 == 0) + "on"
        try:
            with moment:
                decide(model, tools, query, timeout=_HUNG_SECONDS)
        except KeyboardInterrupt:
            assert other_thread.submit(decide, model).result() == expected
            if number % 4 == 1:
                assert decide(model, tools, query) == decide(untouched, tools, query)
            return True
        return False

    untouched, numbers = hammer_edge.load(folder, threads=1, cache_dir=False), itertools.count()
    lines = itertools.takewhile(lambda line: is_interrupted(interrupted_at(line, "sharing.py"), 2), itertools.count())
    assert len(list(lines)) > 20
    for wanted, lines in (("engine/cache.py", 12), ("engine", 400), ("", 8000)):
        assert sum(is_interrupted(interrupted_at(rng.randrange(lines), wanted), next(numbers)) for _ in range(rounds))
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    assert sum(is_interrupted(alarm_after(rng.uniform(1e-5, 0.005)), next(numbers)) for _ in range(rounds))


@contextlib.contextmanager
def alarm_after(seconds):
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def fork(folder, rounds):
    """While other threads load, decide, talk and change the tools. Each child ends by Python's own exit."""
    sys.setswitchinterval(1e-5)
    loading = ThreadPoolExecutor(1).submit(hammer_edge.load, folder, threads=2, cache_dir=False)
    in_child(lambda: decide(hammer_edge.load(folder, threads=2, cache_dir=False)))
    model, tools, rng = loading.result(), hammer_edge.ToolRegistry(TOOLS), random.Random(0)
    fork_during_an_import(folder.parent, model)
    assistant, expected, numbers = hammer_edge.Assistant(model, tools), decide(model), itertools.count()

    def check():
        assert decide(model, tools, timeout=_HUNG_SECONDS) == expected
        decide(model, [lamp("torch")])
        assistant.ask("den lamp on")

    def busy():
        decide(model, [lamp(f"light_{next(numbers)}")], timeout=_HUNG_SECONDS)

    with repeating(busy), repeating(lambda: assistant.ask("attic fan")):
        for _ in range(rounds // 4):
            time.sleep(rng.uniform(0, 0.02))
            in_child(check)
    check()


def fork_during_an_import(scratch, model):
    (scratch / "slow_to_import.py").write_text("import time\ntime.sleep(0.2)\nROOMS = ['den']")
    sys.path.append(str(scratch))
    tools = hammer_edge.ToolRegistry(TOOLS)
    tools.set_enum("room", lambda: importlib.import_module("slow_to_import").ROOMS)
    deciding = ThreadPoolExecutor(1).submit(decide, model, tools)
    while "slow_to_import" not in sys.modules:
        time.sleep(0.001)
    in_child(lambda: decide(model, tools))
    deciding.result()


def in_child(work):
    if not (child := os.fork()):
        signal.alarm(_HUNG_SECONDS)
        work()
        sys.exit(0)
    assert os.waitpid(child, 0)[1] == 0


@contextlib.contextmanager
def repeating(work):
    stop, parent = threading.Event(), os.getpid()

    def repeat():
        while not stop.is_set():
            work()

    running = ThreadPoolExecutor(1).submit(repeat)
    try:
        yield
    finally:
        stop.set()
        if os.getpid() == parent:
            running.result()


def overwriting(folder, rounds):
    """The weights are emptied and written again, as `cp` does, in the middle of passes."""
    model, good = hammer_edge.load(folder, threads=1, cache_dir=False), folder.with_name("weights")
    expected, outcomes = decide(model), []
    shutil.copyfile(folder / WEIGHTS, good)

    def check():
        try:
            outcomes.append(decide(model))
        except BundleError:
            outcomes.append(None)

    with repeating(check):
        for _ in range(rounds):
            (folder / WEIGHTS).write_bytes(b"")
            while outcomes[-1:] != [None]:
                time.sleep(0.001)
            shutil.copyfile(good, folder / WEIGHTS)
            while outcomes[-1] is None:
                time.sleep(0.001)
    assert all(own in (None, expected) for own in outcomes)


if __name__ == "__main__":
    faulthandler.enable()
    globals()[sys.argv[1]](Path(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 16)
    print("survived")
