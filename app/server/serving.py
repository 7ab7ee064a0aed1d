"""Start and stop the server, with its port, its file and its workers."""

import asyncio
import errno
import mimetypes
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from cardluck.jobs.play.store import open_store
from cardluck.jobs.play.views import game_named
from cardluck.model.errors import InputError
from cardluck.reports import pages
from cardluck.server.api import Api
from cardluck.server.guards import HOST, OwnPageOnly, refuse
from cardluck.server.refusals import Refusal
from cardluck.server.session import Session
from cardluck.server.workers import Workers

USUAL_PORT = 8052
"""The same each time, so that an open tab finds a server that was started again."""
_LAST_PORT = 65_535
_PAGES = Path(pages.__file__).parent
_HEARTBEAT = 0.25


@dataclass(frozen=True)
class Server:
    address: str
    session: Session
    _thread: threading.Thread

    def wait(self) -> None:
        """In short naps: on Windows, Ctrl-C cannot break into a wait."""
        while self._thread.is_alive():
            threading.Event().wait(_HEARTBEAT)


@contextmanager
def serving(
    path: Path, game: str | None = None, port: int | None = None, random: Random | None = None
) -> Iterator[Server]:
    """Serve from a thread, which leaves Ctrl-C and any event loop of a notebook to the caller."""
    game = None if game is None else game_named(game)
    with _listening(port) as listener:
        port = listener.getsockname()[1]
        address = f"http://{HOST}:{port}/"
        with open_store(path, address) as store:
            session = Session(store, workers := Workers())
            api = Api(session, workers, game, random or SystemRandom())
            config = uvicorn.Config(
                OwnPageOnly(_application(api), port),
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=2,
            )
            server, stop = uvicorn.Server(config), threading.Event()
            work = _serve(server, listener, api, workers, stop)
            thread = threading.Thread(target=asyncio.run, args=(work,), daemon=True)
            thread.start()
            try:
                yield Server(address, session, thread)
            finally:
                stop.set()
                thread.join()


async def _serve(
    server: uvicorn.Server,
    listener: socket.socket,
    api: Api,
    workers: Workers,
    stop: threading.Event,
) -> None:
    """The workers end first, so that no request is left waiting for one."""
    running = asyncio.ensure_future(server.serve([listener]))
    try:
        api.start()
        while not (stop.is_set() or running.done()):
            await asyncio.wait([running], timeout=_HEARTBEAT)
    finally:
        workers.close()
        server.should_exit = True
        await running


def _application(api: Api) -> Starlette:
    async def index(_: Request) -> Response:
        return FileResponse(_PAGES / "play" / "index.html")

    # Windows lets any program say what a .js file is, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    folders = [
        Mount(f"/{name}", StaticFiles(directory=_PAGES / name, check_dir=False))
        for name in ("play", "table")
    ]
    refused = (Refusal, InputError, HTTPException, ClientDisconnect, Exception)
    return Starlette(
        routes=[Route("/", index), *api.routes(), *folders],
        exception_handlers=dict.fromkeys(refused, refuse),
    )


def _listening(port: int | None) -> socket.socket:
    if port is None:
        with suppress(InputError):
            return _listening(USUAL_PORT)
        return _listening(0)
    if type(port) is not int or not 0 <= port <= _LAST_PORT:
        raise InputError(f"--port must be a whole number from 0 to {_LAST_PORT}, not {port!r}.")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = "is in use" if in_use else f"cannot be used ({error.strerror})"
        raise InputError(
            f"port {port} {cause}. Choose another with --port, or leave that out."
        ) from None
    # Or an answer's body would wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
