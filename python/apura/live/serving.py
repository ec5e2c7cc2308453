"""A small HTTP server in a background thread."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import md5
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from sys import exception
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from apura.errors import ApuraError

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Reply:
    body: bytes = b""
    content_type: str = "application/json"
    status: int = HTTPStatus.OK
    headers: Mapping[str, str] = field(default_factory=dict)


class _Server(ThreadingHTTPServer):
    respond: Callable[[str], Reply]
    request_queue_size = 64
    is_closed = False

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._answer(with_body=True)

    def do_HEAD(self) -> None:
        self._answer(with_body=False)

    def do_OPTIONS(self) -> None:
        self._answer(with_body=False, is_preflight=True)

    def _answer(self, with_body: bool, is_preflight: bool = False) -> None:
        # A browser's open connection outlives the server, and must not stay with its old page.
        if self.server.is_closed:
            self.close_connection = True
            return
        reply = self.server.respond(urlsplit(self.path).path)
        reply = replace(reply, body=b"") if is_preflight else reply
        etag = f'"{md5(reply.body, usedforsecurity=False).hexdigest()}"'
        is_known = reply.status == HTTPStatus.OK and self.headers["If-None-Match"] == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else reply.status)
        headers = {"ETag": etag, "Cache-Control": "no-cache", **reply.headers}
        if not is_known:
            headers |= {"Content-Type": reply.content_type, "Content-Length": str(len(reply.body))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body if with_body and not is_known else b"")

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: they would bury the terminal view."""


@contextmanager
def serving(respond: Callable[[str], Reply], port: int = 0, host: str = LOOPBACK) -> Iterator[str]:
    """Answer each GET with `respond(path)`, and yield the address. Port 0 is any free one."""
    try:
        server = _Server((host, port), _Handler)
    except OSError as error:
        raise ApuraError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another with --port."
        ) from error
    server.respond = respond
    Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield f"http://{host}:{server.server_port}"
    finally:
        server.is_closed = True
        server.shutdown()
        server.server_close()
