"""A speech bundle: the folder that export makes of a Whisper model."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hammer_edge.engine.bundle import (
    GRAPH,
    MANIFEST,
    TOKENIZER,
    VOCABULARY,
    WEIGHTS,
    BaseBundle,
    BaseManifest,
    read_manifest,
)
from hammer_edge.errors import BundleError

ENCODER_GRAPH = "encoder.onnx"
FILES = (ENCODER_GRAPH, GRAPH, WEIGHTS, TOKENIZER, VOCABULARY)
SPECIAL_TOKENS = ("endoftext", "startoftranscript", "startofprev", "transcribe", "notimestamps", "nospeech")

_LARGEST_SIZE = 1024
_CURE = "Make a speech bundle in a new folder with: hammer-edge export openai/whisper-base -o DIR"


@dataclass(frozen=True)
class SpeechManifest(BaseManifest):
    """The sizes are the decoder's. A model that knows only English has no `language_tokens`."""

    mel_bins: int
    layers: int
    heads: int
    head_size: int
    vocabulary_size: int
    special_tokens: dict[str, int]
    language_tokens: dict[str, int]
    suppressed_tokens: list[int]


@dataclass(frozen=True)
class SpeechBundle(BaseBundle):
    manifest: SpeechManifest

    @classmethod
    def open(cls, folder: Path) -> "SpeechBundle":
        if (folder / "encoder_model.onnx").exists():
            raise BundleError(f"{folder} holds optimum's export of Whisper, which only talk.py reads. {_CURE}")
        if not (folder / MANIFEST).is_file():
            raise BundleError(f"{folder} is not a speech bundle. {_CURE}")
        return cls.checked(folder, read_manifest(folder, SpeechManifest, _check_parts))


def _check_parts(record: dict[str, Any]) -> None:
    if record["files"].keys() != set(FILES) or not all(isinstance(own, dict) for own in record["files"].values()):
        raise ValueError("it does not list the bundle's own files")
    if not all(0 < record[key] <= _LARGEST_SIZE for key in ("mel_bins", "layers", "heads", "head_size")):
        raise ValueError("a size is impossible")
    tokens = [record["special_tokens"][name] for name in SPECIAL_TOKENS]
    tokens += [*record["language_tokens"].values(), *record["suppressed_tokens"]]
    if not all(type(token) is int and 0 <= token < record["vocabulary_size"] for token in tokens):
        raise ValueError("it names a token that is not in the vocabulary")
