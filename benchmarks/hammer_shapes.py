"""Pass costs and mask times for random weights in the shapes of Hammer 0.5B and 1.5B, with their real vocabulary."""

import argparse
import json
import shutil
import sys
import time
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file

import hammer_edge
from hammer_edge.evaluation.speed import pass_costs
from hammer_edge.tools.cases import read_cases
from hammer_edge_export.exporter import export

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from checkpoints import make_checkpoint
from qwen_files import qwen_tokenizer

VOCABULARY = 151_665
PREFIX_TOKENS = 512
SHAPES = {
    "0.5B": (24, {"hidden_size": 896, "intermediate_size": 4864, "num_attention_heads": 14}),
    "1.5B": (28, {"hidden_size": 1536, "intermediate_size": 8960, "num_attention_heads": 12}),
}


def make_bundle(bundle, layers, shape):
    """One random layer, repeated: the time of a pass does not depend on the weights."""
    folder = bundle.with_suffix(".checkpoint")
    settings = {
        "vocab_size": VOCABULARY,
        "eos_token_id": 151_645,
        "tie_word_embeddings": True,
        "initializer_range": 0.02,
    }
    make_checkpoint(folder, "qwen2", qwen_tokenizer(), dtype=torch.bfloat16, num_hidden_layers=1, **settings, **shape)
    tensors = load_file(folder / "model.safetensors")
    repeated = {name.replace(".0.", f".{index}."): own for name, own in tensors.items() for index in range(layers)}
    save_file({name: tensor.clone() for name, tensor in repeated.items()}, folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_text())
    config |= {"num_hidden_layers": layers, "layer_types": config["layer_types"] * layers}
    (folder / "config.json").write_text(json.dumps(config))
    export(str(folder), bundle, dialect="hammer")
    shutil.rmtree(folder)


def mask_times(bundle, tools, cases):
    """Each step's time to list the allowed tokens and pick one, as a model that writes each case's calls meets it.

    Its logits are noise with a peak on the wanted token. Grammar states that are met for the first time count.
    """
    model, rng, times = hammer_edge.load(bundle, cache_dir=False), np.random.default_rng(0), []
    tool_set = model._prepare("", tools, "original", "auto", None, None).tool_set
    guide, codec = tool_set.guide("auto", True), model._codec
    for case in cases:
        text, cursor = codec.dialect.syntax.write(case.calls).encode(), guide.begin()
        while not cursor.finished:
            logits = rng.standard_normal(len(codec.vocabulary.pieces), np.float32) * 2
            logits[codec.vocabulary.longest_at(text[len(cursor.text) :]) or codec.stop_tokens[0]] = 16
            began = time.perf_counter()
            candidates = guide.candidates(cursor)
            token = next(iter(guide.options(cursor, logits if candidates is None else logits[candidates])))
            times.append((time.perf_counter() - began) * 1000)
            cursor = guide.advance(cursor, token)
    median, high = np.percentile(times, [50, 99])
    return {
        "steps": len(times),
        "median_ms": round(median, 3),
        "p99_ms": round(high, 3),
        "most_ms": round(max(times), 2),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--cases", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="where the bundles are kept")
    arguments = parser.parse_args()
    bundles = {name: arguments.work / f"hammer-{name.replace('.', '')}" for name in SHAPES}
    for name, bundle in bundles.items():
        if not bundle.exists():
            make_bundle(bundle, *SHAPES[name])
    for name, bundle in bundles.items():
        print(name, json.dumps(pass_costs(bundle, PREFIX_TOKENS)))
    registry = hammer_edge.ToolRegistry.from_file(arguments.tools)
    print("masks", json.dumps(mask_times(bundles["0.5B"], registry, read_cases(arguments.cases))))
