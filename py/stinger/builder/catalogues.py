"""Brings the .po files in locale/ up to date with the sources, and says what is wrong in them."""

import gettext
import re
from collections.abc import Iterator
from string import Formatter

import click
from babel import UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po
from markdown_it import MarkdownIt

from stinger.builder.languages import LOCALE, Language, forms, is_translated, read_catalogue
from stinger.builder.messages import IN_MARKDOWN, all_messages

HEADER = "# Stinger's words. docs/translating.md says how to correct them."


def updated(tag: str, old: Catalog | None, messages: Catalog) -> Catalog:
    """Exactly these messages, with the translations that `old` has for the very same words."""
    new = Catalog(Language(tag).locale, project="Stinger", header_comment=HEADER, fuzzy=False)
    if old:
        new.header_comment, new.creation_date = old.header_comment, old.creation_date
    new.revision_date = new.creation_date
    for message in filter(_is_message, messages):
        entry = message.clone()
        entry.string = ("",) * new.num_plurals if message.pluralizable else ""
        known = old.get(message.id, message.context) if old else None
        if known and forms(known.id) == forms(message.id):
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
        new[entry.id] = entry
    return new


def faults(catalogue: Catalog, messages: Catalog) -> Iterator[tuple[str, str]]:
    """What is wrong, and in which message."""
    wanted, present = _uses(messages), _uses(catalogue)
    yield from (("missing", words[0]) for _, words, _ in wanted - present)
    yield from (("stale", words[0]) for _, words, _ in present - wanted)
    for message in filter(_is_message, catalogue):
        if fault := _fault(message, catalogue):
            yield fault, forms(message.id)[0]


def _is_message(message: Message) -> bool:
    return bool(message.id)  # The first entry is the file's header.


def _uses(catalogue: Catalog) -> set[tuple[str | None, tuple[str, ...], frozenset[str]]]:
    """The site sends a message to the page or the worker by where it is used, so that counts."""
    return {
        (message.context, forms(message.id), frozenset(at for at, _ in message.locations))
        for message in filter(_is_message, catalogue)
    }


def _fault(message: Message, catalogue: Catalog) -> str | None:
    if not is_translated(message):
        return "untranslated"
    english, translations = forms(message.id), forms(message.string)
    form_for = gettext.c2py(catalogue.plural_expr)
    for form, translation in enumerate(translations):
        # Only a form that is for 1 alone may leave out its count: Russian's first is for 21 too.
        for_one_alone = [count for count in range(200) if form_for(count) == form] == [1]
        models = english if for_one_alone else english[-1:]
        if _placeholders(translation) not in map(_placeholders, models):
            return "placeholders differ"
        if IN_MARKDOWN in dict(message.locations) and _markup(translation) != _markup(english[0]):
            return "Markdown differs"
    return None


def _placeholders(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:  # A brace on its own.
        return None


def _markup(text: str) -> list[str]:
    return sorted(re.findall("<[^>]*>", MarkdownIt("commonmark").renderInline(text)))


@click.command(help=f"{__doc__} A TAG such as pt-BR does that for one language, old or new.")
@click.argument("tags", metavar="[TAG]...", nargs=-1)
def main(tags: tuple[str, ...]) -> None:
    messages = all_messages()
    for tag in tags or sorted(path.stem for path in LOCALE.glob("*.po")):
        try:
            locale = Language(tag).locale
        except (UnknownLocaleError, ValueError):
            raise click.BadParameter(f"{tag} is not a language tag such as de or pt-BR.") from None
        path = LOCALE / f"{str(locale).replace('_', '-')}.po"
        catalogue = updated(tag, read_catalogue(path) if path.exists() else None, messages)
        LOCALE.mkdir(exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100)
        found = list(faults(catalogue, messages))
        wrong = [f"  {fault}: {text}" for fault, text in found if fault != "untranslated"]
        click.echo(
            f"{path.name}: {len(catalogue)} messages, {len(found) - len(wrong)} untranslated"
        )
        for line in wrong:
            click.echo(line)


if __name__ == "__main__":
    main()
