"""Write files whole, and keep a second run out of a folder."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from ...model.errors import InputError

LOCK = ".lock"
DRAFT = ".draft"
"""The one file that may be half written. Only the holder of the lock writes it."""
CLUTTER = frozenset({".DS_Store", "Thumbs.db", "desktop.ini"})
"""What a file manager leaves in a folder that its owner takes for empty."""
_IN_USE = (32, 33)
_HELD = (5, *_IN_USE)
"""Windows' errors for a file that another program has open. 5 may also be a want of rights."""
_PAUSES = tuple(0.01 * 2**doublings for doublings in range(9))  # five seconds in all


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
        if getattr(error, "winerror", None) in _IN_USE:
            raise InputError(
                f"{path}: another program is holding this file. The games stored so far are safe. "
                "Close that program and run the same command again to go on."
            ) from None
        raise InputError(
            f"{path}: cannot write here: {error.strerror or error}. "
            "Choose another folder with --out."
        ) from None


def write_whole(folder: Path, name: str, content: bytes) -> None:
    """Write a file of a locked run folder."""
    path = folder / name
    with writing(path):
        path.parent.mkdir(exist_ok=True)
        replace_file(path, content, folder / DRAFT)


def replace_file(path: Path, content: bytes, draft: Path | None = None) -> None:
    """Write any file so that, even after a full disk or a power cut, it is whole or as it was."""
    draft = draft or path.with_name(f".cardluck-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _once_free(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            remove_file(draft)
        raise


def remove_file(path: Path) -> None:
    _once_free(lambda: path.unlink(missing_ok=True))


def _once_free(change: Callable[[], object]) -> None:
    """On Windows, a file cannot be moved or removed while a virus scanner has it open."""
    for pause in _PAUSES:
        try:
            change()
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
            time.sleep(pause)
        else:
            return
    change()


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
