"""Keep the games file, whose last line is the only one that is ever written again.

Before the end of the file is written over, its new text is safe in a second file. So whenever the
program or the power stops, one of the two is whole, and holds every move that was answered.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import platformdirs
from filelock import FileLock, Timeout

from cardluck.experiments.planning.text import read_bytes
from cardluck.model.errors import InputError
from cardluck.readers.games_file import (
    LARGEST,
    RULES,
    Line,
    Saved,
    read_saved,
    split_torn,
    summarise,
)

_ROOM_FOR_A_GAME = 2**18
_NOT_UTF_8 = "a games file is text in UTF-8, and this is not. The file is left as it is."


class NotSaved(InputError):
    """The file is as it was before."""


def default_path() -> Path:
    return platformdirs.user_data_path("cardluck", appauthor=False) / "games.jsonl"


def folder_beside(path: Path) -> Path:
    """It holds the lock, the copy of the last line, and the reviews."""
    real = Path(os.path.realpath(path))
    return real.with_name(f"{real.name}.d")


@contextmanager
def open_store(path: Path, address: str) -> Iterator["Store"]:
    """Hold the file against other servers, which are told this one's `address`."""
    folder = folder_beside(path)
    if not os.path.isdir(folder):  # so that a file of another kind gets no folder either
        _read(path)
    lock = FileLock(folder / "lock", timeout=0)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
        (folder / "address").write_text(address, encoding="utf-8")
        store = Store(path)
    except Timeout:
        raise InputError(
            f"{path}: another `cardluck play` is using this file{_other_address(folder)}. "
            "Play there, or choose another file with --games."
        ) from None
    except (OSError, NotSaved) as error:
        lock.release()
        cause = error.__cause__ if isinstance(error, NotSaved) else error
        raise InputError(
            f"{path}: cannot save games here: {getattr(cause, 'strerror', None) or cause}. "
            "Choose another file with --games."
        ) from None
    except BaseException:
        lock.release()
        raise
    try:
        yield store
    finally:
        lock.release()


def _other_address(folder: Path) -> str:
    with suppress(OSError, ValueError):
        return f", at {(folder / 'address').read_text(encoding='utf-8')[:40]}"
    return ""


def _read(path: Path) -> tuple[bytes, bytes, list[Saved]]:
    """Return the whole lines, a torn one after them, and the games."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{path}: this is no file. Give --games a file, such as games.jsonl.")
    data = read_bytes(path, LARGEST) if os.path.exists(path) else b""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise InputError(f"{path}: {_NOT_UTF_8}")
    whole, _ = split_torn(data.decode(errors="surrogateescape"))
    try:
        games = list(read_saved(whole, str(path)))
    except InputError as error:
        raise InputError(f"{error} The file is left as it is.") from None
    try:
        length = len(whole.encode())
    except UnicodeError:
        raise InputError(f"{path}: {_NOT_UTF_8}") from None
    return data[:length], data[length:], games


class Store:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, folder_beside(path)
        self.notices: list[str] = []
        whole, torn, self.games = _read(path)
        for file in (path, self._copy):
            file.open("ab").close()
        _sync_folder(self.folder.parent)
        _sync_folder(self.folder)
        self._start = whole.rstrip().rfind(b"\n") + 1
        self._end = whole[self._start :] + torn
        """The bytes from `_start`, where the last whole line begins."""
        if torn:
            self._mend(torn)

    @property
    def _copy(self) -> Path:
        return self.folder / "last"

    def replace_last(self, line: Line) -> None:
        self._write([line])

    def add(self, line: Line, before: Line | None) -> None:
        """Add a game, and in the same write bring the one `before` it up to date."""
        if self._start + len(self._end) + _ROOM_FOR_A_GAME > LARGEST:
            raise NotSaved(
                f"{self.path} is near its limit of {LARGEST >> 20} MB. Go on in another file, "
                "with --games."
            )
        self._write([*([before or self.games[-1]] if self.games else []), line])

    def _write(self, lines: Sequence[Line | Saved]) -> None:
        """Put these in the place of the last game."""
        kept, first = self.games[:-1], self.games[-1].line_number if self.games else 1
        games = [_as_saved(line, number) for number, line in enumerate(lines, first)]
        texts = [f"{game.text}\n".encode() for game in games]
        new = b"".join(texts)
        try:
            with self.path.open("r+b", buffering=0) as file:
                file.seek(self._start)
                if file.read(len(self._end) + 1) != self._end or not self._is_as_long(file):
                    raise NotSaved(
                        f"Not saved: another program has changed {self.path}. Start "
                        "`cardluck play` again to go on from the file as it is now."
                    )
                with self._copy.open("r+b", buffering=0) as copy:
                    _put(copy, 0, b"%d\n%s" % (len(kept), new))
                try:
                    _put(file, self._start, new)
                except OSError:
                    _put(file, self._start, self._end)
                    raise
        except OSError as error:
            raise NotSaved(
                f"Not saved, so nothing has changed. Cannot write {self.path}: "
                f"{error.strerror or error}. Put that right, and try again."
            ) from error
        self._start += len(new) - len(texts[-1])
        self._end, self.games = texts[-1], kept + games

    def _is_as_long(self, file: IO[bytes]) -> bool:
        return os.fstat(file.fileno()).st_size == self._start + len(self._end)

    def _mend(self, torn: bytes) -> None:
        aside, found = self.folder / "torn.txt", self._copied()
        with aside.open("ab", buffering=0) as file:
            _put(file, file.tell(), torn.rstrip() + b"\n")
        # The copy stays as it is until the file is whole.
        whole = self._end[: -len(torn)] + "".join(f"{game.text}\n" for game in found).encode()
        with self.path.open("r+b", buffering=0) as file:
            _put(file, self._start, whole)
        data, _, self.games = _read(self.path)
        self._start = data.rstrip().rfind(b"\n") + 1
        self._end = data[self._start :]
        outcome = "Its game was restored from a copy" if found else f"It was moved to {aside}"
        self.notices.append(f"The last line of {self.path} was cut short. {outcome}.")

    def _copied(self) -> list[Saved]:
        """The copy's games that come next after the file's whole lines."""
        with suppress(ValueError):
            before, _, text = self._copy.read_text(encoding="utf-8").partition("\n")
            if (whole := len(self.games) - int(before)) >= 0:
                return list(read_saved(text, ""))[whole:]
        return []


def _as_saved(line: Line | Saved, number: int) -> Saved:
    if isinstance(line, Saved):
        return line
    return summarise(line, line.text(), number, RULES[line.game].model_validate(line.rules))


def _put(file: IO[bytes], start: int, data: bytes) -> None:
    """End a file with `data` from `start`, durably. No old text is left behind it meanwhile."""
    size = file.seek(0, os.SEEK_END)
    file.seek(start)
    left = data.ljust(size - start)
    while left:
        left = left[file.write(left) :]
    file.truncate(start + len(data))
    os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make the names of new files durable too. Windows neither needs nor allows that."""
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # nor do some network drives
            os.fsync(handle)
        os.close(handle)
