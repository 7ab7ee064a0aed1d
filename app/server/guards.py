"""Answer only this computer's own page, and put every refusal in a plain sentence."""

import json
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardluck.jobs.play.lines import Illegal
from cardluck.jobs.play.store import NotSaved
from cardluck.model.errors import InputError
from cardluck.server.refusals import Refusal

HOST = "127.0.0.1"
_HTTP = 80
_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}
_NOT_ROUTED = {404: "There is no such page.", 405: "This address does not take that method."}


def as_json(body: Any, status: int = 200) -> Response:
    """In ASCII, since a message may quote text that UTF-8 cannot hold."""
    return Response(json.dumps(body, allow_nan=False), status, media_type="application/json")


class OwnPageOnly:
    """Another site can send a browser to this port, or point a name of its own at 127.0.0.1."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._address = app, f"http://{HOST}:{port}/"
        ports = [f":{port}", *[""] * (port == _HTTP)]
        self._hosts = {name + spelt for name in (HOST, "localhost") for spelt in ports}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and not self._is_own(Headers(scope=scope), scope["path"]):
            app = as_json({"error": f"Only the page at {self._address} may ask this."}, 403)
        await app(scope, receive, with_headers)

    def _is_own(self, headers: Headers, path: str) -> bool:
        """A link from elsewhere may open the page, but nothing more."""
        host = headers.get("host", "").lower()
        from_here = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        same_origin = all(origin == f"http://{host}" for origin in headers.getlist("origin"))
        return host in self._hosts and same_origin and (from_here or path == "/")


async def refuse(_: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return as_json(error.body, error.status)
        case HTTPException():
            told = _NOT_ROUTED.get(error.status_code, error.detail)
            return as_json({"error": told}, error.status_code)
        case InputError():
            status = {Illegal: 422, NotSaved: 507}.get(type(error), 400)
            return as_json({"error": str(error)}, status)
    return as_json({"error": "This is a bug in cardluck, and its terminal has the details."}, 500)
