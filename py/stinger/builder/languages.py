"""The languages of the site: English, and one for each .po file in locale/."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from stinger.builder.sources import ROOT
from stinger.words.language import use_language

LOCALE = ROOT / "locale"


@dataclass(frozen=True)
class Language:
    tag: str  # As in a page's lang attribute: pt-BR.
    catalogue: bytes | None = None  # A .mo file. English, the source, has none.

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
        """Where its pages are in the site."""
        return f"{self.tag}/" if self.catalogue else ""


ENGLISH = Language("en")


def site_languages() -> list[Language]:
    files = sorted(LOCALE.glob("*.po"))
    return [ENGLISH, *(compiled(path.stem, read_catalogue(path)) for path in files)]


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(tag: str, catalogue: Catalog) -> Language:
    mo = BytesIO()
    write_mo(mo, catalogue)
    return Language(tag, mo.getvalue())


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Inside the block, `_` and all of stinger.words speak this language."""
    use_language(language.catalogue)
    try:
        yield
    finally:
        use_language(None)
