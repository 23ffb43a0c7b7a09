"""The built site, and browser contexts that fail their test on any error."""

import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.chromium import light_launch_options
from e2e.hosting import CONTACT, Host, build
from stinger.builder.sources import ROOT

# Long enough for Python to start on a busy machine. No test depends on how long anything takes.
TIMEOUT_MS = 60_000
expect.set_options(timeout=TIMEOUT_MS)


class Guard:
    """Collects console errors, uncaught errors and requests to other origins."""

    def __init__(self):
        self.problems = []
        self.allowed = []
        self.origins = set()

    def allow(self, *patterns):
        """Lets this test cause errors that match any of these regular expressions."""
        self.allowed += patterns

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", self._on_error)
        context.on("request", self._on_request)

    def unexpected(self):
        return [p for p in self.problems if not any(re.search(a, p) for a in self.allowed)]

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"Console: {message.text} ({message.location['url']})")

    def _on_error(self, event):
        self.problems.append(f"Uncaught: {event.error.message}\n{event.error.stack}")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.scheme not in {"http", "https"}:
            return
        # The site's origin is wherever on this computer the test has opened a page.
        if request.is_navigation_request() and url.hostname == "127.0.0.1":
            self.origins.add(url.netloc)
        if url.netloc not in self.origins:
            self.problems.append(f"Another origin: {request.url}")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **light_launch_options()}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """The offline copy and the animations take seconds, so a test that needs them has to ask."""
    return {**browser_context_args, "service_workers": "block", "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def site_url(site_folder):
    with Host(site_folder) as host:
        yield host.url


@pytest.fixture
def host(site_folder):
    """A server of this test's own, which it may stop, break or give another release."""
    with Host(site_folder) as host:
        yield host


@pytest.fixture(scope="session")
def another_release(site_folder, tmp_path_factory):  # noqa: ARG001 (it makes build/vendor)
    """Builds the site, in English only, from a copy of the sources with lines added to some."""

    def build_with(lines):
        root = tmp_path_factory.mktemp("release")
        for name in ("py", "static", "build/vendor"):
            shutil.copytree(ROOT / name, root / name)
        for name in ("index.html", "LICENSE"):
            shutil.copy(ROOT / name, root)
        for name, line in lines.items():
            with (root / name).open("a", encoding="utf-8") as file:
                file.write(f"\n{line}\n")
        script = "from stinger.cli.site import site; site()"
        arguments = [root / "site", "--contact", CONTACT]
        subprocess.run([sys.executable, "-c", script, *arguments], cwd=root / "py", check=True)
        return root / "site"

    return build_with


@pytest.fixture
def guard():
    guard = Guard()
    yield guard
    assert not guard.unexpected(), "\n".join(guard.unexpected())


@pytest.fixture
def new_context(new_context, guard):
    def guarded(**options):
        context = new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        guard.watch(context)
        return context

    return guarded
