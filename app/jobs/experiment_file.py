"""Write an experiment that a `command` has worked out. A user's own work is never replaced."""

import os
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardluck.experiments.planning import limits
from cardluck.jobs.folders import cannot_write, write_file
from cardluck.model.errors import InputError


def _heading(body: bytes, command: str) -> bytes:
    text = f"# Written by cardluck {command}, which replaces this file only while it is unchanged"
    return f"{text} ({zlib.crc32(body):08x}).\n".encode()


def check_target(file: str | os.PathLike[str], command: str) -> Path:
    """Refuse, before any play, a file that cannot or must not be written."""
    path = Path(os.path.expanduser(file))
    try:
        if not may_be_written(path, command):
            raise InputError(
                f"{path}: this exists already, and is not a plan as cardluck {command} wrote it. "
                "Give --out another name."
            )
        folder = next(above for above in path.absolute().parents if above.exists())
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from None
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{path}: cannot write the file in {folder}. Give --out another name.")
    return path


def may_be_written(path: Path, command: str) -> bool:
    if not os.path.lexists(path):
        return True
    if not path.is_file() or path.stat().st_size > limits.FILE_BYTES:
        return False
    content = path.read_bytes()
    body = content.partition(b"\n")[2]
    return content in (b"", _heading(body, command) + body)


def write_experiment(path: Path, experiment: Mapping[str, Any], command: str) -> None:
    from cardluck.experiments.storage.manifest import as_yaml

    body = as_yaml(experiment).encode()
    check_target(path, command)  # the planning took a while
    write_file(path, _heading(body, command) + body)
