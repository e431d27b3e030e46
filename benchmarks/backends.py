"""The native backend beside onnxruntime's Python package: latency, and memory over many decisions and loads."""

import argparse
import gc
import statistics
from pathlib import Path

import hammer_edge
from hammer_edge.engine.cpu import cpu_name
from hammer_edge.tools.cases import read_cases
from memory import resident_mb

BACKENDS = ("onnxruntime", "native")


def latency(bundle, tools, cases):
    models = [hammer_edge.load(bundle, backend=name) for name in BACKENDS]
    pairs = [[model.decide(case.query, tools) for model in models] for case in cases]
    ratio = statistics.median(native.stats.ms / python.stats.ms for python, native in pairs[1:])
    same = sum(python == native for python, native in pairs)
    print(f"{cpu_name()}: native takes {ratio:.3f} times as long; {same} of {len(pairs)} decisions are the same")


def memory(bundle):
    tools = hammer_edge.ToolRegistry([{"name": "lamp", "parameters": {"room": {"enum": ["den", "attic"]}}}])
    for name, count, loads_each_time in (("decisions", 10_000, False), ("loads", 100, True)):
        model, readings = None, []
        for index in range(1, count + 1):
            model = hammer_edge.load(bundle, backend="native") if loads_each_time or not model else model
            # The tokenizer keeps a bounded cache of words, which ever new ones would still be filling.
            model.decide(f"den {index % 100}", tools, tool_choice="lamp")
            if index % (count // 5) == 0:
                gc.collect()
                readings.append(resident_mb())
        print(f"MB after each fifth of {count} {name}: {readings}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--tools", type=Path, help="with --cases, measure latency; without, memory")
    parser.add_argument("--cases", type=Path)
    arguments = parser.parse_args()
    if arguments.tools:
        latency(arguments.bundle, hammer_edge.ToolRegistry.from_file(arguments.tools), read_cases(arguments.cases))
    else:
        memory(arguments.bundle)
