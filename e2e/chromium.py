"""Finds the Chromium that tests and benchmarks drive. Run as a script, installs one if need be."""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-gpu",  # Where there is none, imitating one is slower than doing without.
]


def installed(names: tuple[str, ...] = NAMES) -> str | None:
    """The browser named by STINGER_CHROMIUM, or one on the PATH. None means Playwright's own."""
    return os.environ.get("STINGER_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_options() -> dict[str, Any]:
    return {"executable_path": installed(), "args": QUIET}


def light_launch_options() -> dict[str, Any]:
    """For tests, nearly all of which start Python anew and none of which measures speed."""
    # The shell draws no browser around the page. Optimising WebAssembly costs more than it saves
    # in a page that lives for seconds.
    shell = installed((SHELL, *NAMES))
    return {"executable_path": shell, "args": [*QUIET, "--js-flags=--liftoff-only"]}


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**launch_options())


@functools.cache
def executable() -> str:
    """The installed browser, or else the place where Playwright keeps its own."""
    with sync_playwright() as playwright:
        return installed() or playwright.chromium.executable_path


def install() -> None:
    if installed() or Path(executable()).exists():
        return
    download = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    if subprocess.run(download, check=False).returncode == 0:
        return
    if not shutil.which("apt-get"):
        sys.exit("Install Chromium or Chrome, and set STINGER_CHROMIUM if it is not on the PATH.")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    subprocess.run([*apt, "update"], check=True)
    packages = ["chromium", SHELL]
    subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *packages], check=True)


if __name__ == "__main__":
    install()
