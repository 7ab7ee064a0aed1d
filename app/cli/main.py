"""The `cardluck` program. Commands import their jobs only when run, so that `--help` is quick."""

import atexit
import gc
import logging
import sys
from contextlib import suppress
from importlib import import_module
from itertools import chain
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from cardluck import __version__
from cardluck.cli import BAD_INPUT, INTERRUPTED
from cardluck.cli.interrupts import hearing_ctrl_c
from cardluck.cli.streams import OutputLost, guarded_streams
from cardluck.jobs.waits import telling_of_compiling
from cardluck.model.errors import InputError
from cardluck.reports.text import plain_lines

# Each is a module that defines `command`, in this package or in its folder `coach`.
COMMANDS = {
    "If you keep score": ("why", "worse", "scores", "handicap"),
    "If you play solitaire": ("play", "hint", "review", "pick", "solve"),
    "If you run experiments": ("studies", "new", "run", "report", "replay", "deals"),
}
_IN_COACH = ("play", "hint", "review", "pick")
_OBJECTS_BETWEEN_SWEEPS = 100_000


class _Grouped(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for heading, names in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(n.ljust(width), self.commands[n].short_help) for n in names])


app = typer.Typer(
    cls=_Grouped,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # rich would double the time that `--help` takes
)
for _name in chain(*COMMANDS.values()):
    _command = import_module(f"cardluck.cli.{'coach.' * (_name in _IN_COACH)}{_name}").command
    app.command(_name, short_help=_command.__doc__)(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"cardluck {__version__}")
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    """How much of a card game is skill, and how much is luck. Try: cardluck run quickstart"""


def main() -> None:
    # Most objects are made by imports and live to the end; to sweep them often only costs seconds.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    atexit.register(gc.freeze)
    # matplotlib warns of a read-only home folder, though it does well without one.
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    with guarded_streams():
        try:
            _run_command()
        except InputError as error:
            _tell(str(error))
            sys.exit(BAD_INPUT)
        except KeyboardInterrupt:
            _leave(INTERRUPTED)
        except OutputLost as lost:
            if lost.reader_has_left:  # as in `cardluck solve ... | head`
                _leave(0)
            _tell(f"cannot write to standard output: {lost}.")
            _leave(BAD_INPUT)


def _run_command() -> None:
    try:
        with hearing_ctrl_c(), telling_of_compiling():
            # On Windows, typer would take the * of a key or the [1] of a file's name for a pattern.
            app(prog_name="cardluck", windows_expand_args=False)
    except SystemExit as end:  # typer's way out, even of a success
        if end.code == INTERRUPTED:
            raise KeyboardInterrupt from None
        if not end.code:
            sys.stdout.flush()  # while a failure can still be told
        raise
    finally:
        with suppress(OutputLost):  # it must not take the place of an error, or of Ctrl-C
            sys.stdout.flush()


def _tell(message: str) -> None:
    print(f"cardluck: {plain_lines(message)}", file=sys.stderr)


def _leave(status: int) -> NoReturn:
    from cardluck.experiments.running.pools import exit_if_working

    exit_if_working(status)
    sys.exit(status)
