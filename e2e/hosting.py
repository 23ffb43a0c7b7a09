"""Builds the site from the working tree, and serves it as a static host would."""

import functools
import gzip
import hashlib
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Self

from stinger.builder.languages import Language
from stinger.builder.site_files import site_files
from stinger.builder.sources import ROOT
from stinger.cli.serve import TYPES
from stinger.cli.site import write_site

CONTACT = "https://example.org/stinger/issues"

# GitHub Pages compresses text and WebAssembly. It has no type for .py, so that is counted in full.
COMPRESSED = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm"}


def build(folder: Path, languages: Sequence[Language] = ()) -> Path:
    subprocess.run(["node", ROOT / "tools" / "vendor.js"], check=True)
    write_site(folder, site_files(CONTACT, languages))
    return folder


@functools.cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=5)


class Host(ThreadingHTTPServer):
    """Serves a folder at `url`, inside a `with` block or until `stop()`.

    It lets the browser's HTTP cache keep nothing, so that cannot pass for playing offline. With
    `like_pages` it compresses files and lets them be kept for ten minutes, as GitHub Pages does.
    """

    request_queue_size = 128

    def __init__(self, folder: Path, path: str = "/games/stinger/", like_pages: bool = False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder  # Set it to publish another release.
        self.path = path
        self.like_pages = like_pages
        self.url = f"http://127.0.0.1:{self.server_port}{path}"
        self.sent: list[tuple[str, int]] = []  # Each response's file, and its body's size.
        self.faults: dict[str, Callable[[Handler], None]] = {}  # By the ending of a file's name.

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def prefix(self, ending: str, script: str) -> None:
        """Runs a script ahead of one of the site's, as a stand-in for another browser."""
        (path,) = self.folder.rglob(ending)
        content = script.encode() + path.read_bytes()
        self.faults[ending] = lambda request: request.send_file(ending, content)

    def hold_back(self, ending: str) -> threading.Event:
        """A file does not arrive until the event is set."""
        go_on = threading.Event()

        def send_later(request: "Handler") -> None:
            go_on.wait(300)
            name = request.path.removeprefix(self.path).partition("?")[0]
            request.send_file(name, (self.folder / name).read_bytes())

        self.faults[ending] = send_later
        return go_on

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    server: Host
    disable_nagle_algorithm = True

    def setup(self) -> None:
        # Otherwise each connection closes after one file, so that a stopped server is truly gone.
        if self.server.like_pages:
            self.protocol_version = "HTTP/1.1"
        super().setup()

    def do_GET(self) -> None:
        host, path = self.server, self.path.partition("?")[0]
        name = path.removeprefix(host.path) or "index.html"
        for ending, fault in list(host.faults.items()):
            if name.endswith(ending):
                return fault(self)
        if not path.startswith(host.path) or ".." in name or not (host.folder / name).is_file():
            return self.send_error(404)
        return self.send_file(name, (host.folder / name).read_bytes())

    def send_file(self, name: str, content: bytes) -> None:
        suffix = PurePosixPath(name).suffix
        kind = TYPES.get(".js" if suffix == ".mjs" else suffix, "application/octet-stream")
        status, headers = 200, {"Content-Type": kind, "Cache-Control": "no-store"}
        if self.server.like_pages:
            tag = f'"{hashlib.sha256(content).hexdigest()}"'
            headers |= {"Cache-Control": "max-age=600", "ETag": tag}
            if self.headers["If-None-Match"] == tag:
                status, content = 304, b""
            elif suffix in COMPRESSED:
                content, headers["Content-Encoding"] = compressed(content), "gzip"
        self.server.sent.append((name, len(content)))
        self.send_response(status)
        for header, value in {**headers, "Content-Length": str(len(content))}.items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object, **__: object) -> None:
        """`Host.sent` is the log."""
