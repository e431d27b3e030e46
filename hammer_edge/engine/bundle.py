"""A bundle: the folder that export writes and the runtime loads. docs/bundle.md describes the format."""

import contextlib
import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any, Self, TypeVar, get_origin

from hammer_edge import limits
from hammer_edge.engine.mapped_file import Stamp
from hammer_edge.errors import BundleError
from hammer_edge.files import StrPath, is_inside
from hammer_edge.locks import loading_lock

Loaded = TypeVar("Loaded")

FORMAT = 2  # The newest that this runtime reads.
MANIFEST = "manifest.json"
GRAPH = "model.onnx"
PREFILL_GRAPH = "prefill.onnx"
WEIGHTS = "model.onnx.data"
TOKENIZER = "tokenizer.json"
VOCABULARY = "vocabulary.bin"
HINTS = "hints.json"
# The `architecture` of a speech bundle, which hammer_edge.voice reads.
SPEECH = "whisper"

_LARGEST_SIZE = 2**21
_CACHE_PRECISIONS = ("fp32", "int8")
_LARGEST_HASHED_WHOLE = 16 * 2**20
_CURE = "Copy the bundle again, or export the model again."


@dataclass(frozen=True)
class BaseManifest:
    """What a language model's manifest shares with a speech model's."""

    format: int
    source: str
    licence: str
    architecture: str
    precision: str
    files: dict[str, dict[str, Any]]

    def save(self, folder: Path) -> None:
        record = asdict(self)
        text = json.dumps(record | {"checksum": _checksum(record)}, indent=2, ensure_ascii=False)
        (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")


Described = TypeVar("Described", bound=BaseManifest)


@dataclass(frozen=True)
class Manifest(BaseManifest):
    graph: str
    vocabulary_size: int
    context_length: int
    cache: dict[str, Any]
    dialect: dict[str, Any]
    special_tokens: dict[str, int]
    leading_space: str
    stop_tokens: list[int]
    tuned: bool
    min_confidence: float


@dataclass(frozen=True)
class BaseBundle:
    """`stamps` say how each file stood just before it was checked."""

    folder: Path
    manifest: BaseManifest
    stamps: Mapping[str, Stamp]

    @classmethod
    def checked(cls, folder: Path, manifest: BaseManifest) -> Self:
        """Check the files as far as is quick: see `describe_file`."""
        # Absolute, because a forked child opens the files again, perhaps from another working folder.
        bundle = cls(folder.absolute(), manifest, _stamps(folder, manifest))
        bundle.verify(whole=False)
        return bundle

    @property
    def identity(self) -> str:
        """Equal for bundles with the same graph and weights, wherever they lie."""
        return _checksum(self.manifest.files)

    @property
    def copy_identity(self) -> str:
        """Tells this copy from others where `open` only sampled a file, so that a damaged one spoils no cache."""
        return repr([tuple(stamp) for _, stamp in sorted(self.stamps.items()) if stamp.size > _LARGEST_HASHED_WHOLE])

    def read(self, reader: Callable[[], Loaded]) -> Loaded:
        """Call `reader` to load some of the files. Raises BundleError unless they are the ones that were checked."""
        with loading_lock:
            try:
                return reader()
            finally:
                if _stamps(self.folder, self.manifest) != self.stamps:
                    raise BundleError(f"{self.folder} changed while it was loading. Load it again once it is whole.")

    def rechecked(self) -> Self:
        """For reading the files again later. If any was touched since, every byte is checked."""
        stamps = _stamps(self.folder, self.manifest)
        if stamps != self.stamps:
            self.verify()
        return replace(self, stamps=stamps)

    def verify(self, whole: bool = True) -> None:
        """Raise BundleError unless each file is as the manifest says."""
        for name, expected in self.manifest.files.items():
            path = _own_file(self.folder, name)
            try:
                found = describe_file(path, whole)
            except OSError as error:
                raise BundleError(f"The bundle's file {path} cannot be read: {error.strerror}. {_CURE}") from error
            if found["bytes"] != expected.get("bytes"):
                raise BundleError(f"{path} has {found['bytes']} bytes instead of {expected.get('bytes')}. {_CURE}")
            if any(expected.get(key) != value for key, value in found.items()):
                raise BundleError(f"{path} is damaged: its checksum is not the one in the manifest. {_CURE}")


@dataclass(frozen=True)
class Bundle(BaseBundle):
    manifest: Manifest

    @classmethod
    def open(cls, folder: StrPath) -> "Bundle":
        return cls.checked(Path(folder), read_manifest(Path(folder), Manifest, _check_parts))


def describe_file(path: Path, whole: bool = True) -> dict[str, Any]:
    """A file's entry in the manifest.

    Hashing a gigabyte of weights at every start would take seconds on a small device. So `sampled_sha256` covers
    all of a file up to 16 MiB, and 256 evenly spread pieces of a larger one.
    """
    size, sampled = path.stat().st_size, hashlib.sha256()
    with path.open("rb") as file:
        if size <= _LARGEST_HASHED_WHOLE:
            sampled.update(file.read())
        else:
            for index in range(256):
                file.seek((size - 4096) * index // 255)
                sampled.update(file.read(4096))
        entry = {"bytes": size, "sampled_sha256": sampled.hexdigest()}
        file.seek(0)
        return entry | {"sha256": hashlib.file_digest(file, "sha256").hexdigest()} if whole else entry


def _stamps(folder: Path, manifest: BaseManifest) -> dict[str, Stamp]:
    """A file that is missing has none."""
    stamps = {}
    for name in manifest.files:
        with contextlib.suppress(OSError):
            stamps[name] = Stamp.of(folder / name)
    return stamps


def _checksum(record: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()


def _own_file(folder: Path, name: str) -> Path:
    path = folder / name
    if not is_inside(path, folder) or (path.exists() and not path.is_file()):
        raise BundleError(f"{path} is no plain file inside the bundle. If it is a link, copy the bundle with: cp -rL")
    return path


def read_manifest(folder: Path, described: type[Described], check: Callable[[dict[str, Any]], None]) -> Described:
    """`check` raises ValueError for a record whose fields have the right types but impossible contents."""
    path = _own_file(folder, MANIFEST)
    if not path.is_file():
        problem = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise BundleError(f"{folder} is not a bundle: {problem}. Make one with: hammer-edge export MODEL -o DIR")
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise ValueError("it is far too large")
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise BundleError(
                f"{folder} is a bundle of format {record['format']}, newer than this hammer-edge, which reads "
                f"formats up to {FORMAT}. Upgrade hammer-edge."
            )
        if record.pop("checksum") != _checksum(record):
            raise ValueError("its checksum is wrong")
        if (is_speech := record["architecture"] == SPEECH) == (described is Manifest):
            held, wanted = ("speech", "language") if is_speech else ("language", "speech")
            raise BundleError(f"{folder} holds a {held} model. Name the bundle of a {wanted} model here.")
        for field in fields(described):
            kind: Any = get_origin(field.type) or field.type
            if not isinstance(record[field.name], kind):
                raise ValueError(f"'{field.name}' has the wrong type")
        check(record)
        return described(**record)
    except KeyError as error:
        raise BundleError(f"{path} is damaged: it has no {error}. {_CURE}") from error
    except (OSError, ValueError, TypeError, RecursionError) as error:
        raise BundleError(f"{path} is damaged: {error}. {_CURE}") from error


def _check_parts(record: dict[str, Any]) -> None:
    """What lies inside the fields, which the checksum does not vouch for in a manifest that was written by hand."""
    files, cache, is_static = record["files"], record["cache"], record["graph"] == "static"
    needed = {GRAPH, WEIGHTS, TOKENIZER, VOCABULARY, HINTS, *[PREFILL_GRAPH] * is_static}
    if not needed <= files.keys() <= needed | {PREFILL_GRAPH} or not all(
        isinstance(own, dict) for own in files.values()
    ):
        raise ValueError("it does not list the bundle's own files")
    sizes = [
        record["vocabulary_size"],
        record["context_length"],
        *(cache[key] for key in ("layers", "heads", "head_size")),
    ]
    sizes += [cache["capacity"], *cache["widths"]] if is_static else []
    if (
        not all(type(size) is int and 0 < size <= _LARGEST_SIZE for size in sizes)
        or cache["precision"] not in _CACHE_PRECISIONS
    ):
        raise ValueError("a size or a precision is impossible")
    tokens = [*record["stop_tokens"], *record["special_tokens"].values()]
    if not record["stop_tokens"] or not all(
        type(own) is int and 0 <= own < record["vocabulary_size"] for own in tokens
    ):
        raise ValueError("it names a token that is not in the vocabulary")
