"""The checkout's index.html, made into the page of one release."""

import json
import re
from typing import Any

from stinger.builder.hashes import fingerprint, integrity
from stinger.builder.sources import ROOT, Files
from stinger.builder.templates import render

HEAD_MARK = "<!-- build: head -->"
MAIN_SCRIPT = '<script type="module" src="static/js/main.js"></script>'
_UNBUILT = re.compile("<!-- build: unbuilt -->.*<!-- /build: unbuilt -->", re.DOTALL)
_STYLE_SHEET = re.compile(r' *<link rel="stylesheet" href="(.+?)" />\n')
STYLES = "static/css/all.css"


def page_source() -> str:
    """Without the notice that it shows until it is built."""
    return _UNBUILT.sub("", (ROOT / "index.html").read_text(encoding="utf-8"))


def joined_styles(files: Files) -> bytes:
    """The page's style sheets as one, since each request holds up the first cards."""
    return b"\n".join(files[path] for path in _STYLE_SHEET.findall(page_source()))


def index_page(files: Files, release: dict[str, Any], contact: str) -> bytes:
    # A browser's cache may keep a file for minutes after a release. These addresses differ.
    versioned = {
        path: f"{path}?v={fingerprint(content)[:6]}"
        for path, content in files.items()
        if path.startswith("static/js/") or path == STYLES
    }
    modules = {f"./{path}": f"./{url}" for path, url in versioned.items() if path.endswith(".js")}
    import_map = json.dumps({"imports": modules})
    head = render(
        "index-head.html",
        root="",
        contact=contact,
        release=release,
        styles=versioned[STYLES],
        modules=modules.values(),
        import_map=import_map,
        import_map_hash=integrity(import_map.encode()),
    )
    foot = render("index-foot.html", main=versioned["static/js/main.js"])
    page = _STYLE_SHEET.sub("", page_source())
    for mark, markup in {HEAD_MARK: head, MAIN_SCRIPT: "", "</body>": f"{foot}</body>"}.items():
        before, after = page.split(mark)
        page = before + markup + after
    return page.encode()
