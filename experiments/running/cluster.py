"""Play tasks on a dask.distributed cluster. Tasks and rows travel by network; no disk is shared."""

import hashlib
import inspect
import logging
import warnings
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError, Future
from functools import cache, partial
from pathlib import Path
from typing import Any

from ...model.errors import InputError
from ...model.games import find_game
from ..storage.manifest import package_versions
from .mismatches import SAME_EVERYWHERE, mismatch, scheduler_mismatch
from .pools import Pool, T, WorkerLost

_CONNECT_SECONDS = 10
_CLIENT_LOG = logging.getLogger("distributed.client")
_MODEL = Path(__file__).parents[2] / "model"


class Cluster(Pool):
    def __init__(self, address: str, games: Sequence[str], warn: Callable[[str], None]) -> None:
        self._address, self._warn = address, warn
        self._versions = {game: model_version(game) for game in games}
        self._futures: set[Any] = set()
        self._client = _connect(address)
        self._workers: set[str] | None = None
        self._mismatches: dict[str, str] = {}
        """Each way in which Dask or Python differs, with the first place where it did."""
        _CLIENT_LOG.addFilter(_silence)
        try:
            self._check_scheduler()
            self.capacity()
        except BaseException:
            self.close()
            raise

    def workers(self) -> int:
        return len(self._workers or ()) or 1

    def capacity(self) -> int:
        """Twice the workers, so that none waits for the network. Workers may come and go."""
        try:
            if self._client.status != "running":
                raise OSError
            workers = set(self._client.nthreads())
            if joined := workers - (self._workers or set()):
                self._check(sorted(joined))
        except OSError:
            raise self._lost() from None
        if not workers and workers != self._workers:
            cause = self._likely_cause() if self._workers else ""
            self._warn(f"the scheduler at {self._address} has no workers{cause}. Waiting for one.")
        self._workers = workers
        return 2 * len(workers) or 1

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        ours: Future[T] = Future()
        call = partial(function, *arguments)
        theirs = self._client.submit(call_checked, self._versions, call, pure=False)
        self._futures.add(theirs)  # Dask drops a task whose future nobody holds
        theirs.add_done_callback(lambda _: self._pass_on(theirs, ours))
        return ours

    def close(self) -> None:
        self._futures.clear()
        try:
            self._client.close(timeout=1)
        except (OSError, TimeoutError):
            self._warn(f"the scheduler at {self._address} did not answer our goodbye.")
        finally:
            _CLIENT_LOG.removeFilter(_silence)

    def _pass_on(self, theirs: Any, ours: Future[Any]) -> None:
        from distributed import KilledWorker

        try:
            ours.set_result(theirs.result())
        except (KilledWorker, CancelledError) as error:
            ours.set_exception(WorkerLost(type(error).__name__))
        except Exception as error:
            ours.set_exception(error)
        self._futures.discard(theirs)

    def _lost(self) -> InputError:
        again = "; the same command goes on from them."
        advice = f". {SAME_EVERYWHERE}" if self._mismatches else again
        return InputError(
            f"--scheduler {self._address}: the connection was lost{self._likely_cause()}. "
            f"The games stored so far are safe{advice}"
        )

    def _likely_cause(self) -> str:
        causes = "; and ".join(f"{who} {how}" for how, who in self._mismatches.items())
        return causes and f", probably because {causes}"

    def _compare_versions(self) -> None:
        """Releases that differ often work together, so this only warns."""
        found = self._client.get_versions()
        workers = {f"the worker {name}": theirs for name, theirs in found["workers"].items()}
        for who, theirs in ({"the scheduler": found["scheduler"]} | workers).items():
            if (how := mismatch(theirs)) and how not in self._mismatches:
                self._mismatches[how] = who
                self._warn(f"{who} {how}. That may not work.")

    def _check_scheduler(self) -> None:
        try:
            self._compare_versions()
            self._client.run_on_scheduler(package_versions)  # it unpacks our tasks too
        except (ImportError, AttributeError) as error:
            raise _not_installed(f"the scheduler at {self._address}", error) from None
        except OSError:
            raise self._lost() from None

    def _check(self, workers: list[str]) -> None:
        self._compare_versions()
        for game, ours in self._versions.items():
            answers = self._client.run(model_version, game, workers=workers, on_error="return")
            for worker, theirs in answers.items():
                if isinstance(theirs, OSError):  # it has died, and Dask will drop it
                    continue
                if isinstance(theirs, BaseException):
                    raise _not_installed(f"the worker {worker}", theirs)
                _require_same(f"the worker {worker}", theirs, ours)


def _silence(_: logging.LogRecord) -> bool:
    """Dask logs a traceback for faults that we name in a sentence."""
    return False


def _not_installed(who: str, error: BaseException) -> InputError:
    return InputError(
        f"{who} cannot load cardluck or the game ({error}). "
        "Install the same version for the scheduler and every worker."
    )


def _connect(address: str) -> Any:
    try:
        from distributed import Client
        from distributed.versions import VersionMismatchWarning
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install distributed") from None
    # Dask prints a table of versions each time it connects. We name them in a sentence.
    warnings.filterwarnings("ignore", category=VersionMismatchWarning)
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        # Another release may not even understand our greeting.
        if not isinstance(error, OSError) and (how := scheduler_mismatch(address)):
            raise InputError(
                f"--scheduler {address}: the scheduler {how}. {SAME_EVERYWHERE}"
            ) from None
        raise InputError(
            f"--scheduler {address}: no Dask scheduler answers there ({error}). "
            "An address looks like tcp://127.0.0.1:8786."
        ) from None


def call_checked(versions: Mapping[str, str], call: Callable[[], T]) -> T:
    """Check every task, since a worker that joins in mid-run may get one before we have seen it."""
    for game, version in versions.items():
        _require_same("a worker", model_version(game), version)
    return call()


def _require_same(worker: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise InputError(
            f"{worker} has another version of the model: {theirs}, where we have {ours}. "
            "Install the same version on every machine, and restart the workers."
        )


@cache
def model_version(name: str) -> str:
    """Describe the code that plays a game, down to a digest of its source."""
    game = find_game(name)
    digest = hashlib.sha256()
    for file in (*sorted(_MODEL.rglob("*.py")), Path(inspect.getfile(type(game)))):
        digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    cardluck = package_versions()["cardluck"]
    return f"{game.name} {game.version} in cardluck {cardluck} (source {digest.hexdigest()[:8]})"
