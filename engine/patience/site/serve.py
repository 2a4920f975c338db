"""A local server that answers as GitHub Pages does: gzip, any origin, and a slash after a folder."""

import errno
import gzip
import mimetypes
import sys
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

from .build import site
from .cache import digest

USUAL_PORT = 8000

_types = mimetypes.MimeTypes()  # Python's own table: the system's is sometimes wrong about scripts
_types.add_type("application/manifest+json", ".webmanifest")
_types.encodings_map[".zst"] = "zstd"
_gzipped = lru_cache(128)(lambda content: gzip.compress(content, 6, mtime=0))


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, files: Mapping[str, bytes], port: int = 0, max_age: int = 0) -> None:
        super().__init__(("127.0.0.1", port), SiteHandler)
        self.files, self.max_age = files, max_age

    @property
    def address(self) -> str:
        return f"http://localhost:{self.server_port}/"

    def deliver(self, handler: BaseHTTPRequestHandler, path: str, body: bytes) -> None:
        handler.wfile.write(body)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may leave in mid-download
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        url, files = urlsplit(self.path), self.server.files
        path = url.path[1:] + ("index.html" if url.path.endswith("/") else "")
        if f"{path}/index.html" in files:
            location = url._replace(path=f"{url.path}/").geturl()
            return self._answer(HTTPStatus.MOVED_PERMANENTLY, path, b"", {"Location": location})
        if path not in files:
            page = next((files[name] for name in files if name.endswith("404.html")), b"Not found")
            return self._answer(HTTPStatus.NOT_FOUND, path, page, {"Content-Type": "text/html"})
        body = files[path]
        kind, packed = _types.guess_type(path)
        headers = {"Cache-Control": f"max-age={self.server.max_age}", "ETag": f'"{digest(body)}"'}
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self._answer(HTTPStatus.NOT_MODIFIED, path, b"", headers)
        headers["Content-Type"] = kind if kind and not packed else "application/octet-stream"
        if not packed and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        return self._answer(HTTPStatus.OK, path, body, headers)

    do_HEAD = do_GET

    def _answer(self, status: HTTPStatus, path: str, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        if status != HTTPStatus.NOT_MODIFIED:
            headers["Content-Length"] = str(len(body))
        for name, value in {**headers, "Access-Control-Allow-Origin": "*"}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.server.deliver(self, path, body)

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(port: int | None, feedback: str = "", address: str = "", name: str = "") -> None:
    files = site(feedback, address, name)
    # Saved games belong to an address, so keep to the usual port where it is free.
    for choice in range(USUAL_PORT, USUAL_PORT + 20) if port is None else [port]:
        try:
            server = SiteServer(files, choice)
            break
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    else:
        raise OSError(f"Port {choice} is in use. Choose another with --port.")
    with server:
        print(f"Play at {server.address}\nPress Ctrl+C to stop.", flush=True)
        server.serve_forever()
