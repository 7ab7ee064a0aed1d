"""Tell whoever wants to know that code is being compiled. Listening does not load the compiler."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_listeners: dict[Callable[[], None], threading.Lock] = {}
"""Each with a lock that the first news takes, since each worker's comes in a thread of its own."""


@contextmanager
def on_compiling(notify: Callable[[], None]) -> Iterator[None]:
    """Within this context, call `notify` the first time that code is compiled, here or in a worker.

    Code that is loaded from the cache is no news. If `notify` listens already, nothing changes.
    """
    if notify in _listeners:
        yield
        return
    _listeners[notify] = threading.Lock()
    try:
        yield
    finally:
        del _listeners[notify]


def announce() -> None:
    for notify, first in list(_listeners.items()):
        if first.acquire(blocking=False):
            notify()
