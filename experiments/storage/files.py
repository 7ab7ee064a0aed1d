"""Write files whole, and keep a second run out of a folder."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ...model.errors import InputError

LOCK = ".lock"
DRAFT = ".draft"
"""The one file that may be half written. Only the holder of the lock writes it."""
CLUTTER = frozenset({".DS_Store", "Thumbs.db", "desktop.ini"})
"""What a file manager leaves in a folder that its owner takes for empty."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Put a failure to write at `path` in a user's words."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise InputError(
                f"{path}: the disk is full ({error.strerror}). The games stored so far are safe. "
                "Free some space and run the same command again to go on."
            ) from None
        raise InputError(
            f"{path}: cannot write here: {error.strerror or error}. "
            "Choose another folder with --out."
        ) from None


def write_whole(folder: Path, name: str, content: bytes) -> None:
    """Write a file in a locked run folder so that even after a power cut it is whole or absent."""
    draft, path = folder / DRAFT, folder / name
    with writing(path):
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            path.parent.mkdir(exist_ok=True)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make and hold a run folder. The system frees the lock however the process ends."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        file = (folder / LOCK).open("ab")
    with file:
        with writing(folder):
            if not _try_lock(file):
                raise InputError(
                    f"{folder}: another run is using this folder. "
                    "Wait for it to end, or choose another folder with --out."
                )
        yield


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
