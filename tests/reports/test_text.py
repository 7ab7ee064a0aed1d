"""The commands that we print, as the shells of Windows read them."""

import re
import sys
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.reports.text import quote


def on_windows(argument):
    with patch.object(sys, "platform", "win32"):
        return quote(argument)


def through_cmd(line):
    """Fill in the variable `a`, and obey ^ and any other sign that stands outside quotes."""
    pieces = line.replace("%a%", "filled in").split('"')
    assert not re.search("[&|<>()]", "".join(pieces[::2]))
    pieces[::2] = [re.sub(r"\^(.)", r"\1", piece) for piece in pieces[::2]]
    return '"'.join(pieces)


def as_arguments(line):
    """Split a line by the rules of Microsoft's C library."""
    arguments, quoted = [""], False
    while line:
        if found := re.match(r'(\\*)"', line):
            pairs, escaped = divmod(len(found[1]), 2)
            doubled = not escaped and quoted and line[found.end() :].startswith('"')
            arguments[-1] += "\\" * pairs + '"' * (escaped or doubled)
            quoted ^= not (escaped or doubled)
            line = line[found.end() + doubled :]
        elif line[0] == " " and not quoted:
            arguments, line = [*arguments, ""], line[1:]
        else:
            arguments[-1], line = arguments[-1] + line[0], line[1:]
    return arguments


@given(st.lists(st.lists(st.sampled_from([*"aë \\\"'%^&|<(,;=#", "%a%"])).map("".join), min_size=1))
def test_cmd_hands_on_each_argument_as_it_was(arguments):
    assert as_arguments(through_cmd(" ".join(map(on_windows, arguments)))) == arguments


@pytest.mark.parametrize(
    ("argument", "typed"),
    [
        ("Zoë.csv", "Zoë.csv"),
        ("Bet=ignore", "Bet=ignore"),
        ("Ann's 100%.csv", '"Ann\'s 100%.csv"'),
        (r"runs\my table.yaml", r'"runs\my table.yaml"'),
        ("Ann,Bob", '"Ann,Bob"'),  # a list, to PowerShell
    ],
)
def test_an_everyday_argument_is_bare_or_in_plain_double_quotes(argument, typed):
    assert on_windows(argument) == typed
