"""Graphs that a provider has compiled, kept on disk because compiling for an NPU takes minutes."""

import contextlib
import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from hammer_edge.engine.backend import Loading
from hammer_edge.engine.bundle import describe_file
from hammer_edge.errors import BackendError

Loaded = TypeVar("Loaded")

_CONTEXT, _LISTING = "context.onnx", "files.json"
_MOST_KEPT = 8


def load_compiled(load: Callable[[Loading], Loaded], loading: Loading, cache: Path, identity: str) -> Loaded:
    """`identity` names the bundle, the library and the device. If anything is wrong on disk, it compiles anew."""
    folder = cache / "compiled" / hashlib.sha256(f"{identity} {loading.graph.name}".encode()).hexdigest()[:40]
    with contextlib.suppress(OSError, ValueError, BackendError):
        if json.loads((folder / _LISTING).read_bytes()) == _described(folder):
            return load(replace(loading, graph=folder / _CONTEXT))
    try:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        aside = Path(tempfile.mkdtemp(".partial", dir=folder.parent))
    except OSError:
        return load(loading)
    try:
        saving = {"ep.context_enable": "1", "ep.context_embed_mode": "0", "ep.context_file_path": str(aside / _CONTEXT)}
        try:
            loaded = load(replace(loading, extra_config=saving))
        except BackendError:
            return load(loading)  # The disk may be full, or the provider one that saves nothing.
        with contextlib.suppress(OSError):
            if (aside / _CONTEXT).exists():
                (aside / _LISTING).write_text(json.dumps(_described(aside)))
                shutil.rmtree(folder, ignore_errors=True)
                aside.rename(folder)
            for old in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-_MOST_KEPT]:
                shutil.rmtree(old)
        return loaded
    finally:
        shutil.rmtree(aside, ignore_errors=True)


def _described(folder: Path) -> dict[str, object]:
    return {path.name: describe_file(path, whole=False) for path in folder.iterdir() if path.name != _LISTING}
