"""How time and memory grow with ten times the tools, and with ten times the request. Each row is a new process."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

import hammer_edge
from hammer_edge.evaluation.speed import peak_memory_mb
from hammer_edge.tools.cases import read_cases

# Tools, and requests joined into one. Thirty tools all go into the prompt, and more are shortlisted.
ROWS = ((3, 1), (30, 1), (300, 1), (3, 10), (3, 100))
REPEATS = 5


def measure(arguments, tool_count, joined):
    schemas = [tool["function"] for tool in hammer_edge.ToolRegistry.from_file(arguments.tools).schemas()]
    copies = (schemas[index % len(schemas)] for index in range(tool_count))
    tools = hammer_edge.ToolRegistry(own | {"name": f"{own['name']}_{index}"} for index, own in enumerate(copies))
    queries = [case.query for case in read_cases(arguments.cases)] * (joined + REPEATS)
    model, began = hammer_edge.load(arguments.bundle, cache_dir=False), time.perf_counter()
    model.prepare(tools)
    prepared = time.perf_counter() - began
    texts = [" ".join(queries[start : start + joined]) for start in range(REPEATS)]
    # One short call each, so that rows differ only in what is read.
    stats = [model.decide(text, tools, tool_choice=next(iter(tools)), max_tokens=16).stats for text in texts]
    medians = {
        key: statistics.median(getattr(own, key) for own in stats) for key in ("prompt_tokens", "fed_tokens", "ms")
    }
    return {
        "tools": tool_count,
        "joined": joined,
        "prepare_s": round(prepared, 2),
        **medians,
        "peak_mb": peak_memory_mb(),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--cases", type=Path, required=True)
    parser.add_argument("--row", type=int, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.row is not None:
        print(json.dumps(measure(given, *ROWS[given.row])))
    else:
        for row in range(len(ROWS)):
            subprocess.run([sys.executable, *sys.argv, f"--row={row}"], check=True)
