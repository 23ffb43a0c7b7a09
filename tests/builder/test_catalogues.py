import ast
import re
from urllib.parse import urljoin

import pytest
from babel.messages.catalog import Catalog
from click.testing import CliRunner

from stinger.builder import catalogues
from stinger.builder.catalogues import faults, updated
from stinger.builder.help_pages import help_pages
from stinger.builder.languages import ENGLISH, Language, read_catalogue, site_languages, speaking
from stinger.builder.messages import (
    IN_MARKDOWN,
    KEYWORDS,
    all_messages,
    calls_in,
    markup_messages,
    source_files,
)
from stinger.engine.rules import GAMES
from stinger.words.language import _, ngettext
from stinger.words.names import game_name
from tests.pseudo_language import disguised, pseudo_language

MOVES = ("{count} move", "{count} moves")
# These look up what messages.py finds by other means: the rows, the summaries and the paragraphs.
LOOK_UP_DATA = {"words/names.py": 1, "builder/help_pages.py": 2, "builder/templates.py": 1}


@pytest.fixture(scope="module")
def messages():
    return all_messages()


def sources(*texts, where="py/stinger/a.py"):
    catalogue = Catalog()
    for text in texts:
        catalogue.add(text, locations=[(where, 0)])
    return catalogue


def translated(tag, text, translation, **place):
    catalogue = updated(tag, None, sources(text, **place))
    catalogue.get(text).string = translation
    return catalogue


def test_no_message_is_missing_stale_or_broken_in_any_catalogue(messages):
    """`make messages` brings the catalogues up to date, and names what is left to do."""
    for language in [*site_languages()[1:], pseudo_language()]:
        assert list(faults(language.catalogue, messages)) == [], language.tag


def test_every_call_has_a_literal_message_that_is_found():
    for path, method in source_files():
        source = path.read_text(encoding="utf-8")
        if method == "python":
            calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
            count = sum(getattr(call.func, "id", "") in KEYWORDS for call in calls)
        else:
            count = len(re.findall(r"(?<![\w`])_\(", source))
        assert len(calls_in(path, method)) == count - LOOK_UP_DATA.get("/".join(path.parts[-2:]), 0)


@pytest.mark.parametrize(
    ("tag", "text", "translation", "fault"),
    [
        ("de", "Frees the {card}.", "Befreit {card}.", None),
        ("de", "Frees the {card}.", "", "untranslated"),
        ("de", "Frees the {card}.", "Befreit {karte}.", "placeholders differ"),
        ("de", "Frees the {card}.", "Befreit {card.", "placeholders differ"),
        ("de", "Frees the {card}.", "Befreit sie.", "placeholders differ"),
        ("de", MOVES, ("{count} Zug", ""), "untranslated"),
        ("de", ("One move", "{count} moves"), ("Ein Zug", "{count} Züge"), None),
        ("pl", ("One move", "{count} moves"), ("Ruch", "{count} ruchy", "{count} ruchów"), None),
        ("ru", ("One move", "{count} moves"), ("1", "{count}", "{count}"), "placeholders differ"),
        ("ja", MOVES, ("{count}手",), None),
        ("ja", "**Undo** it.", "**「戻す」**を押す", "Markdown differs"),
        ("de", "[Try]({link}) it.", "Los: {link}", "Markdown differs"),
    ],
)
def test_a_faulty_translation_is_found(tag, text, translation, fault):
    catalogue = translated(tag, text, translation, where=IN_MARKDOWN)
    found = faults(catalogue, sources(text, where=IN_MARKDOWN))
    assert [kind for kind, _ in found] == ([fault] if fault else [])


def test_an_update_keeps_a_translation_only_while_its_english_stands():
    old = translated("de", "Undo", "Zurück")
    assert sorted(faults(old, sources("Redo"))) == [("missing", "Redo"), ("stale", "Undo")]
    moved = sources("Undo", "Undo it", where="index.html")
    assert ("stale", "Undo") in faults(old, moved)
    new = updated("de", old, moved)
    assert list(faults(new, moved)) == [("untranslated", "Undo it")]
    assert Language("de", new).page_words() == {"Undo": "Zurück"}


def test_the_command_starts_a_language_and_changes_nothing_the_second_time(
    tmp_path, monkeypatch, messages
):
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    assert CliRunner().invoke(catalogues.main, ["pt-br"]).exit_code == 0
    first = (tmp_path / "pt-BR.po").read_bytes()
    found = faults(read_catalogue(tmp_path / "pt-BR.po"), messages)
    assert {kind for kind, _ in found} == {"untranslated"}
    assert CliRunner().invoke(catalogues.main).exit_code == 0
    assert (tmp_path / "pt-BR.po").read_bytes() == first
    assert CliRunner().invoke(catalogues.main, ["Deutsch"]).exit_code == 2


def test_python_speaks_with_the_plurals_of_the_language():
    with speaking(Language("ru", translated("ru", MOVES, ("one", "few", "many")))):
        assert [ngettext(*MOVES, n) for n in (1, 3, 5, 21)] == ["one", "few", "many", "one"]
    with speaking(pseudo_language()):
        assert all(game_name(rules) == disguised(rules.name) for rules in GAMES.values())
    assert _("Credits") == "Credits"


def test_markup_gives_its_words_and_labels_but_not_what_is_marked():
    html = """<meta name="description" content="About"><meta name="viewport" content="width">
        <p title="Tip">Two
        words<br><b>‹ 7</b><kbd translate="no" title="Not"><i>Ctrl</i></kbd>After</p>
        <input placeholder="Name" /><script>code</script>"""
    assert markup_messages(html) == ["About", "Tip", "Two words", "After", "Name"]


def test_each_page_has_its_own_address_in_each_language_and_no_english():
    pages = help_pages([ENGLISH, pseudo_language()])
    for name in help_pages([ENGLISH]):
        for tag, path in {"en": name, "el": f"el/{name}"}.items():
            assert f'<html lang="{tag}">' in pages[path]
            links = re.findall(r'rel="alternate" hreflang="(.*?)" href="(.*?)"', pages[path])
            addresses = {other: urljoin(f"/{path}", link) for other, link in links}
            assert addresses == {"en": f"/{name}", "el": f"/el/{name}"}
        page = pages[f"el/{name}"]
        assert all("lang=el" in link for link in re.findall(r'href="[./]*\?(.*?)"', page))
        page = re.sub(r'(?s)<script.*?</script>|<li translate="no">.*?</li>', "", page)
        labels = re.findall(r'(?:description" content|aria-label)="(.*?)"', page)
        text = " ".join([re.sub("<.*?>|&.*?;", " ", page), *labels])
        assert set(re.findall("[A-Za-z]{2,}", text)) <= {"Stinger", "English"}, name
