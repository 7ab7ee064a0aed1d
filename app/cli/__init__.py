"""The command line: one module a command, each a thin layer over a job."""

import sys
from collections.abc import Sequence

BAD_INPUT = 2
INTERRUPTED = 130


def print_json(result: object, warnings: Sequence[str] = ()) -> None:
    """Print a result as one JSON object, with its warnings on stderr so that a pipe stays clean."""
    from cardluck.reports.formats import summary
    from cardluck.reports.text import plain

    for warning in warnings:
        print(f"Warning: {plain(warning)}", file=sys.stderr)
    print(summary.to_json(result))
