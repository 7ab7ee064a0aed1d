"""Keep the games file, whose last line is the only one that is ever written again.

Before the end of the file is written over, its new text is safe in a second file. So whenever the
program or the power stops, one of the two is whole, and holds every move that was answered.
"""

import os
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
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
_UNDER_WAY, _DONE = b"w", b"d"
"""The copy's first byte says how far the write to the games file has come."""
_COMPARED = 2**12
"""The copy's checksum takes in so many bytes before its place, so it fits no other file."""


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
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{path}: this is no file. Give --games a file, such as games.jsonl.")
    folder = folder_beside(path)
    with ExitStack() as held:
        try:
            if os.path.exists(path) and not os.path.isdir(folder):  # a refused file gets no folder
                _games_in(_without_torn(_read(path)), path)
                path.open("ab").close()
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / "lock", timeout=0))
            (folder / "address").write_text(address, encoding="utf-8")
            store = Store(path)
        except Timeout:
            raise InputError(
                f"{path}: another `cardluck play` is using this file{_other_address(folder)}. "
                "Play there, or choose another file with --games."
            ) from None
        except (OSError, NotImplementedError) as error:  # the latter where files cannot be locked
            raise InputError(
                f"{path}: cannot save games here: {getattr(error, 'strerror', None) or error}. "
                "Choose another file with --games."
            ) from None
        yield store


def _other_address(folder: Path) -> str:
    with suppress(OSError, ValueError):
        return f", at {(folder / 'address').read_text(encoding='utf-8')[:40]}"
    return ""


class Store:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, folder_beside(path)
        self._copy = self.folder / "last"
        self.notices: list[str] = []
        found = _read(path)
        start, new = self._copied(found) or (len(_without_torn(found)), b"")
        data = found[:start] + new
        self.games = _games_in(data, path)
        for file in (path, self._copy):
            file.open("ab").close()
        _sync_folder(self.folder.parent)
        _sync_folder(self.folder)
        if data != found:
            self._mend(start, found[start:], new)
        self._mark(_DONE)
        self._start = data.rstrip().rfind(b"\n") + 1
        self._end = data[self._start :]
        """The bytes from `_start`, where the last line begins."""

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
        first = self.games[-1].line_number if self.games else 1
        games = [_as_saved(line, number) for number, line in enumerate(lines, first)]
        texts = [f"{game.text}\n".encode() for game in games]
        try:
            with self.path.open("r+b", buffering=0) as file:
                self._write_over(file, b"".join(texts))
        except OSError as error:
            raise NotSaved(
                f"Not saved, so nothing has changed. Cannot write {self.path}: "
                f"{error.strerror or error}. Put that right, and try again."
            ) from None
        self._start += sum(map(len, texts[:-1]))
        self._end, self.games[-1:] = texts[-1], games

    def _write_over(self, file: IO[bytes], new: bytes) -> None:
        file.seek(first := max(self._start - _COMPARED, 0))
        before = file.read(self._start - first)
        if file.read(len(self._end) + 1) != self._end:
            raise NotSaved(
                f"Not saved: another program has changed {self.path}. Start `cardluck play` "
                "again to go on from the file as it is now."
            )
        self.folder.mkdir(exist_ok=True)
        longest, checksum = max(len(self._end), len(new)), zlib.crc32(before + new)
        heading = b"%s %d %d %d\n" % (_UNDER_WAY, self._start, longest, checksum)
        with self._copy.open("r+b" if self._copy.exists() else "wb", buffering=0) as copy:
            try:
                _put(copy, 0, heading + new)
                try:
                    _put(file, self._start, new)
                except OSError:
                    _put(file, self._start, self._end)
                    raise
            except OSError:
                file.seek(self._start)
                if file.read() == self._end:  # or else the copy must mend it
                    copy.truncate(0)
                raise
        self._mark(_DONE)

    def _mark(self, stage: bytes) -> None:
        """If this is lost, the next start only finds that there is nothing to mend."""
        with suppress(OSError), self._copy.open("r+b", buffering=0) as copy:
            copy.write(stage)

    def _copied(self, data: bytes) -> tuple[int, bytes] | None:
        """Return the copy's place and text, if a write broke off or the last line is cut short.

        Any other difference is the owner's doing, who may well delete a game or add some.
        """
        try:
            heading, _, new = self._copy.read_bytes().partition(b"\n")
            stage, *numbers = heading.split()
            start, longest, checksum = map(int, numbers)
        except (OSError, ValueError):
            return None
        if zlib.crc32(data[max(start - _COMPARED, 0) : start] + new) != checksum:
            return None
        broke_off = stage == _UNDER_WAY and len(data) <= start + longest
        cut_short = new.startswith(data[start:].rstrip()) and _without_torn(data) != data
        return (start, new) if broke_off or cut_short else None

    def _mend(self, start: int, old: bytes, new: bytes) -> None:
        """Whatever is written over is kept in a file beside."""
        aside = self.folder / "torn.txt"
        with aside.open("ab", buffering=0) as file:
            _put(file, file.tell(), old.rstrip() + b"\n")
        with self.path.open("r+b", buffering=0) as file:
            _put(file, start, new)
        outcome = "Its game was restored from a copy" if new else f"It was moved to {aside}"
        self.notices.append(f"The last line of {self.path} was not written in full. {outcome}.")


def _read(path: Path) -> bytes:
    return read_bytes(path, LARGEST) if os.path.exists(path) else b""


def _without_torn(data: bytes) -> bytes:
    whole, _ = split_torn(data.decode(errors="surrogateescape"))
    return whole.encode(errors="surrogateescape")


def _games_in(data: bytes, path: Path) -> list[Saved]:
    try:
        return list(read_saved(data.decode(), str(path)))
    except UnicodeError:
        raise InputError(f"{path}: {_NOT_UTF_8}") from None
    except InputError as error:
        raise InputError(f"{error} The file is left as it is.") from None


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
