"""Decide with random schemas and random logits, and have jsonschema judge every call. Exits 1 if one is invalid."""

import argparse
import itertools
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from jsonschema import Draft202012Validator

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from checkpoints import make_checkpoint
from hammer_edge import ToolRegistry
from hammer_edge.dialects.dialect import SYNTAXES
from hammer_edge_export.exporter import export
from random_schemas import random_parameters
from support import ScriptedModel

DECODES_PER_SCHEMA = 200


def decodes(scripted, rng):
    """The verdict on each decision for one pair of schemas."""
    schemas = {name: random_parameters(rng)[0] for name in ("f", "fg")}
    tools = ToolRegistry({"name": name, "parameters": schema} for name, schema in schemas.items())
    judges = {
        name: Draft202012Validator(own, format_checker=Draft202012Validator.FORMAT_CHECKER)
        for name, own in schemas.items()
    }
    # Leaning towards tokens that close something lets most answers end in time.
    leaning = np.array([2.5 * (piece[:1] in (b'"', b"}", b"]", b")", b",")) for piece in scripted.pieces])
    noise = np.random.default_rng(rng.randrange(2**32)).standard_normal((4096, len(leaning))) + leaning
    scripted.backend.script, scripted.backend.prompt_length = lambda _: noise[rng.randrange(len(noise))], sys.maxsize
    settings = {"names": rng.choice(["original", "masked"]), "parallel_calls": rng.random() < 0.2}
    for _ in range(DECODES_PER_SCHEMA):
        decision = scripted.model.decide(
            "a", tools, tool_choice="required", grounding=False, max_tokens=160, **settings
        )
        verdicts = [judges[call.name].is_valid(call.arguments) for call in decision.calls]
        yield decision.reason or ("valid" if all(verdicts) else "INVALID")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decodes", type=int, default=100_000)
    parser.add_argument("--skip", type=int, default=0, help="start this many later, to share a run between cores")
    arguments, counts = parser.parse_args(), Counter()
    first, rounds = arguments.skip // DECODES_PER_SCHEMA, arguments.decodes // DECODES_PER_SCHEMA
    with tempfile.TemporaryDirectory() as scratch:
        make_checkpoint(Path(scratch, "source"))
        for dialect in SYNTAXES:
            export(f"{scratch}/source", Path(scratch, dialect), precision="fp32", dialect=dialect)
        for seed, dialect in itertools.islice(enumerate(itertools.cycle(SYNTAXES)), first, first + rounds):
            counts.update(decodes(ScriptedModel(Path(scratch, dialect), draft=False), random.Random(seed)))
            print(f"\r{counts.total()} {dict(counts)}", end="", file=sys.stderr)
    sys.exit(counts["INVALID"] > 0)
