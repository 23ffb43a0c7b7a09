"""How the page feels, in real Chromium: hints, verdicts, clicks, drags and a long record.

Run it on an otherwise idle machine. docs/start-up.md has the figures.
"""

import json
import random
import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click
from playwright.sync_api import Browser, sync_playwright

from e2e.chromium import launch
from e2e.hosting import Host, build
from e2e.table import Table
from stinger import Verdict, deal, legal_moves, solve
from stinger.deal_lists import GRADES, graded_deals
from stinger.engine.moves import Line
from stinger.engine.rules import GAMES, Family
from stinger.fair.casual import CasualPlayer
from stinger.keep.fields import write_record
from stinger.keep.open_play import write_line
from stinger.keep.plays import Play, Win
from stinger.keep.texts import FORMAT

STORED_GAMES = 20_000
# Deals that the solver takes long over.
HARDEST = ("yukon", 91), ("klondike-3", 54), ("wasp", 992), ("freecell", 11982)
FRAME_MS = 1000 / 60

# Each resolves to the milliseconds from a press until the page has changed in answer.
HELPERS = """
window.until = (done, began = performance.now()) => new Promise((resolve, reject) => {
  setTimeout(reject, 120000, new Error(`Still waiting for ${done}`));
  const observer = new MutationObserver(() => {
    if (!done()) return;
    observer.disconnect();
    resolve(performance.now() - began);
  });
  observer.observe(document.documentElement, { subtree: true, attributes: true, childList: true });
});
window.press = (selector, done) => {
  const waiting = until(done);
  document.querySelector(selector).click();
  return waiting;
};
window.python = () => import(new URL("static/js/runtime/python.js", location).href);
new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-card]")) return;
  observer.disconnect();
  requestAnimationFrame(() => (window.firstCards = performance.now()));
}).observe(document, { subtree: true, childList: true });
"""
HINT = """() => press("[data-do=hint]", () => document.querySelector(
    "#advice:not([hidden], [data-kind=searching], [data-kind=unproved])"))"""
VERDICT = """() => press("[data-do=judge]", () => document.querySelector("[data-verdict]"))"""
NEW_DEAL = """(was = document.body.dataset.deal) =>
    press("#bar [data-do=new_deal]", () => document.body.dataset.deal !== was)"""
WATCH_CLICK = """() => { window.answered = new Promise((resolve) => addEventListener("pointerup",
    (event) => resolve(until(() => document.body.dataset.moves === "1", event.timeStamp)),
    { once: true, capture: true })) }"""
WATCH_FRAMES = """() => { window.frames_ = [];
    requestAnimationFrame(function note(time) {
        frames_.push(time);
        requestAnimationFrame(note);
    }) }"""
STATISTICS = """() => { document.getElementById("figures").replaceChildren();
    return press("[data-opens=statistics]", () => document.querySelector("#figures dd")) }"""


def report(what: str, times: Sequence[float]) -> None:
    ninetieth = statistics.quantiles(times, n=10, method="inclusive")[-1]
    print(
        f"{what}: median {statistics.median(times):.0f} ms, 90th percentile {ninetieth:.0f} ms, "
        f"slowest {max(times):.0f} ms (of {len(times)})",
        flush=True,
    )


def new_table(browser: Browser, url: str) -> Table:
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(120_000)
    context.add_init_script(HELPERS)
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("body[data-state=playing]")
    return Table(page, url)


def open_deal(table: Table, game: str, number: int | str, moves: Line = ()) -> None:
    address = f"?game={game}&deal={number}" + f"#moves={','.join(map(str, moves))}" * bool(moves)
    table.page.evaluate("async address => (await python()).ask('start', { address })", address)
    table.at_rest()


def answers(table: Table, games: Sequence[str], deals: int) -> None:
    """Each deal is opened anew for each question, so that the coach knows nothing of it."""

    def timed(question: str, game: str, numbers: Sequence[int | str]) -> list[float]:
        times = []
        for number in numbers:
            open_deal(table, game, number)
            times.append(table.page.evaluate(question))
        return times

    def later(game: str, number: str) -> float:
        line = CasualPlayer(GAMES[game], undos=0).attempt(deal(game, number), number).line
        open_deal(table, game, number, line[: random.Random(number).randrange(1, len(line))])
        return float(table.page.evaluate(HINT))

    for game in games:
        listed = [n for grade in GRADES for n in graded_deals(game, grade)[: deals // 6]]
        report(f"{game}: first hint", timed(HINT, game, [*listed, *range(1, deals // 2 + 1)]))
        report(f"{game}: verdict, listed deals", timed(VERDICT, game, listed))
        if GAMES[game].family is Family.SPIDER:
            numbers = graded_deals(game, "medium")[-deals:]
            report(f"{game}: hint in mid-game", [later(game, number) for number in numbers])
    for game, number in (one for one in HARDEST if one[0] in games):
        print(f"{game} {number}: first hint, {timed(HINT, game, [number])[0]:.0f} ms")


def slow_deal() -> int:
    """A Scorpion Head deal with a card to click, on which the solver takes a good while."""
    for number in range(1, 10_000):
        start = deal("scorpion-head", number)
        builds = any(move.to.isdigit() for move in legal_moves(start))
        if builds and solve(start, 20_000, shorten=False).verdict is Verdict.UNKNOWN:
            return number
    raise LookupError("The solver has no slow deal left.")


def clicks(table: Table, number: int, *, searching: bool) -> list[float]:
    card = next(m.card for m in legal_moves(deal("scorpion-head", number)) if m.to.isdigit())
    open_deal(table, "scorpion-head", number)
    times = []
    for _ in range(30):
        point = table.point_on(card)
        if searching:
            table.press("Hint")
            table.page.wait_for_selector("#advice[data-kind=searching]")
        table.page.evaluate(WATCH_CLICK)
        table.page.mouse.click(*point)
        times.append(table.page.evaluate("answered"))
        table.press("Undo")
        table.expect_moves(0)
    return times


def dragging(table: Table) -> None:
    open_deal(table, "scorpion-head", 1)
    table.lift("5H", "2")
    table.page.evaluate(WATCH_FRAMES)
    for place in "7171":
        table.page.mouse.move(*table.point_over(place), steps=75)
    frames = table.page.evaluate("frames_")
    table.page.mouse.up()
    late = sum(b - a > 1.5 * FRAME_MS for a, b in zip(frames, frames[1:], strict=False))  # noqa: RUF007
    rate = 1000 * (len(frames) - 1) / (frames[-1] - frames[0])
    print(f"Dragging seven cards: {rate:.1f} frames a second, {late} of {len(frames)} late")


def new_deals(table: Table) -> None:
    times = []
    for game in GAMES:
        open_deal(table, game, 1)
        times += [table.page.evaluate(NEW_DEAL) for _ in range(10)]
    report("New deal, ten times running in each game", times)


def own_table(table: Table) -> None:
    times = []
    for _ in range(7):
        table.page.reload()
        table.page.wait_for_selector("body[data-state=playing]")
        times.append(table.page.evaluate("firstCards"))
    report("A returning player's own table", times)


def long_record(table: Table, number: int, folder: Path) -> None:
    moves = solve(deal("scorpion-head", 1)).line
    won = Play(id="0", game="scorpion-head", deal="1", played=True, line=write_line(moves))
    plays = (
        replace(won, id=f"{n:x}", cursor=len(moves), win=Win(at=n, clock=n, moves=len(moves)))
        for n in range(STORED_GAMES)
    )
    records = {f"play/a/{play.id}": write_record(play) for play in plays}
    records["device"] = {"player": "a"}
    file = folder / "backup.json"
    file.write_text(json.dumps({"kind": "stinger-backup", "format": FORMAT, "records": records}))
    table.press("Menu", "Players and backup")
    table.page.locator("#import-file").set_input_files(file)
    table.page.wait_for_selector("#import-outcome:has-text('20,000')")
    table.press("Close")
    for when in ("the moment that Python is up", "later"):
        times = []
        for _ in range(5):
            if when != "later":
                table.page.reload()
                table.page.wait_for_selector("body[data-state=playing]")
            times.append(table.page.evaluate(STATISTICS))
            if table.figure("Won").inner_text() != f"{STORED_GAMES:,}":
                raise RuntimeError("The statistics do not count the stored games.")
            table.press("Close")
        report(f"Statistics of {STORED_GAMES:,} games, {when}", times)
    report(f"Click to move, {STORED_GAMES:,} games stored", clicks(table, number, searching=False))


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--deals", default=30, help="Of each game: half of them listed, half from 1 on.")
@click.option("--only-answers", is_flag=True, help="Time nothing but hints and verdicts.")
def main(games: tuple[str, ...], deals: int, only_answers: bool) -> None:
    number = slow_deal()
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        with Host(build(folder / "site")) as host:
            browser = launch(playwright)
            table = new_table(browser, host.url)
            table.page.emulate_media(reduced_motion="reduce")  # Or dealing takes most of the run.
            answers(table, games or list(GAMES), deals)
            if only_answers:
                return
            table.page.emulate_media(reduced_motion="no-preference")
            report("Click to move", clicks(table, number, searching=False))
            report("Click to move during a search", clicks(table, number, searching=True))
            new_deals(table)
            dragging(table)
            own_table(table)
            table.page.close()
            long_record(new_table(browser, host.url), number, folder)


if __name__ == "__main__":
    main()
