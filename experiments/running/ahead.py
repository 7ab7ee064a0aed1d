"""While a first use compiles what it needs first, idle cores compile what it will need later."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ...model.compiling import on_compiling
from .pools import Processes


@contextmanager
def compiling_ahead(
    calls: Sequence[Callable[[], None]], idle_cores: int, path: Sequence[str] | None = None
) -> Iterator[None]:
    """Have workers make these calls, if any code turns out to need compiling.

    Their work arrives through the cache. Nobody waits for their answers: what they fail at, or
    have not begun, is compiled by whoever needs it.
    """
    with Processes(idle_cores, path) as pool:

        def start() -> None:
            for call in calls if idle_cores else ():
                pool.submit(call)

        with on_compiling(start):
            yield
