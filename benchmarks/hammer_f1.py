"""F1 of tool names and of arguments on Hammer's test sets: data/test/original in github.com/MadeAgents/Hammer."""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

import hammer_edge
from hammer_edge.errors import InputError

# API-Bank ends each conversation with this cue, which is part of its prompt and not of what was said.
CUE = "Generate API Request:"


def as_message(message):
    text = message["content"].removesuffix(CUE).strip()
    if message["role"] == "assistant":
        return {"role": "assistant", "tool_calls": json.loads(text.strip("`"))}
    return {"role": message["role"].replace("agent", "assistant"), "content": text}


def request_of(query):
    """The request and its history. An agent's closing "let me check" is left out, since the call takes its place."""
    messages = [{"role": "user", "content": query}] if isinstance(query, str) else list(map(as_message, query))
    while messages[-1]["role"] == "assistant":
        messages.pop()
    return (messages.pop()["content"] if messages[-1]["role"] == "user" else ""), messages


def parts(calls):
    """As in Hammer's scoring, values are compared as text, and an empty one does not count."""
    arguments = ((call["name"], key, str(value)) for call in calls for key, value in call["arguments"].items())
    return {"names": Counter(call["name"] for call in calls), "arguments": Counter(own for own in arguments if own[2])}


def score(model, records):
    counts = Counter()
    for record in records:
        try:
            query, history = request_of(record["query"])
            calls = model.decide(query, record["tools"], history=history, min_confidence=0).to_dict()["calls"]
        except (InputError, json.JSONDecodeError):
            calls = []
            counts["unreadable"] += 1
        ours = parts(calls)
        for kind, wanted in parts(record["answers"]).items():
            counts[kind, "right"] += 2 * (wanted & ours[kind]).total()
            counts[kind, "all"] += wanted.total() + ours[kind].total()
    scores = {f"{kind}_f1": round(counts[kind, "right"] / counts[kind, "all"], 3) for kind in ("names", "arguments")}
    return {"cases": len(records), "unreadable": counts["unreadable"]} | scores


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("sets", type=Path, nargs="+", help="such as apibank_l1.json and toolalpaca.json")
    parser.add_argument("--sample", type=int, help="use a seeded sample of this many from each")
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    model = hammer_edge.load(arguments.bundle, cache_dir=False, threads=arguments.threads)
    for path in arguments.sets:
        records = json.loads(path.read_bytes())
        records = random.Random(0).sample(records, min(len(records), arguments.sample or len(records)))
        print(path.stem, json.dumps(score(model, records)), flush=True)
