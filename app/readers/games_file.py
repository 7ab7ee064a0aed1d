"""The games file of `cardluck play`: a line of JSON for each game. `docs/games-file.md` has it.

What users have stored must open in every later release.
"""

import hashlib
import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from cardluck.model.errors import InputError
from cardluck.model.freecell.settings import FreeCellRules
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.settings import Settings
from cardluck.reports.text import plain

FORMAT = "cardluck-games"
VERSION = 1
LARGEST = 128 * 2**20
RULES: Mapping[str, type[Settings]] = {
    "klondike": KlondikeRules,
    "freecell": FreeCellRules,
    "gaps": GapsRules,
}
"""The solitaires themselves would have to wait for numba."""

Status: TypeAlias = Literal["playing", "won", "lost", "given_up"]
Help: TypeAlias = Literal["hint", "undo", "retry"]
Kind: TypeAlias = Literal["random", "winnable", "microsoft", "pasted"]
Group: TypeAlias = Literal["random", "chosen", "helped"]
"""Games are counted together only within one of these."""

_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_OPENING = f'{{"format":"{FORMAT}"'
_NEAR_THE_START = 2**18


class Source(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow")

    kind: Kind
    difficulty: str | None = None
    number: int | None = None
    filled: int | None = None
    """How many `??` of a pasted position were dealt at random."""


class Line(BaseModel):
    """Only its keys are checked here. Its cards and moves are for `deals/games.py`."""

    model_config = ConfigDict(frozen=True, extra="allow")

    format: str = FORMAT
    version: int = VERSION
    id: int
    game: Literal["klondike", "freecell", "gaps"]
    rules: dict[str, Any]
    source: Source
    started: AwareDatetime
    ended: AwareDatetime | None = None
    status: Status
    helped: list[Help]
    retry_of: int | None = None
    revision: Annotated[int, Field(ge=0)] = 0
    deal: dict[str, Any]
    redeals: str | None = None
    redealt: list[Any] | None = None
    joined: list[int] | None = None
    """The numbers, from 1, of the moves that were made in one with the move before."""
    moves: list[str]

    def text(self) -> str:
        return self.model_dump_json(exclude_none=True)


class Saved(NamedTuple):
    """What a record needs of a line. Thousands of these take little room beside their text."""

    text: str
    line_number: int
    id: int
    game: str
    rules: Settings
    source: Source
    started: str
    status: Status
    helped: tuple[Help, ...]
    moves: int
    layout: str
    """The same for all games on one deal, however that is spelt."""
    digest: str

    @property
    def line(self) -> Line:
        return Line.model_validate_json(self.text)

    @property
    def day(self) -> str:
        """Where the game was played."""
        return self.started.partition("T")[0]

    @property
    def kind(self) -> Group:
        return "helped" if self.helped else self.began_as

    @property
    def began_as(self) -> Group:
        """The kind before any hint or undo."""
        if "retry" in self.helped:
            return "helped"
        return "random" if self.source.kind == "random" else "chosen"


def is_games_file(text: str) -> bool:
    return bool(_MARK.search(text, 0, _NEAR_THE_START))


def lies_at(path: Path) -> bool:
    """Look at the start of a file, but not of a pipe, which can be read only once."""
    if not os.path.isfile(path):
        return False
    with suppress(OSError), path.open("rb") as file:
        return is_games_file(file.read(_NEAR_THE_START).decode(errors="replace"))
    return False


def split_torn(text: str) -> tuple[str, str]:
    """Return the whole lines, and a last one whose writing was cut short, if there is one.

    A line that was spoilt in another way counts as whole, so that it is refused and left alone.
    """
    start = text.rstrip().rfind("\n") + 1
    whole, last = text[:start], text[start:].strip()
    begun = last.rstrip("\0")  # which a power cut can leave
    is_open = begun.count("{") > begun.count("}") or not begun
    if not last or not is_open or len(_MARK.findall(last)) > 1 or _is_object(last):
        return text, ""
    follows = _is_object(whole.rstrip().rpartition("\n")[2]) and is_games_file(whole)
    return (whole, text[start:]) if follows or last.startswith(_OPENING) else (text, "")


def torn_line(whole: str) -> tuple[int, str]:
    """Return the number of the line that is cut short after `whole`, and a warning of it."""
    number = whole.count("\n") + 1
    return number, f"Line {number} is cut short, and was left out. `cardluck play` mends it."


def without_torn(text: str, source: str) -> str:
    whole, torn = split_torn(text) if is_games_file(text) else (text, "")
    if torn:
        warn(f"{source}: {torn_line(whole)[1]}")
    return whole


def warn(text: str) -> None:
    print(f"Warning: {plain(text)}", file=sys.stderr)


def _is_object(line: str) -> bool:
    try:
        return isinstance(json.loads(line.removeprefix("\ufeff")), dict)
    except (ValueError, RecursionError):
        return False


def read_saved(text: str, source: str) -> Iterator[Saved]:
    """Check every line."""
    known: dict[str, Settings] = {}
    sources: dict[str, Source] = {}  # shared, which makes many games quick to send to a worker
    for number, spelt in enumerate(text.removeprefix("\ufeff").split("\n"), 1):
        if spelt := spelt.strip():
            place = f"{source}, line {number}"
            line = check_line(content := _parsed(spelt, place), place)
            if (key := f"{line.game} {line.rules}") not in known:
                known[key] = _rules_of(line, place)
            source_of = sources.setdefault(repr(content["source"]), line.source)
            yield summarise(line, spelt, number, known[key])._replace(source=source_of)


def _parsed(spelt: str, place: str) -> Any:
    try:
        return json.loads(spelt)
    except json.JSONDecodeError as error:
        if not is_games_file(spelt):
            return None
        raise InputError(f"{place}: not valid JSON. {error.msg}: column {error.colno}.") from None
    except (ValueError, RecursionError):
        return None


def check_line(content: Any, place: str) -> Line:
    if not isinstance(content, Mapping) or content.get("format") != FORMAT:
        raise InputError(
            f"{place}: this is no game of `cardluck play`, which is one whole line of JSON with "
            f'"format": "{FORMAT}".'
        )
    if type(version := content.get("version")) is not int or version < VERSION:
        raise InputError(f"{place}: 'version' must be a whole number, such as {VERSION}.")
    if version > VERSION:
        raise InputError(
            f"{place}: the game is in version {version!s:.20} of the games file, and this cardluck "
            f"knows only version {VERSION}. Upgrade cardluck."
        )
    try:
        return Line.model_validate(content)
    except ValidationError as error:
        raise _refusal(error, place) from None


def _rules_of(line: Line, place: str) -> Settings:
    try:
        return RULES[line.game].model_validate(line.rules)
    except ValidationError as error:
        raise _refusal(error, f"{place}: rules") from None


def _refusal(error: ValidationError, place: str) -> InputError:
    first = error.errors()[0]
    key = ".".join(map(str, first["loc"]))[:60]
    if first["type"] == "missing":
        return InputError(f"{place}: the key {key!r} is missing.")
    return InputError(f"{place}: {key!r}: {first['msg'][:200].rstrip('.')}.")


def summarise(line: Line, text: str, line_number: int, rules: Settings) -> Saved:
    return Saved(
        text,
        line_number,
        line.id,
        line.game,
        rules,
        line.source,
        line.started.isoformat(),
        line.status,
        tuple(line.helped),
        len(line.moves),
        layout_of(line.game, line.deal),
        _digest(text),
    )


def layout_of(game: str, deal: Mapping[str, Any]) -> str:
    piles = str(deal.get("tableau") or deal.get("rows"))
    return _digest(game + piles.replace("<", "").replace(">", ""))


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


def unusual(rules: Settings) -> dict[str, Any]:
    return rules.model_dump(mode="json", exclude_defaults=True)
