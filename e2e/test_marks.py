"""What the coach draws on the table leaves every index to be read."""

from playwright.sync_api import expect

from e2e.table import Table

_MARK = """async (marks) => {
    (await import(new URL("static/js/table/marks.js", location))).setCoachMarks(marks);
}"""
# Of the top left corner of each index that shows, where its rank and suit are.
_COVERED = """() => {
    const arrow = document.querySelector("#arrow > path");
    const origin = document.querySelector("#arrow").getBoundingClientRect();
    const points = [];
    for (let along = 0; along < arrow.getTotalLength(); along += 2) {
        const { x, y } = arrow.getPointAtLength(along);
        points.push({ x: x + origin.x, y: y + origin.y });
    }
    for (const badge of document.querySelectorAll("#numbers span")) {
        const { x, y, width, height } = badge.getBoundingClientRect();
        for (const dx of [0.2, 0.8]) for (const dy of [0.2, 0.8]) {
            points.push({ x: x + width * dx, y: y + height * dy });
        }
    }
    const signs = ":is([data-shows=top], [data-shows=all]) .index.head > *";
    return [...document.querySelectorAll(signs)].filter((sign) => {
        const { left, right, top, bottom } = sign.getBoundingClientRect();
        return points.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
    }).map((sign) => sign.closest(".card").dataset.card);
}"""


def test_steps_and_the_arrow_keep_off_the_indexes_and_buried_cards_come_out(page, site_url):
    table = Table(page, site_url).open("?game=scorpion-head&deal=617")
    table.hint()
    expect(page.locator("[data-step-number]").first).to_have_text("1")
    for width, height in [(1280, 720), (390, 844), (320, 568), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        table.at_rest()
        assert page.evaluate(_COVERED) == [], (width, height)

    table.visit("?game=klondike&deal=1#moves=draw,draw,draw")
    buried = page.locator('[data-in="waste"]').first
    expect(buried).to_have_attribute("data-shows", "nothing")
    page.evaluate(_MARK, {"knot": [int(buried.get_attribute("data-id"))]})
    expect(buried).to_have_attribute("data-shows", "apart")


def test_german_has_its_own_letters_on_cards_and_in_sentences(page, site_url):
    table = Table(page, site_url).open("?game=scorpion-head&deal=1&lang=de")
    table.change_settings(own_letters=True)
    expect(table.card("JD")).to_have_attribute("data-letter", "B")
    table.click("JD")
    expect(page.locator("#toast .named")).to_have_text(["B♦", "D♦"])
