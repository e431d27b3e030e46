"""Finding a checkpoint, in a folder or on the hub, and reading its small files."""

import contextlib
import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hammer_edge.errors import ExportError
from hammer_edge.files import is_inside, read_text

WEIGHTS = "model.safetensors"
INDEX = "model.safetensors.index.json"
TOOL_TEMPLATE = "additional_chat_templates/tool_use.jinja"

_PAPERS = ["README.md", "LICENSE*"]
_SMALL_FILES = [
    *("config.json", "generation_config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json"),
    *("chat_template.jinja", TOOL_TEMPLATE, *_PAPERS, INDEX),
]
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")


@dataclass(frozen=True)
class Source:
    """`name` is the hub name, or the folder's own name: a bundle holds no path from the machine that made it."""

    name: str
    folder: Path

    def json(self, filename: str) -> dict[str, Any]:
        """A JSON file's content; empty if the checkpoint has no such file."""
        path = self.folder / filename
        if not path.is_file():
            return {}
        try:
            content = json.loads(read_text(path))
        except json.JSONDecodeError as error:
            raise ExportError(f"{path} is not valid JSON ({error}). Download or save the model again.") from error
        if not isinstance(content, dict):
            raise ExportError(f"{path} must hold a JSON object. Download or save the model again.")
        return content

    def text(self, filename: str) -> str:
        path = self.folder / filename
        return read_text(path) if path.is_file() else ""

    def weight_files(self) -> list[str]:
        """Only what the index names, so a stray file beside the shards is never read."""
        names = sorted(set(map(str, self.json(INDEX).get("weight_map", {}).values()))) or [WEIGHTS]
        if outside := [name for name in names if Path(name).name != name]:
            raise ExportError(f"{self.folder / INDEX} names {outside[0]}, which is outside the checkpoint's folder.")
        return names

    def licence(self) -> str:
        """From the model card, or else the first line of a LICENSE file."""
        header = re.match(r"---\n(.*?)\n---", self.text("README.md"), re.DOTALL)
        try:
            card = yaml.safe_load(header[1]) if header else None
        except yaml.YAMLError:
            card = None
        if isinstance(card, dict) and (named := card.get("license_name") or card.get("license")):
            return ", ".join(map(str, named)) if isinstance(named, list) else str(named)
        texts = (self.text(path.name).strip() for path in sorted(self.folder.glob("LICENSE*")))
        return next((text.partition("\n")[0][:100] for text in texts if text), "unknown")


def find_checkpoint(name: str, revision: str | None = None) -> Source:
    source = _find(name, _SMALL_FILES, revision)
    if not source.json("config.json"):
        raise ExportError(f"{name} has no config.json, so it is not a transformers checkpoint. Check the name.")
    if not Path(name).is_dir() and not all((source.folder / file).is_file() for file in source.weight_files()):
        source = Source(name, _download(name, [*_SMALL_FILES, *source.weight_files()], revision))
    for file in source.weight_files():
        if not (source.folder / file).is_file():
            raise ExportError(
                f"{name} has no {file}. Only safetensors weights are read: download them again, or convert the model "
                "with transformers' save_pretrained."
            )
    return source


def find_adapter(name: str) -> Source:
    files = ["adapter_config.json", "adapter_model.safetensors"]
    source = _find(name, files)
    if absent := [file for file in files if not (source.folder / file).is_file()]:
        raise ExportError(f"{name} has no {absent[0]}. Pass the folder that PEFT's save_pretrained wrote.")
    return source


def _find(name: str, files: list[str], revision: str | None = None) -> Source:
    if Path(name).is_dir():
        _refuse_links_out(Path(name).resolve())
        return Source(Path(name).resolve().name, Path(name))
    if Path(name).exists() or not _HUB_NAME.fullmatch(name):
        raise ExportError(f"'{name}' is neither a folder nor a hub name such as HuggingFaceTB/SmolLM2-135M-Instruct.")
    return Source(name, _download(name, files, revision))


def _refuse_links_out(folder: Path) -> None:
    """A link could copy any file of this machine into a bundle. Only the hub's own cache is made of links."""
    bounds = (
        folder.parents[2]
        if folder.parent.name == "snapshots" and folder.parents[1].name.startswith("models--")
        else folder
    )
    for path in [*folder.iterdir(), folder / TOOL_TEMPLATE]:
        if path.is_file() and not is_inside(path, bounds):
            raise ExportError(f"{path} is a link to outside the checkpoint's folder. Copy the folder with: cp -rL")


def _download(name: str, files: list[str], revision: str | None) -> Path:
    """Falls back on the hub's local cache when the hub cannot be reached."""
    from huggingface_hub import snapshot_download

    fetch = functools.partial(snapshot_download, name, revision=revision, allow_patterns=files)
    try:
        return Path(fetch())
    except Exception as error:
        # By itself the client gives up behind a dead proxy, and on a copy that transformers fetched without its card.
        with contextlib.suppress(Exception):
            return Path(fetch(ignore_patterns=_PAPERS, local_files_only=True))
        cause = str(error).strip().partition("\n")[0][:160]
        raise ExportError(
            f"The model '{name}' is not a folder, and cannot be fetched from the hub ({cause}). Check the name and "
            "the connection; a gated model needs HF_TOKEN."
        ) from error
