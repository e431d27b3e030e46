"""Time a bundle beside its peers: the same checkpoint, prompt, requests and threads, taking turns in one run."""

import argparse
import json
import random
import sys
import time
from operator import itemgetter
from pathlib import Path

import hammer_edge
from contenders import OnePass, Ours, Peer, converted
from gbnf import write_gbnf
from hammer_edge.engine.cpu import cpu_features, cpu_name, usable_cores
from hammer_edge.evaluation.scoring import spread
from hammer_edge.evaluation.trial import same_calls
from hammer_edge.tools.cases import read_cases
from hammer_edge_export.source import find_checkpoint
from replay import Replay

PEERS = ("llama.cpp", "genai", "optimum")
MOST_TOKENS = 96
# Long enough for the last engine's threads to stop spinning.
PAUSE_SECONDS = 0.05


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", help="a hub name or a folder")
    parser.add_argument("bundle", type=Path, help="that checkpoint, exported")
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--cases", type=Path, required=True, help="those with a call are used")
    parser.add_argument("--examples", type=Path, help="they go into every engine's prompt")
    parser.add_argument("--requests", type=int, help="use a seeded sample of this many")
    parser.add_argument("--threads", type=int, default=usable_cores())
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    parser.add_argument("--beside", type=Path, nargs="*", default=(), help="other bundles to time in the same run")
    parser.add_argument("--environments", type=Path, required=True, help="holds the environments peers/ and optimum/")
    parser.add_argument("--work", type=Path, required=True, help="for the peers' models, and result.json")
    return parser.parse_args()


def ours(arguments):
    command = [sys.executable, "-m", "hammer_edge", "call", "--tools", arguments.tools, "--json"]
    command += ["--threads", arguments.threads, *(["--examples", arguments.examples] if arguments.examples else [])]
    cache = {"HAMMER_EDGE_CACHE": str(arguments.work / "prefixes")}
    entries = [("hammer-edge", arguments.bundle, {})]
    entries += [("hammer-edge, stock kernels", arguments.bundle, {"HAMMER_EDGE_KERNELS": "stock"})]
    entries += [(f"hammer-edge, {bundle.name}", bundle, {}) for bundle in arguments.beside]
    for name, bundle, settings in entries:
        yield Ours(name, [*command, bundle], bundle, cache | settings)


def peers(arguments, replay, longest_prompt):
    job = {
        "threads": arguments.threads,
        "context": longest_prompt + MOST_TOKENS + 1,
        "most_tokens": MOST_TOKENS,
        "pieces": [piece.decode("latin-1") for piece in replay.codec.vocabulary.pieces],
        "stop_tokens": replay.codec.stop_tokens,
        "endings": replay.endings,
    }
    grammar = write_gbnf(replay.view.shown, replay.syntax)
    # Which of llama.cpp's two kinds of attention is faster depends on the model and the prompt, so both run.
    setups = {
        "llama.cpp": {
            "llama.cpp": {"grammar": None, "flash": False},
            "llama.cpp, flash attention": {"grammar": None, "flash": True},
            "llama.cpp, grammar": {"grammar": grammar, "flash": False},
        },
        "genai": {"onnxruntime-genai": {}},
        "optimum": {"optimum": {}},
    }
    for peer in arguments.peers:
        python = arguments.environments / ("optimum" if peer == "optimum" else "peers") / "bin/python"
        model = converted(python, peer, find_checkpoint(arguments.checkpoint).folder, arguments.work)
        for name, settings in setups[peer].items():
            own = job | settings | {"peer": peer, "model": str(model)}
            yield Peer(name, python, own, arguments.work, replay)


def race(contenders, one_pass, cases, warm_up):
    """A row for each contender, and the times of `one_pass`, which takes its turns among them."""
    rows, answers, rng = {}, {contender: [] for contender in [*contenders, one_pass]}, random.Random(0)
    for contender in contenders:
        for path in contender.folder.iterdir():
            path.read_bytes()  # Nobody's start-up waits for the disk.
        if isinstance(contender, Ours):
            contender.start(warm_up)  # Puts the prefix on disk.
            contender.stop()
        rows[contender] = {"engine": contender.name, "startup_s": round(contender.start(warm_up), 2)}
    for number, case in enumerate(cases, 1):
        for contender in rng.sample(list(answers), len(answers)):
            time.sleep(PAUSE_SECONDS)
            answers[contender].append(contender.answer(case))
        print(f"\r{number}/{len(cases)}", end="\n" * (number == len(cases)), file=sys.stderr)
    return [
        rows[contender]
        | {"size_mb": round(contender.size_mb), "peak_mb": round(contender.stop())}
        | judge(answers[contender], cases)
        for contender in contenders
    ], spread([answer["ms"] for answer in answers[one_pass]])


def judge(answers, cases):
    pairs = zip(answers, cases, strict=True)
    exact = sum(answer["calls"] is not None and same_calls(answer["calls"], case.calls) for answer, case in pairs)
    row = spread([answer["ms"] for answer in answers]) | {"exact": round(exact / len(cases), 3)}
    row["invalid"] = sum(answer["calls"] is None for answer in answers)
    if "model_ms" in answers[0]:
        inside, total = (sum(answer[key] for answer in answers) for key in ("model_ms", "ms"))
        row["outside_model"] = round(1 - inside / total, 3)
        row |= {key: spread([answer[key] for answer in answers])["median"] for key in ("passes", "fed_tokens")}
    return row


def main():
    arguments = read_arguments()
    arguments.work.mkdir(parents=True, exist_ok=True)
    tools = hammer_edge.ToolRegistry.from_file(arguments.tools)
    if arguments.examples:
        tools.add_examples(arguments.examples)
    every = read_cases(arguments.cases)
    cases = [case for case in every if case.calls and not case.history and not case.context]
    cases = random.Random(0).sample(cases, min(arguments.requests or len(cases), len(cases)))
    replay = Replay(hammer_edge.load(arguments.bundle, cache_dir=False), tools)
    longest = max(len(replay.prompt_ids(case)) for case in cases)
    one_pass = OnePass(arguments.bundle, arguments.threads, replay, cases)
    rows, limit = race([*ours(arguments), *peers(arguments, replay, longest)], one_pass, cases, cases[-1])
    vector = sorted(cpu_features() & {"avx2", "avx512bw", "avx_vnni", "avx512_vnni", "asimddp", "i8mm"})
    facts = {"cpu": cpu_name(), "features": vector, "threads": arguments.threads, "requests": len(cases)}
    result = facts | {"longest_prompt": longest, "engines": rows, "one_pass": limit}
    (arguments.work / "result.json").write_text(json.dumps(result, indent=1))
    print(facts, end="\n\n")
    print_table(rows, limit)


def print_table(rows, limit):
    """In Markdown."""
    print(
        "| Engine | Median ms | p95 ms | Exact | Invalid | Start-up s | Peak MB | Size MB |",
        "|" + " --- |" * 8,
        sep="\n",
    )
    cells = "{engine} | {median:.0f} | {p95:.0f} | {exact:.0%} | {invalid} | {startup_s:.1f} | {peak_mb} | {size_mb}"
    print(*(f"| {cells.format(**row)} |" for row in rows), "", sep="\n")
    own = rows[0]
    # A peer whose quantizer has ruined the model stops early, and its time says nothing.
    others = [row for row in rows if not row["engine"].startswith("hammer-edge") and row["exact"] >= own["exact"] / 2]
    for key in ("median", "p95"):
        if fastest := min(others, key=itemgetter(key), default=None):
            print(f"{key}: {fastest[key] / own[key]:.1f} times as fast as {fastest['engine']}")
        print(f"{key}: {own[key] / limit[key]:.1f} times as long as one pass over the request ({limit[key]:.0f} ms)")
    print(
        f"outside the model: {own['outside_model']:.0%}; median passes {own['passes']:g}, tokens {own['fed_tokens']:g}"
    )


if __name__ == "__main__":
    main()
