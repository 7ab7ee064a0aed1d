"""Write the planned experiment, and replace no file that holds a user's own work."""

import os
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardluck.experiments.planning import limits
from cardluck.model.errors import InputError


def _heading(body: bytes) -> bytes:
    text = "# Written by cardluck handicap, which replaces this file only while it is unchanged"
    return f"{text} ({zlib.crc32(body):08x}).\n".encode()


def check_target(file: str | os.PathLike[str]) -> Path:
    """Refuse, before any play, a file that cannot or must not be written."""
    path = Path(os.path.expanduser(file))
    try:
        if os.path.lexists(path) and not _may_be_replaced(path):
            raise InputError(
                f"{path}: this exists already, and is not a plan as cardluck handicap wrote it. "
                "Give --out another name."
            )
        folder = next(above for above in path.absolute().parents if above.exists())
    except (OSError, ValueError) as error:
        raise _cannot_write(path, error) from None
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{path}: cannot write the file in {folder}. Give --out another name.")
    return path


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > limits.FILE_BYTES:
        return False
    content = path.read_bytes()
    body = content.partition(b"\n")[2]
    return content in (b"", _heading(body) + body)


def write_experiment(path: Path, experiment: Mapping[str, Any]) -> None:
    from cardluck.experiments.storage.manifest import as_yaml
    from cardluck.reports.write import write_whole

    body = as_yaml(experiment).encode()
    check_target(path)  # the planning took a while
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, _heading(body) + body)
    except OSError as error:
        raise _cannot_write(path, error) from None


def _cannot_write(path: Path, error: Exception) -> InputError:
    return InputError(f"{path}: cannot write the file: {getattr(error, 'strerror', error)}.")
