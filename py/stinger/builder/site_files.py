"""Assembles the static site in memory. Plain Python: what needs Node is in build/vendor."""

import json
from collections.abc import Sequence
from typing import Any

from stinger.builder.first_views import first_views
from stinger.builder.hashes import fingerprint, integrity
from stinger.builder.help_pages import help_pages, summaries
from stinger.builder.index_page import STYLES, game_pages, index_page, joined_styles
from stinger.builder.languages import Language, site_languages, speaking
from stinger.builder.runtime import Runtime
from stinger.builder.sources import ROOT, Files, read_folder, vendor_files

# Sources that reach the site in another form, or not at all.
NOT_COPIED = ("help", "templates", "workers", "protocol.d.ts")


def site_files(contact: str = "", languages: Sequence[Language] = ()) -> Files:
    """The whole site. `contact` is the address at which players report problems."""
    languages = languages or site_languages()
    runtime = Runtime()
    release = runtime.add_python()
    release["summaries"] = summaries()
    release["languages"] = {each.tag: _add_language(runtime, each) for each in languages}
    files = {
        **runtime.files,
        **vendor_files("pictures"),
        **vendor_files("fonts"),
        **vendor_files("notices"),
        **read_folder(ROOT / "static", "static/", without=NOT_COPIED),
        **{path: page.encode() for path, page in help_pages(languages).items()},
        "licences/stinger.txt": (ROOT / "LICENSE").read_bytes(),
    }
    files[STYLES] = joined_styles(files)

    # The page names its release, so the release is named after a draft of the page.
    service_worker = (ROOT / "static" / "workers" / "service-worker.js").read_bytes()
    draft = {**files, "index.html": index_page(files, release, contact), "worker": service_worker}
    release["id"] = fingerprint(json.dumps(_integrities(draft)).encode())
    files["index.html"] = index_page(files, release, contact)
    files |= game_pages(files, release, contact)

    listing = json.dumps({"id": release["id"], "files": _integrities(files)}, indent=2)
    files["service-worker.js"] = f"const RELEASE = {listing};\n\n".encode() + service_worker
    files[".nojekyll"] = b""  # Or GitHub Pages, serving a branch, would take it for a blog.
    return files


def _add_language(runtime: Runtime, language: Language) -> dict[str, Any]:
    """Gives a Language of static/js/runtime/release.js."""
    with speaking(language):
        views = runtime.add(f"{language.tag}/first-views.json", first_views())["url"]
    described = {"name": language.name, "folder": language.folder, "first_views": views}
    if language.catalogue is None:
        return described
    words = json.dumps(language.page_words(), ensure_ascii=False)
    script = f'document.documentElement.lang = "{language.tag}";\nself.stingerWords = {words};\n'
    for_python = {"language.mo": language.compiled(only_python=True)}
    return described | {
        "words": runtime.add(f"{language.tag}/words.js", script.encode())["url"],
        "catalogue": runtime.add_bundle(f"{language.tag}/catalogue", for_python),
    }


def _integrities(files: Files) -> dict[str, str]:
    return {path: integrity(content) for path, content in files.items()}
