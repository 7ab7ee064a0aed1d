"""Long loops say how far they are, to whoever is listening."""

from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
Listener = Callable[[str, int, int], None]
"""Takes what is being done, and how many of how many items are done: from none to all."""

LISTENER: ContextVar[Listener | None] = ContextVar("listener", default=None)


def tracked(items: Collection[Item], doing: str) -> Iterator[Item]:
    """Yield the items. `doing` is such as `checking the stored games`."""
    listener = LISTENER.get() or (lambda *_: None)
    try:
        for done, item in enumerate(items):
            listener(doing, done, len(items))
            yield item
    finally:
        listener(doing, len(items), len(items))
