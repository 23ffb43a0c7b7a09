"""A Chromium that is only told where to go and asked for values.

Playwright copies every response and holds every worker as it starts, which a stopwatch would see.
"""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from websocket import WebSocket, create_connection

from e2e.chromium import QUIET, executable


class Tab:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    def send(self, method: str, **params: object) -> Any:
        """Calls a method of the DevTools protocol, skipping any events before its answer."""
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (message := json.loads(self._socket.recv())):
            pass
        return message["result"]

    def value_of(self, expression: str) -> Any:
        """Waits for it, if it is a promise."""
        options = {"awaitPromise": True, "returnByValue": True}
        return self.send("Runtime.evaluate", expression=expression, **options)["result"]["value"]


@contextmanager
def new_browser(profile: Path) -> Iterator[Tab]:
    port_file = profile / "DevToolsActivePort"
    port_file.unlink(missing_ok=True)
    flags = ["--headless", "--window-size=1440,900", "--remote-debugging-port=0", *QUIET]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    command = [executable(), *flags, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            while browser.poll() is None and not port_file.exists():
                time.sleep(0.1)
            time.sleep(2)  # The browser's own start is not the page's.
            with urlopen(f"http://127.0.0.1:{port_file.read_text().split()[0]}/json") as listing:
                page = next(target for target in json.load(listing) if target["type"] == "page")
            address = page["webSocketDebuggerUrl"]
            with closing(create_connection(address, timeout=120, suppress_origin=True)) as socket:
                tab = Tab(socket)
                yield tab
                tab.send("Browser.close")  # In good order, so that the profile is saved.
            browser.wait(timeout=30)
        finally:
            browser.kill()
