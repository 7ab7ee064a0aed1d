"""Keep machine code on disk. A file that is damaged, or cannot be written, only costs a compile."""

import contextlib
import pickle
import sys
import zlib
from pathlib import Path
from typing import Any

from numba.core.caching import IndexDataCacheFile, NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from ..compiling import announce
from .cache import cache_folder

_LONGEST_WAIT = 60
"""Seconds for another process to compile a function. After that it may have been suspended."""


class Store(NullCache):
    """What numba asks for a function's machine code, and gives it to once it is compiled."""

    def __init__(self, function: Any) -> None:
        self._function = function
        self.turn = contextlib.ExitStack()
        """Held from the moment that code is missed until it is compiled and saved."""

    def load_overload(self, signature: Any, target: Any) -> Any:
        files, key = self._files(), (signature, target.codegen().magic_tuple())
        if not (code := files and files.load(key)):
            announce()
            code = files and self._load_in_turn(files, key)
        if not code:
            return None
        rtsys.initialize(target)  # numba itself would load its whole compiler here
        return CompileResult._rebuild(target, *code)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        # Dynamic globals are addresses, which hold in this process alone.
        if (files := self._files()) and not compiled.library.has_dynamic_globals:
            with contextlib.suppress(OSError):
                files.save((signature, compiled.codegen.magic_tuple()), compiled._reduce())

    def _load_in_turn(self, files: "_Files", key: Any) -> Any:
        """Wait for any other process that is compiling this function, and look again."""
        from filelock import FileLock

        with contextlib.suppress(OSError, NotImplementedError):  # too long, or a disk with no locks
            self.turn.enter_context(FileLock(f"{files._index_path}.lock", _LONGEST_WAIT))
        return files.load(key)

    def _files(self) -> "_Files | None":
        function = self._function
        if function.__closure__:  # its name does not tell what it holds
            return None
        if not (folder := cache_folder(Path(function.__code__.co_filename))):
            return None
        module = function.__module__.removeprefix("cardluck.model.")
        name = f"{module}.{function.__name__}-{function.__code__.co_firstlineno}"
        return _Files(str(folder), f"{name}.{sys.implementation.cache_tag}", source_stamp=None)


class _Files(IndexDataCacheFile):
    """numba's files, with a checksum: damaged machine code would crash, or give wrong answers."""

    def load(self, key: Any) -> Any:
        with contextlib.suppress(Exception):  # damaged bytes can make pickle raise anything
            checksum, entry = super().load(key)
            if checksum == zlib.crc32(entry):
                stored_key, code = pickle.loads(entry)
                # Two processes that save at once can give one file to two signatures.
                return code if stored_key == key else None
        return None

    def save(self, key: Any, code: Any) -> None:
        entry = dumps((key, code))
        super().save(key, (zlib.crc32(entry), entry))

    def _load_index(self) -> Any:
        try:
            return super()._load_index()
        except Exception:
            return {}
