"""stinger serve: the game on this computer only."""

import errno
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

import click

from stinger.builder.site_files import site_files
from stinger.builder.sources import Files
from stinger.engine.errors import StingerError

# Browsers keep saved games by port, so it is fixed, and one that little else uses.
PORT = 8752
SPARE_PORTS = 20  # Tried in order, so that the same one is likely to serve next time.

# Not left to mimetypes, which on Windows may call a script plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port to listen on, 0 for any. Otherwise the first that is free from {PORT} on. "
    "A browser keeps separate saved games for each port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address; do not open it.")
def serve(port: int | None, no_browser: bool) -> None:
    """Serve the game on this computer only, and print its address."""
    ports = range(PORT, PORT + 1 + SPARE_PORTS) if port is None else [port]
    server = first_free(site_files(), ports)
    if port is None and server.server_port != PORT:
        click.echo(
            f"Port {PORT} is in use, so this is port {server.server_port}. "
            "A browser keeps separate saved games for each port."
        )
    with server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        click.echo(f"Stinger is at {address} (Ctrl+C stops it)")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def first_free(files: Files, ports: Sequence[int]) -> "SiteServer":
    for port in ports:
        try:
            return SiteServer(files, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    raise StingerError(f"Port {ports[0]} is in use. Choose another with stinger serve --port.")


class SiteServer(ThreadingHTTPServer):
    """Serves from memory, so no address can lead to a file of this computer's."""

    request_queue_size = 128  # The page asks for all its files at once.
    allow_reuse_port = False

    def __init__(self, files: Files, port: int) -> None:
        # Elsewhere this only allows a quick restart. Windows would let two servers share the port.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), _Handler)
        self.files = files


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_HEAD(self) -> None:
        self.send_head()

    def do_GET(self) -> None:
        self.wfile.write(self.send_head())

    def send_head(self) -> bytes:
        """Sends the status and headers, and returns the body that belongs with them."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return content

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab closed in mid-download.
            super().handle()

    def log_message(self, *_: object, **__: object) -> None:
        """Requests are not worth a line each."""
