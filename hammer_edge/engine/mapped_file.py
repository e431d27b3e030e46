"""Keeping a memory-mapped file from changing while it is read."""

import contextlib
import hashlib
import os
import signal
import sys
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from hammer_edge.errors import BundleError

if sys.platform != "win32":
    import fcntl

Value = TypeVar("Value")


class Stamp(NamedTuple):
    """What the file system says of a file. Writing to the file, or putting another in its place, changes it."""

    inode: int
    size: int
    modified: int
    changed: int

    @classmethod
    def of(cls, file: Path | int) -> "Stamp":
        status = os.stat(file)  # noqa: PTH116 - It may be a descriptor.
        return cls(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


class MappedFile:
    """A file that onnxruntime maps. `stamp` dates from when it was checked, and `sha256` is what it must hold.

    Reading a mapped file that `cp` has just emptied kills the process with SIGBUS, and reading one that was
    overwritten gives another model's numbers. A copy in memory would be safe, but slow to make and not shared between
    processes. So Linux is asked for a read lease, which makes any writer wait, and the file is checked under it.
    Where no lease is granted, the check alone remains.
    """

    def __init__(self, path: Path, stamp: Stamp, sha256: str | None) -> None:
        self._path, self._sha256, self._size = path, sha256, stamp.size
        self._stamp, self._is_intact = stamp, True
        # The descriptor follows the mapped file, so renaming or deleting the bundle harms nothing.
        self._descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        weakref.finalize(self, os.close, self._descriptor).atexit = False
        self._gives_leases = self._take_lease()
        self._end_lease()

    def while_intact(self, read: Callable[[], Value]) -> Value:
        """Call `read`, or raise BundleError if the file no longer holds what it did."""
        try:
            if self._gives_leases and not self._take_lease():
                raise self._changed()
            stamp = self._checked_stamp()
            value = read()
            # A rename changes only the last field, and a lease does not hold it up.
            if Stamp.of(self._descriptor)[:-1] != stamp[:-1]:
                raise self._changed()
            self._checked_stamp()
            return value
        finally:
            self._end_lease()

    def _checked_stamp(self) -> Stamp:
        stamp = Stamp.of(self._descriptor)
        if stamp != self._stamp:  # So it is after `touch` or `chmod` too. Only the content can tell.
            self._is_intact = stamp.size == self._size and self._digest() == self._sha256
            self._stamp = stamp
        if not self._is_intact:
            raise self._changed()
        return stamp

    def _digest(self) -> str:
        with open(self._descriptor, "rb", closefd=False) as file:
            file.seek(0)
            return hashlib.file_digest(file, "sha256").hexdigest()

    def _take_lease(self) -> bool:
        """False if someone has the file open for writing, if it is another user's, or if the system has no leases."""
        if sys.platform == "win32" or not hasattr(fcntl, "F_SETLEASE"):
            return False
        try:
            # A waiting writer is announced by a signal. The usual one kills, whereas SIGURG is ignored.
            fcntl.fcntl(self._descriptor, fcntl.F_SETSIG, signal.SIGURG)
            fcntl.fcntl(self._descriptor, fcntl.F_SETLEASE, fcntl.F_RDLCK)
        except OSError:
            return False
        return True

    def _end_lease(self) -> None:
        if self._gives_leases:
            with contextlib.suppress(OSError):
                fcntl.fcntl(self._descriptor, fcntl.F_SETLEASE, fcntl.F_UNLCK)

    def _changed(self) -> BundleError:
        return BundleError(
            f"{self._path} was written to while the bundle was open. Load the bundle again once it is whole. "
            "To update a bundle that is in use, copy the new one beside it and rename it into place."
        )
