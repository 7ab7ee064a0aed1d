"""Where machine code is kept, so that it can be neither stale nor unwritable.

numba's own cache watches only the file that a function stands in, and lies beside that file. Ours
lies in the user's cache folder, under a digest of every source file that the function can call.
"""

import getpass
import hashlib
import os
import tempfile
import time
from functools import cache
from pathlib import Path

import numba
import platformdirs

from .. import IMPORTED_AT

_MODEL = Path(__file__).parents[1]
_SHARED = ("native", "solitaire")
"""The folders of the model that any game may call. No game calls another."""


@cache
def cache_folder(file: Path) -> Path | None:
    """Return a writable folder for the code compiled from `file`, if there is one."""
    watched, now = sources(file), time.time()
    # After an edit or an upgrade, a running process mixes old modules with new. No digest of the
    # files describes the code that it compiles, so that is not kept.
    # A copy may keep a file's date, which `st_ctime` does not (but on Windows it is the birth).
    dates = (date for stat in map(Path.stat, watched) for date in (stat.st_mtime, stat.st_ctime))
    if any(IMPORTED_AT < date <= now for date in dates):
        return None
    return _folder_for(_home(file).name, watched)


def sources(file: Path) -> tuple[Path, ...]:
    """List every file whose functions and constants the code in `file` may use."""
    home = _home(file)
    if not home.is_relative_to(_MODEL):  # a test or a benchmark
        return tuple(sorted({*home.glob("*.py"), *_MODEL.rglob("*.py")}))
    folders = {home, *(_MODEL / name for name in _SHARED)} - {_MODEL}
    inside = (source for folder in folders for source in folder.rglob("*.py"))
    return tuple(sorted({*_MODEL.glob("*.py"), *inside}))


def _home(file: Path) -> Path:
    """Return the file's top folder in the model, or its own folder if it lies elsewhere."""
    if file.parent == _MODEL or not file.is_relative_to(_MODEL):
        return file.parent
    return _MODEL / file.relative_to(_MODEL).parts[0]


@cache
def _folder_for(name: str, files: tuple[Path, ...]) -> Path | None:
    digest = hashlib.sha256(numba.__version__.encode())
    for file in files:
        digest.update(file.read_bytes())
    for find_root in (_user_cache, _temporary_cache):
        try:
            folder = find_root() / f"{name}-{digest.hexdigest()[:16]}"
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except (OSError, KeyError, RuntimeError):  # unwritable, or a user with no name or home
            continue
        return folder
    return None


def _user_cache() -> Path:
    return Path(os.environ.get("CARDLUCK_CACHE") or platformdirs.user_cache_path("cardluck"))


def _temporary_cache() -> Path:
    root = Path(tempfile.gettempdir()) / f"cardluck-{getpass.getuser()}"
    root.mkdir(mode=0o700, exist_ok=True)
    # The cache holds code that we run, so a folder that someone else made will not do.
    if hasattr(os, "getuid") and root.lstat().st_uid != os.getuid():
        raise PermissionError(root)
    return root
