import socket
import sys
import threading
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner

from stinger.cli.serve import SiteServer, serve
from stinger.engine.errors import StingerError


@pytest.fixture
def server(monkeypatch):
    files = {"index.html": b"page", "runtime/a.wasm": b"wasm"}
    monkeypatch.setattr(sys.modules[SiteServer.__module__], "site_files", lambda: files)
    with SiteServer(files, port=0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def request(server, path, method="GET"):
    connection = HTTPConnection(*server.server_address)
    connection.request(method, path)
    response = connection.getresponse()
    return response.status, response.getheader("Content-Type"), response.read()


def test_it_listens_on_this_computer_only(server):
    assert server.server_address[0] == "127.0.0.1"


def test_a_link_with_a_query_opens_the_page(server):
    assert request(server, "/?game=wasp&deal=1") == (200, "text/html; charset=utf-8", b"page")


def test_files_have_their_types(server):
    assert request(server, "/runtime/a.wasm") == (200, "application/wasm", b"wasm")
    assert request(server, "/runtime/a.wasm", "HEAD") == (200, "application/wasm", b"")


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/runtime/", "/%00"])
def test_nothing_but_the_site_is_served(server, path):
    assert request(server, path)[0] == 404


def test_a_port_in_use_is_refused_in_plain_words(server):
    result = CliRunner().invoke(serve, ["--no-browser", "--port", str(server.server_port)])
    assert isinstance(result.exception, StingerError)
    assert f"Port {server.server_port} is in use" in str(result.exception)


def test_with_no_port_given_another_is_taken_and_named(server, monkeypatch):
    monkeypatch.setattr(sys.modules[SiteServer.__module__], "PORT", server.server_port)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda _: None)
    result = CliRunner().invoke(serve, ["--no-browser"])
    assert result.exit_code == 0
    assert f"Port {server.server_port} is in use, so this is port" in result.output
    assert f":{server.server_port}/" not in result.output


def test_a_second_server_sees_that_the_port_is_taken_on_windows_too(monkeypatch):
    # There, SO_REUSEADDR does what SO_REUSEPORT does here.
    monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    monkeypatch.setattr(sys, "platform", "win32")
    with SiteServer({}, port=0) as first, pytest.raises(OSError, match="in use"):
        SiteServer({}, first.server_port)
