"""A speech bundle: the folder that export makes of a Whisper model."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from hammer_edge.engine.bundle import GRAPH, MANIFEST, TOKENIZER, VOCABULARY, WEIGHTS, describe_file
from hammer_edge.errors import BundleError

ENCODER_GRAPH = "encoder.onnx"
FILES = (ENCODER_GRAPH, GRAPH, WEIGHTS, TOKENIZER, VOCABULARY)
SPECIAL_TOKENS = ("endoftext", "startoftranscript", "startofprev", "transcribe", "notimestamps", "nospeech")


@dataclass(frozen=True)
class SpeechManifest:
    source: str
    licence: str
    precision: str
    mel_bins: int
    layers: int
    heads: int
    head_size: int
    special_tokens: dict[str, int]
    language_tokens: dict[str, int]
    suppressed_tokens: list[int]
    files: dict[str, dict[str, Any]]

    def save(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self)), encoding="utf-8")


def read_manifest(folder):
    return SpeechManifest(**json.loads((folder / MANIFEST).read_text()))
