"""Writing a folder aside, so that it appears whole or not at all."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from glob import escape
from pathlib import Path

from hammer_edge.errors import ExportError


def check_replaceable(target: Path, own_files: Collection[str], telltale: str) -> None:
    """Refuse a target that holds anything but an earlier result, which always has the file `telltale`."""
    if target.exists() and not target.is_dir():
        raise ExportError(f"{target} is a file. Name a folder that is new or empty.")
    present = {path.name for path in target.iterdir()} - {".DS_Store"} if target.is_dir() else set()
    if foreign := present - set(own_files) if telltale in present else present:
        raise ExportError(f"{target} holds {min(foreign)}, which would be lost. Name a new folder, or move it away.")


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield an empty folder, which replaces `target` if the block succeeds."""
    target = target.resolve()
    aside, previous = (
        target.with_name(f".{target.name}.{os.getpid()}.partial"),
        target.with_name(f".{target.name}.being-replaced"),
    )
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _clear_leftovers(target, previous)
        aside.mkdir()
        yield aside
        for path in filter(Path.is_file, aside.rglob("*")):
            with path.open("rb+") as file:
                os.fsync(file.fileno())
        if target.exists():
            target.rename(previous)
        aside.rename(target)
    except OSError as error:
        raise _unwritable(target, error) from error
    finally:
        shutil.rmtree(aside, ignore_errors=True)
        _settle(target, previous)


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """A folder for large files that do not last. The system's own may be in memory."""
    target = target.resolve()
    scratch = target.with_name(f".{target.name}.scratch.{os.getpid()}.partial")
    try:
        scratch.mkdir(parents=True, exist_ok=True)
        yield scratch
    except OSError as error:
        raise _unwritable(target, error) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _unwritable(target: Path, error: OSError) -> ExportError:
    return ExportError(f"Cannot write {target}: {error.strerror or error}. Check the free space and the permissions.")


def _settle(target: Path, previous: Path) -> None:
    if previous.exists() and not target.exists():
        previous.rename(target)
    shutil.rmtree(previous, ignore_errors=True)


def _clear_leftovers(target: Path, previous: Path) -> None:
    """What a killed run left behind."""
    _settle(target, previous)
    for path in target.parent.glob(f".{escape(target.name)}.*.partial"):
        writer = path.name.split(".")[-2]
        is_own_scratch = path.name.endswith(f".scratch.{os.getpid()}.partial")
        if writer.isdigit() and not is_own_scratch and not _is_another_running_process(int(writer)):
            shutil.rmtree(path, ignore_errors=True)


def _is_another_running_process(process: int) -> bool:
    if process == os.getpid():
        return False
    if os.name == "nt":
        return True  # There, os.kill would end the process.
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
