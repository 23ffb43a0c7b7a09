"""Everything fits, can be reached and can be read: on every screen, and in every theme."""

from itertools import combinations, pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.table import DEAL_ONE, Table, position_link
from e2e.tour import misfits, misfits_on, set_screen, tour
from tests.positions import position, run

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
# The tightest screens. A third figure is the browser's text size, which is usually 16.
TIGHT = [(320, 568), (320, 568, 32), (390, 844, 20), (667, 300), (1000, 700), (1280, 720, 32)]
TALL = position(
    "scorpion-head",
    *["", "", "", f"<AC> <2C> <3C> <4C> {run('S', low='2')} {run('H', low='2')} KD QD"],
    *[run("D", "J"), run("C", low="5"), "AS AH"],
)
# axe cannot judge contrast on a gradient, so a panel's shade is taken off its paper.
_AXE = """async (options) => {
    for (const paper of document.querySelectorAll(".panel, #win-story")) {
        paper.style.backgroundImage = "none";
    }
    const { violations } = await axe.run({ exclude: options.runOnly ? ["#table"] : [] }, options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
_SPOIL = """([selector, style]) => Object.assign(document.querySelector(selector).style, style)"""


@pytest.fixture
def table(new_context, site_url):
    page = new_context().new_page()
    page.add_init_script(Axe().axe_script)
    return Table(page, site_url)


def violations(table):
    """What axe finds. A theme changes only colours, so the others need only that rule."""
    found = []
    for theme in ("dark", "contrast", "light"):
        table.change_settings(theme=theme)
        options = {} if theme == "light" else {"runOnly": ["color-contrast"]}
        faults = table.page.evaluate(_AXE, {"resultTypes": ["violations"], **options})
        found += [f"{theme}: {fault}" for fault in faults]
    return found


def test_every_dialog_and_panel_fits_the_tightest_screens_and_axe_finds_nothing(table):
    faults, seen = {}, set()
    for name in tour(table):
        seen.add(name)
        faults[name, "fit"] = misfits_on(table, TIGHT)
        faults[name, "axe"] = violations(table)
    assert not any(faults.values()), str([one for one in faults.items() if one[1]])
    assert seen >= set(table.page.eval_on_selector_all("dialog", "all => all.map(({id}) => id)"))


@pytest.mark.parametrize("tag", ["de", "ru"])
def test_the_longest_languages_fit_the_narrowest_screen(new_context, site_url, tag):
    table = Table(new_context(locale=tag).new_page(), site_url)
    faults = {name: misfits_on(table, [(320, 568)]) for name in tour(table)}
    expect(table.page.locator("html")).to_have_attribute("lang", tag)
    assert not any(faults.values()), str([one for one in faults.items() if one[1]])


def test_those_checks_find_what_is_spoilt(table):
    def spoilt(selector, **style):
        table.page.evaluate(_SPOIL, [selector, style])
        found = misfits(table)
        table.page.evaluate(_SPOIL, [selector, dict.fromkeys(style, "")])
        return found

    set_screen(table.open(DEAL_ONE), 320, 568)
    table.hint()
    assert misfits(table) == []
    assert "Clipped: Scorpion Head" in spoilt("#game", width="50px", overflow="hidden")
    assert "Too small: Undo" in spoilt("#undo", minHeight="0", height="43px")
    assert "Covered: Undo" in spoilt("#redo", translate="-100%")
    assert "Overlapped: Scorpion Head" in spoilt("#counters", translate="-160px -8px")
    assert "Covered: cards" in spoilt("#advice", translate="0 -100px")
    table.page.evaluate(_SPOIL, ["#advice", {"color": "#222222"}])
    assert {fault.split(":")[0] for fault in violations(table)} == {"dark", "contrast"}


def apart(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across <= 0 or min(a["bottom"], b["bottom"]) <= max(a["top"], b["top"])


def expect_every_pile_readable_or_spreadable(table):
    for pile in "1234567":
        cards = table.boxes(f'[data-in="{pile}"]:not([data-card=down])')
        if any(over["top"] - under["top"] < 15 for under, over in pairwise(cards)):
            expect(table.page.locator(f'[data-pile="{pile}"] .opener')).to_be_in_viewport(ratio=1)


def test_every_place_and_card_has_its_own_room_on_every_screen(table):
    set_screen(table.open(), 667, 300)
    expect(table.button("Learn this game in a minute")).to_be_visible()
    expect_every_pile_readable_or_spreadable(table)

    for link in (position_link(TALL), "?game=klondike-3&deal=1&moves=draw"):
        table.visit(link)
        for width, height in SIZES:
            set_screen(table, width, height)
            for other_way in (False, True):
                table.change_settings(left_handed=other_way, large_indexes=other_way)
                assert all(apart(*pair) for pair in combinations(table.boxes("[data-pile]"), 2))
                for box in table.boxes("[data-pile], [data-card]"):
                    assert 0 <= box["left"] < box["right"] <= width
                    assert 0 <= box["top"] < box["bottom"] <= height
            assert misfits(table) == []
            if height < width:
                expect_every_pile_readable_or_spreadable(table)
