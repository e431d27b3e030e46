"""Time a bundle beside its peers: the same checkpoint, prompt, requests and threads, taking turns in one run."""

import argparse
import json
import random
import sys
import time
from pathlib import Path

import hammer_edge
from contenders import Ours, Peer, converted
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
    parser.add_argument("--environments", type=Path, required=True, help="holds the environments peers/ and optimum/")
    parser.add_argument("--work", type=Path, required=True, help="for the peers' models, and result.json")
    return parser.parse_args()


def ours(arguments):
    command = [sys.executable, "-m", "hammer_edge", "call", arguments.bundle, "--tools", arguments.tools, "--json"]
    command += ["--threads", arguments.threads, *(["--examples", arguments.examples] if arguments.examples else [])]
    cache = {"HAMMER_EDGE_CACHE": str(arguments.work / "prefixes")}
    yield Ours("hammer-edge", command, arguments.bundle, cache)
    yield Ours("hammer-edge, stock kernels", command, arguments.bundle, cache | {"HAMMER_EDGE_KERNELS": "stock"})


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


def race(contenders, cases, warm_up):
    rows, answers, rng = {}, {contender: [] for contender in contenders}, random.Random(0)
    for contender in contenders:
        for path in contender.folder.iterdir():
            path.read_bytes()  # Nobody's start-up waits for the disk.
        if isinstance(contender, Ours):
            contender.start(warm_up)  # Puts the prefix on disk.
            contender.stop()
        rows[contender] = {"engine": contender.name, "startup_s": round(contender.start(warm_up), 2)}
    for number, case in enumerate(cases, 1):
        for contender in rng.sample(contenders, len(contenders)):
            time.sleep(PAUSE_SECONDS)
            answers[contender].append(contender.answer(case))
        print(f"\r{number}/{len(cases)}", end="\n" * (number == len(cases)), file=sys.stderr)
    return [
        rows[contender]
        | {"size_mb": round(contender.size_mb), "peak_mb": round(contender.stop())}
        | judge(answers[contender], cases)
        for contender in contenders
    ]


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
    rows = race([*ours(arguments), *peers(arguments, replay, longest)], cases, cases[-1])
    vector = sorted(cpu_features() & {"avx2", "avx_vnni", "avx512_vnni", "asimddp", "i8mm"})
    facts = {"cpu": cpu_name(), "features": vector, "threads": arguments.threads, "requests": len(cases)}
    result = facts | {"longest_prompt": longest, "engines": rows}
    (arguments.work / "result.json").write_text(json.dumps(result, indent=1))
    print(facts, f"\n{'engine':28}median ms   p95 ms   exact  invalid  start-up s  peak MB  size MB")
    for row in rows:
        print(
            "{engine:28}{median:9.1f}{p95:9.1f}{exact:8.1%}{invalid:9}{startup_s:12}{peak_mb:9}{size_mb:9}".format(
                **row
            )
        )


if __name__ == "__main__":
    main()
