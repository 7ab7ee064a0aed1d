"""The account of how a sheet was read."""

from collections.abc import Mapping, Sequence

from ... import words
from ...document import Block, Section, Table

_MOST_NAMED = 40
_MOST_NUMBERS = 12


def section(
    used: Mapping[str, str],
    left: Mapping[str, str],
    rows_left: Mapping[str, Sequence[int]],
    notes: Sequence[str],
) -> Section:
    sentences = [f"Columns used: {_by_reason(used)}."]
    sentences.append(f"Columns left: {_by_reason(left)}." if left else "No column was left.")
    rows = [f"row{'s' * (len(n) > 1)} {_numbers(n)} ({why})" for why, n in rows_left.items()]
    sentences.append(f"Rows left: {'; '.join(rows)}." if rows else "No row was left.")
    columns = [(name, "used", how) for name, how in used.items()]
    columns += [(name, "left", why) for name, why in left.items()]
    blocks: list[Block] = [Table("Each column.", ("Column", "Used?", "How or why"), columns)]
    if rows_left:
        listed = [(why, f"{len(n):,}", _numbers(n, 500)) for why, n in rows_left.items()]
        blocks.append(Table("The rows left.", ("Why", "How many", "Numbers in the file"), listed))
    return Section("How was the sheet read?", " ".join([*sentences, *notes]), blocks)


def _by_reason(columns: Mapping[str, str]) -> str:
    names: dict[str, list[str]] = {}
    for name, why in columns.items():
        names.setdefault(why, []).append(f"“{name[:60]}”")
    return "; ".join(f"{_some(named, _MOST_NAMED)} ({why})" for why, named in names.items())


def _numbers(numbers: Sequence[int], most: int = _MOST_NUMBERS) -> str:
    return _some([str(number) for number in numbers], most)


def _some(items: list[str], most: int) -> str:
    return words.listing(
        items if len(items) <= most else [*items[:most], f"{len(items) - most:,} more"]
    )
