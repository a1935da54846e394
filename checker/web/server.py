"""The page over HTTP. It reads no file after it has started, and stores nothing."""

import socket
from collections.abc import Iterable
from pathlib import PurePath
from threading import Lock
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress.server import create_server

from .answers import MOST_BYTES, BadRequest, answer
from .site import assets, policy, top_files

# Not `mimetypes`, which on Windows asks the registry, and may be told that scripts are plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain",
}
# A browser keeps six connections open. Windows can watch 512 at most, so idle ones are soon closed.
_MOST_CONNECTIONS = 500
_IDLE_SECONDS = 10


class Page:
    """A WSGI application."""

    def __init__(self) -> None:
        files = assets() | top_files()
        self.files = {f"/{name}": (PurePath(name).suffix, data) for name, data in files.items()}
        self.files["/"] = self.files["/index.html"]
        self.policy = policy() + "; frame-ancestors 'none'"
        self.answering = Lock()  # the engine's caches are not made for threads

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, suffix, body = self._respond(request)
        headers = {
            "Content-Type": _TYPES[suffix] + "; charset=utf-8" * (suffix != ".png"),
            "Content-Length": str(len(body)),
            "Content-Security-Policy": self.policy,
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
        }
        start(status, list(headers.items()))
        return [] if request["REQUEST_METHOD"] == "HEAD" else [body]

    def _respond(self, request: WSGIEnvironment) -> tuple[str, str, bytes]:
        method, path = request["REQUEST_METHOD"], request["PATH_INFO"]
        if method in ("GET", "HEAD") and path in self.files:
            return "200 OK", *self.files[path]
        if (method, path) != ("POST", "/answer"):
            return "404 Not Found", ".txt", b"not found\n"
        # Another site's form cannot send this type, so it cannot keep the server busy.
        if request.get("CONTENT_TYPE", "").partition(";")[0] != "application/json":
            return "415 Unsupported Media Type", ".txt", b"send application/json\n"
        asked = request["wsgi.input"].read().decode(errors="replace")
        try:
            with self.answering:
                return "200 OK", ".json", answer(asked).encode()
        except BadRequest as error:
            return "400 Bad Request", ".txt", f"{error}\n".encode()


def listen(host: str, port: int) -> Any:
    """Waitress refuses a longer request from its headers, and keeps a shorter one in memory."""
    # Waitress's own socket would share a port that is taken, on Windows.
    bound = socket.create_server((host, port))
    limit = MOST_BYTES + 1
    return create_server(
        Page(),
        sockets=[bound],
        max_request_body_size=limit,
        inbuf_overflow=2 * limit,
        connection_limit=_MOST_CONNECTIONS,
        channel_timeout=_IDLE_SECONDS,
        cleanup_interval=2,
        asyncore_use_poll=True,
        ident="gdylint",
    )
