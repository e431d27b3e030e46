"""Describe a bundle, and verify every byte of it."""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np

from hammer_edge.engine.bundle import WEIGHTS, Bundle, Manifest
from hammer_edge.engine.cache import DTYPES
from hammer_edge.engine.cpu import cpu_features, cpu_name, lacks_dot_products, memory_mb, usable_cores
from hammer_edge.engine.kernel_choice import KernelChoice, cache_precision, choose_kernels
from hammer_edge.voice.bundle import ENCODER_GRAPH, SpeechBundle

_FEATURES = {"avx2", "fma", "avx_vnni", "avx512_vnni", "asimd", "asimddp", "asimdhp", "i8mm", "sve"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bundle", metavar="DIR", type=Path, help="the bundle's folder")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    is_speech = (arguments.bundle / ENCODER_GRAPH).exists()
    facts = _speech_facts(arguments.bundle) if is_speech else _facts(arguments.bundle)
    if arguments.json:
        print(json.dumps(facts))
    else:
        lists = {name: ", ".join(map(str, value)) for name, value in facts.items() if isinstance(value, list)}
        print(
            "\n".join(
                f"{name.replace('_', ' '):20}{value}"
                for name, value in (facts | lists).items()
                if value not in ("", None)
            )
        )


def _speech_facts(folder: Path) -> dict[str, Any]:
    bundle = SpeechBundle.open(folder)
    bundle.verify()
    facts = {
        name: getattr(bundle.manifest, name) for name in ("source", "licence", "architecture", "precision", "format")
    }
    size = sum(entry["bytes"] for entry in bundle.manifest.files.values())
    return facts | {"size_mb": round(size / 1e6, 1), "verified": True}


def _facts(folder: Path) -> dict[str, Any]:
    bundle = Bundle.open(folder)
    bundle.verify()
    manifest = bundle.manifest
    cache = manifest.cache
    choice = choose_kernels(manifest)
    precision = cache_precision(manifest, choice.kernels is not None)
    width = np.dtype(DTYPES[precision]).itemsize
    return {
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
        "cache_precision": precision,
        "cache_kb_per_token": round(2 * cache["layers"] * cache["heads"] * cache["head_size"] * width / 1e3, 1),
        "verified": True,
        "cpu": cpu_name(),
        "cpu_features": sorted(cpu_features() & _FEATURES),
        "default_threads": usable_cores(),
        **choice.facts(),
        "warnings": _warnings(manifest, choice),
    }


def _warnings(manifest: Manifest, choice: KernelChoice) -> list[str]:
    found, memory = [choice.warning] if choice.warning else [], memory_mb()
    if manifest.precision == "int8" and lacks_dot_products():
        found.append(
            "This CPU has no dot-product instructions, so 8-bit weights are slow. Export with --precision int4."
        )
    if manifest.graph == "static":
        found.append(
            "This bundle is shaped for an NPU, and is slow on a CPU. Pass --provider, or export with --target cpu."
        )
    # onnxruntime's kernels rearrange the weights as they load, which takes room beside the file's own pages.
    if memory and manifest.files[WEIGHTS]["bytes"] / 1e6 * (1 if choice.kernels else 1.5) + 300 > memory:
        found.append(f"This device's {memory:.0f} MB of memory is too little for this bundle. Use a smaller model.")
    return found
