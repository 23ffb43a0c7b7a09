"""Finds every message that a player can meet, in Python, scripts, markup and the help."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from stinger.builder.help_pages import pages, summaries
from stinger.builder.index_page import page_source
from stinger.builder.languages import ENGLISH
from stinger.builder.sources import ROOT
from stinger.builder.templates import paragraphs
from stinger.engine.rules import GAMES

# Where calls of these are looked for, and with which of Babel's extractors.
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "ngettext", "pgettext")}
SOURCES = {
    "py/stinger/**/*.py": "python",
    "static/js/**/*.js": "javascript",
    "static/templates/*.js": "javascript",
    "static/templates/*.html": "jinja2.ext:babel_extract",
    "static/help/*.md": "jinja2.ext:babel_extract",
    "static/help/*.svg": "jinja2.ext:babel_extract",
}
_OPTIONS = {"template_string": True, "parse_template_string": True, "silent": "false"}
# As in static/templates/begin.js, which translates them.
ATTRIBUTES = ("alt", "aria-label", "aria-roledescription", "label", "placeholder", "title")
IN_MARKDOWN = "static/help/"  # Where the help's paragraphs are said to be.
_VOID = ("br", "hr", "img", "input", "link", "meta")


def all_messages() -> Catalog:
    """Each with the files that use it. Without line numbers, which would change at every edit."""
    found = Catalog()
    for rules in GAMES.values():
        found.add(rules.name, context="game", locations=[("py/stinger/engine/rules.py", 0)])
    for label in markup_messages(page_source()):
        found.add(label, locations=[("index.html", 0)])
    for path, method in source_files():
        where = [(path.relative_to(ROOT).as_posix(), 0)]
        for _, text, comments, context in calls_in(path, method):
            found.add(text, locations=where, auto_comments=comments, context=context)
    for summary in summaries().values():
        found.add(summary, locations=[("static/help/summaries.toml", 0)])
    for page in pages(ENGLISH):
        for paragraph in paragraphs(page.markdown):
            found.add(paragraph, locations=[(IN_MARKDOWN, 0)])
    for message in found:
        message.flags.discard("python-format")  # Babel takes "5% of" for a placeholder.
    return found


def source_files() -> Iterator[tuple[Path, str]]:
    for pattern, method in SOURCES.items():
        yield from ((path, method) for path in sorted(ROOT.glob(pattern)))


def calls_in(
    path: Path, method: str
) -> list[tuple[int, str | tuple[str, ...], list[str], str | None]]:
    """Each call's line, message, comments for translators, and context."""
    return extract_from_file(method, path, KEYWORDS, ["Translators:"], _OPTIONS, True)


def markup_messages(html: str) -> list[str]:
    """The text nodes and labels that have a word in them, outside anything with translate="no"."""
    reader = _MarkupReader()
    reader.feed(html)
    return [" ".join(text.split()) for text in reader.texts if re.search(r"[A-Za-z]{2}", text)]


class _MarkupReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._translating = [True]  # For each open element.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        left_alone = given.get("translate") == "no" or tag in ("noscript", "script", "style")
        translating = self._translating[-1] and not left_alone
        if translating:
            names = ("content",) if given.get("name") == "description" else ATTRIBUTES
            self.texts += [given.get(name) or "" for name in names]
        if tag not in _VOID:
            self._translating.append(translating)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self._translating.pop()

    def handle_data(self, data: str) -> None:
        if self._translating[-1]:
            self.texts.append(data)
