"""Let a long call say how far it is, wherever it runs."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

COMPILING, PROGRESS, ANSWER = "compiling", "progress", "answer"
"""What a worker sends its parent: any news, and last the answer."""

_listener: ContextVar[Callable[[float], None]] = ContextVar("listener", default=lambda _: None)


def tell_progress(done: float) -> None:
    """Say how much of the present call's work is done, in its own unit."""
    _listener.get()(done)


def listening(listener: Callable[[float], None], call: Callable[[], T]) -> T:
    """Make a call, and pass on what it tells."""
    before = _listener.set(listener)
    try:
        return call()
    finally:
        _listener.reset(before)
