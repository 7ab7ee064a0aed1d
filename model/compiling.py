"""Tell whoever wants to know that code is being compiled. Listening does not load the compiler."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

_listeners: list[Callable[[], None]] = []


@contextmanager
def on_compiling(notify: Callable[[], None]) -> Iterator[None]:
    """Within this context, call `notify` whenever code is compiled, here or in a worker.

    Only the outermost listener hears. Code that is loaded from the cache is no news.
    """
    _listeners.append(notify)
    try:
        yield
    finally:
        _listeners.remove(notify)


def announce() -> None:
    for notify in _listeners[:1]:
        notify()
