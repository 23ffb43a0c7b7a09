"""Assembles the static site in memory. Plain Python: what needs Node is in build/vendor."""

import json
from pathlib import Path
from typing import Any

from stinger.builder.hashes import fingerprint, integrity
from stinger.builder.help_pages import help_pages
from stinger.builder.languages import site_languages
from stinger.builder.sources import PACKAGE, ROOT
from stinger.builder.templates import render
from stinger.engine.errors import StingerError

Files = dict[str, bytes]  # By path in the site.

HEAD_MARK = "<!-- build: head -->"
UNBUILT_START, UNBUILT_END = "<!-- build: unbuilt -->", "<!-- /build: unbuilt -->"
# Sources that reach the site in another form or place.
NOT_COPIED = ("static/help/", "static/templates/", "static/workers/", "static/js/protocol.d.ts")


def site_files(contact: str = "") -> Files:
    """The whole site. `contact` is the address at which players report problems."""
    vendor = ROOT / "build" / "vendor"
    if not vendor.is_dir():
        raise StingerError(f"The site's third-party files are not built. Run make play in {ROOT}.")
    static = _read(ROOT / "static", "static/")
    files = {
        **_read(vendor),
        **{path: content for path, content in static.items() if not path.startswith(NOT_COPIED)},
        **_package(),
        "py/worker.py": (ROOT / "py" / "worker.py").read_bytes(),
        "licences/stinger.txt": (ROOT / "LICENSE").read_bytes(),
    }
    loader = static["static/workers/loader.js"]
    pyodide = _only(files, "/pyodide.js").removesuffix("pyodide.js")
    files[f"{pyodide}loader-{fingerprint(loader)}.js"] = loader

    pages = help_pages(site_languages())
    files |= {path: page.encode() for path, page in pages.items()}

    # The page names its release, so the release is named after a draft of the page.
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    service_worker = static["static/workers/service-worker.js"]
    draft = {**files, "index.html": _index(page, files, contact, ""), "worker": service_worker}
    release_id = fingerprint(json.dumps(_integrities(draft)).encode())
    files["index.html"] = _index(page, files, contact, release_id)

    release = json.dumps({"id": release_id, "files": _integrities(files)}, indent=2)
    files["service-worker.js"] = f"const RELEASE = {release};\n\n".encode() + service_worker
    files[".nojekyll"] = b""  # Or GitHub Pages, serving a branch, would drop every __init__.py.
    return files


def _package() -> Files:
    """Our modules as they are, and their many small data files as one download."""
    files = _read(PACKAGE, "py/stinger/", without=("builder", "cli", "py.typed"))
    modules = {path: content for path, content in files.items() if path.endswith(".py")}
    data = {path: content.decode() for path, content in files.items() if path not in modules}
    return {**modules, "py/data.json": json.dumps(data).encode()}


def _index(page: str, files: Files, contact: str, release_id: str) -> bytes:
    """The checkout's index.html, with its head filled in and without its notice."""
    before, _, rest = page.partition(UNBUILT_START)
    head = render(
        "index-head.html",
        root="",
        contact=contact,
        modules=[path for path in files if path.startswith("static/js/")],
        release=_release(files, release_id),
    )
    return (before + rest.partition(UNBUILT_END)[2]).replace(HEAD_MARK, head).encode()


def _release(files: Files, release_id: str) -> dict[str, Any]:
    """What the page must download to start Python; static/js/runtime/release.js describes it."""

    def entry(path: str) -> dict[str, Any]:
        checked = {} if path.startswith("runtime/") else {"integrity": integrity(files[path])}
        return {"url": path, "bytes": len(files[path]), **checked}

    pyscript = [path for path in files if path.startswith("runtime/pyscript-")]
    pyscript.sort(key=lambda path: not path.endswith("/core.js"))
    return {
        "id": release_id,
        "interpreter": entry(_only(files, ".wasm")),
        "library": entry(_only(files, "/python-")),
        "pyscript": [entry(path) for path in pyscript],
        "script": entry("py/worker.py"),
        "code": [entry(path) for path in files if path.startswith("py/stinger/")],
        "data": entry("py/data.json"),
        "loader": _only(files, "/loader-"),
    }


def _read(folder: Path, prefix: str = "", without: tuple[str, ...] = ()) -> Files:
    """The files under a folder, but for hidden ones and Python's caches."""
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        prefix + path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part in {"__pycache__", *without} for part in path.parts)
    }


def _only(files: Files, part_of_name: str) -> str:
    (path,) = (path for path in files if path.startswith("runtime/") and part_of_name in path)
    return path


def _integrities(files: Files) -> dict[str, str]:
    return {path: integrity(content) for path, content in files.items()}
