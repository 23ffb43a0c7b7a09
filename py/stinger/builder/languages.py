"""The languages of the site: English, and one for each .po file in locale/."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from stinger.builder.sources import ROOT
from stinger.words.language import use_language

LOCALE = ROOT / "locale"
# Babel would write the time into each .mo file, and so every build would be a new release.
_NO_DATE = datetime.fromtimestamp(0, UTC)
# The sources of the messages that the page looks up for itself.
_IN_THE_PAGE = (
    "index.html",
    "static/js/",
    "static/templates/begin.js",
    "static/help/summaries.toml",
)


@dataclass(frozen=True)
class Language:
    tag: str  # As in a page's lang attribute: pt-BR.
    catalogue: Catalog | None = None  # English, the source, has none.

    @property
    def locale(self) -> Locale:
        return Locale.parse(self.tag, sep="-")

    @property
    def name(self) -> str:
        """What its speakers call it."""
        name = self.locale.display_name or self.tag
        return name[0].upper() + name[1:]

    @property
    def folder(self) -> str:
        """Where its help and credits are in the site."""
        return f"{self.tag}/" if self.catalogue else ""

    def page_words(self) -> dict[str, str]:
        used = self._used_in(*_IN_THE_PAGE)
        return {str(message.id): str(message.string) for message in used}

    def compiled(self, *, only_python: bool = False) -> bytes:
        """As a .mo file: whole, or only with what the worker says."""
        catalogue = Catalog(self.locale, creation_date=_NO_DATE, revision_date=_NO_DATE)
        for message in self._used_in("py/" if only_python else ""):
            catalogue[message.id] = message
        mo = BytesIO()
        write_mo(mo, catalogue)
        return mo.getvalue()

    def _used_in(self, *places: str) -> Iterator[Message]:
        for message in self.catalogue or ():
            if is_translated(message) and any(at.startswith(places) for at, _ in message.locations):
                yield message


ENGLISH = Language("en")


def site_languages() -> list[Language]:
    files = sorted(LOCALE.glob("*.po"))
    return [ENGLISH, *(Language(path.stem, read_catalogue(path)) for path in files)]


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message or its translation, with each plural form that it has."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Inside the block, `_` and all of stinger.words speak this language."""
    use_language(language.compiled())
    try:
        yield
    finally:
        use_language(None)
