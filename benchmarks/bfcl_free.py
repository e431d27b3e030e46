"""BFCL with our decoding, and with the same model and prompt decoding freely. Run it again to go on after a stop."""

import argparse
import functools
import json
from collections import defaultdict
from pathlib import Path

import hammer_edge
from hammer_edge.engine.graphs import Wanted
from hammer_edge.evaluation.bfcl import USUAL_CATEGORIES, read_questions
from hammer_edge.evaluation.runner import Journal, run_cases
from hammer_edge.tools.registry import registry_of
from replay import Replay, read_leniently

MOST_TOKENS = 256


def decode_freely(engine, replay, case):
    """Straight after our own decision, whose prefix is then still in the cache."""
    codec = replay.codec
    tokens, text = tuple(replay.prompt_ids(case)), b""
    for _ in range(MOST_TOKENS):
        token = int(engine.score(tokens, [Wanted(len(tokens) - 1)])[0].argmax())
        tokens, text = (*tokens, token), text + codec.vocabulary.pieces[token]
        if token in codec.stop_tokens or text.decode(errors="replace").endswith(tuple(replay.endings)):
            break
    return text.decode(errors="replace")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("bfcl", type=Path, help="its data folder")
    parser.add_argument("--journal", type=Path, required=True)
    parser.add_argument("--sample", type=int, default=30)
    parser.add_argument("--skip", type=int, default=0)
    arguments = parser.parse_args()
    model = hammer_edge.load(arguments.bundle, cache_dir=False)
    journal, rows = Journal(arguments.journal, model._bundle.identity), defaultdict(lambda: defaultdict(int))
    for question in read_questions(arguments.bfcl, USUAL_CATEGORIES, arguments.sample, arguments.skip):
        registry = registry_of(question.case.tools)
        (trial,), replay = run_cases(model, registry, [question.case], journal), Replay(model, registry)
        key = journal.key("free", replay.prompt_ids(question.case))
        if journal.get(key) is None:
            text = model._engine.run(functools.partial(decode_freely, replay=replay, case=question.case))
            journal.add(key, {"text": text})
        text = journal.get(key)["text"]
        for row in (rows[question.category], rows["all"]):
            row["questions"] += 1
            row["ours"] += question.accepts(trial.calls)
            row["ours_invalid"] += trial.invalid_calls
            row["free"] += question.accepts(read_leniently(text, replay.syntax) or [])
            row["free_invalid"] += replay.read(text) is None
    print("\n".join(f"{name:18}{json.dumps(row)}" for name, row in rows.items()))
