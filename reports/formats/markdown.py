"""A report as Markdown, in which users' text stays text."""

import re
from collections.abc import Callable, Iterator, Sequence

from ..document import Block, Cards, Code, Figure, Report, Table
from ..text import plain, plain_lines

_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"})
# An underscore inside a word is no markup; a bare address or e-mail would become a link.
_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<!\w)_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_LIST_MARK = re.compile(r"^(\d*)([-+=](?=\s|-|=|$)|(?<=\d)[.)](?=\s|$))")


def escape(text: str) -> str:
    """Return one line of Markdown that reads as `text`."""
    line = _MARKUP.sub(lambda found: "\\" + found.group(), " ".join(plain(text).split()))
    return _LIST_MARK.sub(r"\1\\\2", line.translate(_ENTITIES))


def page(report: Report, file_of: Callable[[Figure], str]) -> str:
    return "\n\n".join(_parts(report, file_of)) + "\n"


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Lay out cells that are Markdown already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _parts(report: Report, file_of: Callable[[Figure], str]) -> Iterator[str]:
    yield f"# {escape(report.title)}"
    if report.introduction:
        yield escape(report.introduction)
    yield "## The answers"
    for section in report.sections:
        yield f"**{escape(section.title)}** {escape(section.answer)}"
        yield from (f"> **Take care.** {escape(warning)}" for warning in section.warnings)
    yield escape(report.HOW_TO_READ)
    for section in (section for section in report.sections if section.blocks):
        yield f"## {escape(section.title)}"
        yield from (_block(block, file_of) for block in section.blocks)
    if report.methods:
        yield "## Method"
        yield from (f"**{escape(title)}** {escape(method)}" for title, method in report.methods)
    if report.assumptions:
        yield "## What the model assumes"
        yield "\n".join(f"- {escape(assumption)}" for assumption in report.assumptions)
    if report.reproduce:
        yield "## How to reproduce this"
        yield from (_block(block, file_of) for block in report.reproduce)


def _block(block: Block, file_of: Callable[[Figure], str]) -> str:
    match block:
        case Figure():
            caption = escape(block.caption)
            return f"![{caption}]({file_of(block)})\n\n*{caption}*"
        case Cards():
            moves = "\n".join(f"- {escape(mark.words)}" for mark in block.marks)
            return f"{_block(block.listed, file_of)}\n\n{moves}"
        case Code():
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
            return f"{fence}\n{plain_lines(block.text).rstrip()}\n{fence}"
        case Table():
            header, *rows = ([escape(cell) for cell in row] for row in (block.header, *block.rows))
            text = f"*{escape(block.caption)}*\n\n{table(header, rows)}"
            if block.folded:
                return f"<details><summary>Show the table</summary>\n\n{text}\n\n</details>"
            return text
    return escape(block)
