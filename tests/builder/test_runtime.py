import gettext
import gzip
import json
from io import BytesIO

import pytest

from stinger.builder import runtime as module
from stinger.builder.hashes import fingerprint
from stinger.builder.runtime import Runtime
from stinger.builder.sources import package_files
from tests.pseudo_language import disguised, pseudo_language


def unpacked(runtime, entry):
    listing, _, contents = gzip.decompress(runtime.files[entry["url"]]).partition(b"\n")
    sizes, lazy = json.loads(listing).values()
    stream = BytesIO(contents)
    return {path: stream.read(size) for path, size in sizes.items()}, lazy


@pytest.fixture
def runtime():
    return Runtime()


def test_the_browser_gets_every_module_but_the_tools_and_only_the_names_of_the_data(runtime):
    files, lazy = unpacked(runtime, runtime.add_python()["code"])
    ours = {path.removesuffix("c") for path in files if path.startswith("stinger/")}
    assert ours | lazy.keys() == package_files().keys()
    assert "stinger/engine/rules.py" in ours
    assert not [path for path in ours if "/builder/" in path or "/cli/" in path or "/data/" in path]
    assert "stinger/data/deals/wasp/easy.txt" in lazy
    for path, content in package_files().items():
        assert path in ours or runtime.files[lazy[path]["url"]] == content


def test_bytecode_is_sent_only_for_the_very_source_that_it_was_made_from(runtime, monkeypatch):
    bytecode = {f"stinger/{name}.py.{fingerprint(b'old')}": b"compiled" for name in "ab"}
    package = {"stinger/a.py": b"old", "stinger/b.py": b"new"}
    monkeypatch.setattr(module, "vendor_files", lambda part: bytecode if part == "bytecode" else {})
    monkeypatch.setattr(module, "package_files", lambda: package)
    files, _ = unpacked(runtime, runtime.add_python()["code"])
    assert files == {"stinger/a.pyc": b"compiled", "stinger/b.py": b"new"}


def test_a_name_changes_with_its_contents(runtime):
    assert runtime.add("list.txt", b"1")["url"] != runtime.add("list.txt", b"2")["url"]


def test_the_page_and_the_worker_each_get_only_their_own_messages():
    language = pseudo_language()
    worker = gettext.GNUTranslations(BytesIO(language.compiled(only_python=True)))
    in_python, in_help = "{rank} of clubs", "The set-up"
    assert [worker.gettext(in_python), worker.gettext(in_help)] == [disguised(in_python), in_help]
    assert "Try again" in language.page_words()
    assert not {in_python, in_help} & language.page_words().keys()


def test_the_messages_do_not_say_when_they_were_compiled():
    """Or each build would be a new release, which every player would have to download."""
    header = gettext.GNUTranslations(BytesIO(pseudo_language().compiled())).info()
    assert {header["pot-creation-date"][:4], header["po-revision-date"][:4]} == {"1970"}
