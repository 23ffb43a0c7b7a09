import json
import re
from urllib.parse import urljoin

import pytest
from click.testing import CliRunner

from stinger.builder.hashes import integrity
from stinger.builder.languages import ENGLISH
from stinger.builder.site_files import site_files
from stinger.cli.site import RECORD, site, write_site
from stinger.engine.errors import StingerError
from stinger.engine.rules import GAMES


@pytest.fixture(scope="module")
def files():
    return site_files()


def release_in(files):
    return json.loads(
        re.match(rb"const RELEASE = (.*?);", files["service-worker.js"], re.DOTALL)[1]
    )


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_the_service_worker_lists_every_file(files):
    served = files.keys() - {"service-worker.js", ".nojekyll"}
    assert release_in(files)["files"] == {path: integrity(files[path]) for path in served}


def test_the_release_changes_only_when_the_site_does(files):
    assert site_files() == files
    one, other = (site_files(contact, [ENGLISH]) for contact in ("", "https://example.org/"))
    assert release_in(one)["id"] != release_in(other)["id"]


def test_every_page_has_a_policy_that_names_no_other_origin(files):
    for path in (path for path in files if path.endswith(".html")):
        policy = re.search(r'Content-Security-Policy" content="(.*?)"', files[path].decode())[1]
        assert policy.startswith("default-src 'self';")
        sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
        assert {source for source in sources if source[0] != "'"} <= {"blob:", "data:"}


def test_every_link_within_the_site_leads_to_a_file(files):
    for path in (path for path in files if path.endswith(".html")):
        for link in re.findall(r'(?:href|src)="([^"#?:$]+)["#?]', files[path].decode()):
            target = urljoin(f"/{path}", link).removeprefix("/") or "index.html"
            assert target in files, f"{path} links to {link}"


def test_each_game_has_an_address_that_a_search_engine_and_a_chat_can_read(files):
    descriptions = set()
    for game, rules in GAMES.items():
        page = files[f"{game}.html"].decode()
        tags = dict(re.findall('<meta (?:name|property)="(.+?)" content="(.*?)"', page))
        assert (tags["stinger-game"], tags["og:description"]) == (game, tags["description"])
        assert tags["og:title"].startswith(rules.name)
        assert re.findall("<title>(.*?)</title>", page) == [tags["og:title"]]
        assert tags["og:image"] in files
        assert f'href="{game}.html"' in files["index.html"].decode()
        descriptions.add(tags["description"])
    assert len(descriptions) > 1


def test_the_contact_is_in_the_page_and_cannot_break_it(tmp_path, monkeypatch):
    monkeypatch.setattr("stinger.builder.site_files.site_languages", lambda: [ENGLISH])
    arguments = [str(tmp_path / "new" / "folder"), "--contact", 'https://example.org/?a&b="<c>']
    assert CliRunner().invoke(site, arguments).exit_code == 0
    page = (tmp_path / "new/folder/index.html").read_text(encoding="utf-8")
    assert 'content="https://example.org/?a&amp;b=&#34;&lt;c&gt;"' in page
    assert "build:" not in page
    assert "make play" not in page


@pytest.mark.parametrize(
    "contact",
    ["example.org", "javascript:alert(1)", "https://", "http://[", "https://example.org/\udcff"],
)
def test_a_contact_that_is_no_address_is_refused(tmp_path, contact):
    result = CliRunner().invoke(site, [str(tmp_path), "--contact", contact])
    assert isinstance(result.exception, StingerError)
    assert contents(tmp_path) == {}


def test_a_second_run_replaces_and_removes_only_its_own_files(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "old/a.js": b"a", "js/b.js": b"b", "c.js": b"c"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "js/mine.js").write_bytes(b"mine")
    (tmp_path / "c.js").write_bytes(b"now mine")
    write_site(tmp_path, {"index.html": b"2"})
    kept = {"CNAME": b"mine", "js/mine.js": b"mine", "c.js": b"now mine"}
    assert contents(tmp_path) == {"index.html": b"2", **kept}
    assert not (tmp_path / "old").exists()


def test_a_file_of_someone_elses_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(StingerError, match=r"index\.html was not written by stinger site"):
        write_site(tmp_path, {"a.js": b"a", "index.html": b"1"})
    assert contents(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize(
    ("name", "put"),
    [
        ("static", lambda path, _: path.write_bytes(b"mine")),
        ("static", lambda path, outside: path.symlink_to(outside)),
        ("static", lambda path, outside: path.symlink_to(outside / "nothing")),
        ("index.html", lambda path, outside: path.symlink_to(outside / "nothing")),
        ("index.html", lambda path, _: path.mkdir()),
        (RECORD, lambda path, outside: path.symlink_to(outside / "nothing")),
    ],
)
@pytest.mark.parametrize("again", [False, True])
def test_nothing_is_written_if_anything_is_in_the_way(tmp_path, name, put, again):
    folder, outside = tmp_path / "site", tmp_path / "outside"
    for made in (folder, outside):
        made.mkdir()
    if again:
        write_site(folder, {"a.js": b"old", "index.html": b"old"})
        (folder / name).unlink(missing_ok=True)
    put(folder / name, outside)
    before = set(tmp_path.rglob("*")), contents(tmp_path)
    with pytest.raises(StingerError, match=re.escape(str(folder / name))):
        write_site(folder, {"a.js": b"a", "index.html": b"1", "static/js/b.js": b"b"})
    assert (set(tmp_path.rglob("*")), contents(tmp_path)) == before


def test_a_folder_inside_a_file_is_refused(tmp_path):
    (tmp_path / "mine").touch()
    with pytest.raises(StingerError, match="mine was not written"):
        write_site(tmp_path / "mine" / "site", {"a.js": b"a"})


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "mine").write_bytes(b"mine")
    (tmp_path / "site" / RECORD).write_text(json.dumps({"../mine": integrity(b"mine")}))
    write_site(tmp_path / "site", {})
    assert contents(tmp_path) == {"mine": b"mine"}


@pytest.mark.parametrize("record", ["{", "7", "[[1, 2]]"])
def test_a_damaged_record_is_refused(tmp_path, record):
    (tmp_path / RECORD).write_text(record)
    with pytest.raises(StingerError, match="damaged"):
        write_site(tmp_path, {})
