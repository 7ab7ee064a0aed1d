"""Keep reviews beside the games file. Any can be made again, so a failure here stops nothing."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from cardluck import __version__

_TABLE = "CREATE TABLE IF NOT EXISTS reviews (digest TEXT PRIMARY KEY, version, errors, told)"


class Reviews:
    """A game is known by the digest of its line."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "reviews.sqlite"

    def errors(self) -> dict[str, float]:
        return dict(self._ask("SELECT digest, errors FROM reviews"))

    def told(self, digest: str) -> dict[str, Any] | None:
        """Another release may have other words and keys."""
        query = "SELECT told FROM reviews WHERE digest = ? AND version = ?"
        return next((json.loads(told) for [told] in self._ask(query, digest, __version__)), None)

    def keep(self, digest: str, told: dict[str, Any]) -> None:
        row = digest, __version__, told["errors"], json.dumps(told)
        self._ask("REPLACE INTO reviews VALUES (?, ?, ?, ?)", *row)

    def _ask(self, query: str, *values: object) -> list[Any]:
        try:
            with closing(sqlite3.connect(self._path, isolation_level=None)) as database:
                database.execute(_TABLE)
                return database.execute(query, values).fetchall()
        except sqlite3.OperationalError:  # a full disk, or a folder that has become read-only
            return []
        except sqlite3.DatabaseError:  # a damaged file
            with suppress(OSError):
                self._path.unlink()
            return []
