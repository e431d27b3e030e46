"""Writing a transformers checkpoint with its adapter merged, without torch."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save_file

from hammer_edge.errors import InputError
from hammer_edge_export.adapter import Adapter
from hammer_edge_export.source import TOOL_TEMPLATE, WEIGHTS, Source
from hammer_edge_export.staging import check_replaceable
from hammer_edge_export.tensors import TensorFiles

# Word counts from `tune`, or `{}`. It also marks a checkpoint as one of ours, which may be replaced.
HINTS = "hammer_edge_hints.json"

_COPIED = (
    *("generation_config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json"),
    *("chat_template.jinja", TOOL_TEMPLATE),
)
_CARD, _CONFIG = "README.md", "config.json"


def check_checkpoint_target(target: Path, bundle: Path, source: str | None) -> None:
    one, other = bundle.resolve(), target.resolve()
    if one.is_relative_to(other) or other.is_relative_to(one) or (source and other == Path(source).resolve()):
        raise InputError("--checkpoint must be a folder of its own, apart from the source and the bundle.")
    check_replaceable(target, (*(Path(name).parts[0] for name in _COPIED), _CARD, HINTS, _CONFIG, WEIGHTS), HINTS)
    other.parent.mkdir(parents=True, exist_ok=True)


def write_merged(source: Source, adapter: Adapter | None, settings: Mapping[str, Any], folder: Path) -> None:
    """In FP16, which unlike BF16 keeps a small update. `settings` are added to its config."""
    config, files = source.json(_CONFIG), TensorFiles(source.folder / name for name in source.weight_files())
    names, stored_as = sorted(files.names()), {}
    if adapter and config.get("tie_word_embeddings") and adapter.parts_tied_tensors():
        config["tie_word_embeddings"] = False
        twins = ["model.embed_tokens.weight", "lm_head.weight"]
        stored_as = dict.fromkeys(twins, next((twin for twin in twins if twin in names), twins[0]))
    tensors = {}
    for name in dict.fromkeys([*names, *stored_as]):
        tensor = files.read(stored_as.get(name, name))
        tensors[name] = (adapter.merge(name, tensor) if adapter else tensor).astype(np.float16)
    if adapter:
        adapter.check_all_merged()
    save_file(tensors, folder / WEIGHTS, metadata={"format": "pt"})
    config |= {key: "float16" for key in ("dtype", "torch_dtype") if key in config} | dict(settings)
    (folder / _CONFIG).write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
    (folder / HINTS).write_text(source.text(HINTS) or "{}", encoding="utf-8")
    copy_papers(source, f"{source.name}{', with an adapter merged' * bool(adapter)}.", folder)


def copy_papers(source: Source, description: str, folder: Path) -> None:
    """The tokenizer, and a model card that keeps the source's licence."""
    for name in _COPIED:
        if (source.folder / name).is_file():
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(source.folder / name, folder / name)
    licence = source.licence().replace("'", "''")
    (folder / _CARD).write_text(f"---\nlicense: '{licence}'\n---\n{description}\n", encoding="utf-8")
