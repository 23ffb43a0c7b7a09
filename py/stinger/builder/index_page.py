"""The checkout's index.html, made into a release's front page and into each game's own."""

import json
import re
from html import unescape
from typing import Any

from stinger.builder.hashes import fingerprint, integrity
from stinger.builder.sources import ROOT, Files
from stinger.builder.templates import render
from stinger.engine.rules import GAMES, Rules

HEAD_MARK = "<!-- build: head -->"
GAMES_MARK = "<!-- build: games -->"
MAIN_SCRIPT = '<script type="module" src="static/js/main.js"></script>'
_UNBUILT = re.compile("<!-- build: unbuilt -->.*<!-- /build: unbuilt -->", re.DOTALL)
_STYLE_SHEET = re.compile(r' *<link rel="stylesheet" href="(.+?)" />\n')
_ABOUT = re.compile(r'<title>(.+?)</title>\s*<meta\s+name="description"\s+content="(.+?)"\s*/>')
STYLES = "static/css/all.css"
_PROMISE = "Play deals that can be won, with hints and a daily. Free and offline, with no adverts."


def page_source() -> str:
    """Without the notice that it shows until it is built."""
    return _UNBUILT.sub("", (ROOT / "index.html").read_text(encoding="utf-8"))


def joined_styles(files: Files) -> bytes:
    """The page's style sheets as one, since each request holds up the first cards."""
    return b"\n".join(files[path] for path in _STYLE_SHEET.findall(page_source()))


def game_pages(files: Files, release: dict[str, Any], contact: str) -> Files:
    """A search engine or a chat reads no query, so each game has the page under its own name."""
    return {f"{game}.html": index_page(files, release, contact, GAMES[game]) for game in GAMES}


def index_page(
    files: Files, release: dict[str, Any], contact: str, rules: Rules | None = None
) -> bytes:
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
        rules=rules,
        release=release,
        styles=versioned[STYLES],
        modules=modules.values(),
        import_map=import_map,
        import_map_hash=integrity(import_map.encode()),
    )
    foot = render("index-foot.html", main=versioned["static/js/main.js"])
    page = _STYLE_SHEET.sub("", page_source())
    (about,) = _ABOUT.finditer(page)
    title, description = map(unescape, about.groups())
    if rules:
        title = f"{rules.name}: free solitaire with a coach · Stinger"
        description = f"{release['summaries'][rules.id]} {_PROMISE}"
    marks = {
        about[0]: render("about.html", root="", title=title, description=description),
        HEAD_MARK: head,
        GAMES_MARK: render("index-games.html", games=GAMES.values(), rules=rules, release=release),
        MAIN_SCRIPT: "",
        "</body>": f"{foot}</body>",
    }
    for mark, markup in marks.items():
        before, after = page.split(mark)
        page = before + markup + after
    return page.encode()
