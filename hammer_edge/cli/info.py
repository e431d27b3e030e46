"""Describe a bundle, and verify every byte of it."""

import argparse
import json
from pathlib import Path

import numpy as np

from hammer_edge.engine.bundle import Bundle
from hammer_edge.engine.cache import DTYPES
from hammer_edge.engine.cpu import cpu_name, usable_cores
from hammer_edge.engine.opening import own_kernels


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="DIR", type=Path, help="the bundle's folder")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    bundle = Bundle.open(arguments.bundle)
    bundle.verify()
    manifest = bundle.manifest
    cache = manifest.cache
    width = np.dtype(DTYPES[cache["precision"]]).itemsize
    facts = {
        "source": manifest.source,
        "licence": manifest.licence,
        "architecture": manifest.architecture,
        "precision": manifest.precision,
        "dialect": manifest.dialect["name"],
        "graph": manifest.graph,
        "format": manifest.format,
        "layers": cache["layers"],
        "vocabulary_size": manifest.vocabulary_size,
        "context_length": manifest.context_length,
        "stop_tokens": manifest.stop_tokens,
        "min_confidence": manifest.min_confidence,
        "size_mb": round(sum(entry["bytes"] for entry in manifest.files.values()) / 1e6, 1),
        "cache_precision": cache["precision"],
        "cache_kb_per_token": round(2 * cache["layers"] * cache["heads"] * cache["head_size"] * width / 1e3, 1),
        "verified": True,
        "cpu": cpu_name(),
        "default_threads": usable_cores(),
        "kernels": "hammer-edge" if own_kernels(manifest) else "onnxruntime",
    }
    if arguments.json:
        print(json.dumps(facts))
    else:
        print("\n".join(f"{name.replace('_', ' '):20}{value}" for name, value in facts.items()))
