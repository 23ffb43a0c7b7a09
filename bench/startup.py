"""Start-up time and download size, beside stock Pyodide in a PyScript worker.

Each visit is a newly started browser. A first visit has an empty profile; a later one has the
profile that the first left behind. Both sites are served on this computer, as GitHub Pages would.
docs/start-up.md has the figures.
"""

import os
import shutil
import statistics
import tempfile
import time
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import click

from bench.bare_browser import new_browser
from e2e.hosting import Host, build, compressed
from stinger.builder.sources import ROOT

# The least that a PyScript worker can do: none of our code, and the runtime as npm has it.
STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { PyWorker } from "./pyscript/core.js";
await customElements.whenDefined("py-script");
const version = new URL("pyodide/pyodide.mjs", location).href;
const worker = await PyWorker("worker.py", { version, config: { sync_main_only: true } });
await worker.sync.ping();
document.body.dataset.state = "playing";
</script>"""
STOCK_WORKER = "from pyscript import sync\nsync.ping = lambda: True\n"

# A heartbeat, because the Long Tasks API misses a freeze during start-up.
STOPWATCH = """
window.stopwatch = new Promise((resolve) => {
  const times = { pause: 0 };
  let beat;
  const heart = setInterval(() => {
    times.pause = Math.max(times.pause, performance.now() - (beat ?? Infinity));
    beat = performance.now();
    if (times.playable) clearInterval(heart), resolve(times);
  }, 10);
  new MutationObserver(() => {
    if (document.querySelector("[data-card]")) times.cards ??= performance.now();
    if (document.body?.dataset.state === "playing") times.playable ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
});
"""
SLOW_LINE = {"latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": -1}


class Visit(NamedTuple):
    playable: float  # Milliseconds from the start of navigation, as are the next two.
    cards: float
    pause: float
    downloaded: int  # Bytes, until it is playable.
    in_all: int  # With what is fetched afterwards for playing offline.


def build_stock(folder: Path) -> Path:
    shutil.copytree(ROOT / "node_modules/pyodide", folder / "pyodide")
    shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.py").write_text(STOCK_WORKER)
    return folder


def visit(host: Host, profile: Path, *, slow: bool = False) -> Visit:
    host.sent.clear()
    with new_browser(profile) as tab:
        tab.send("Page.enable")
        if slow:
            tab.send("Network.enable")
            tab.send("Network.emulateNetworkConditions", offline=False, **SLOW_LINE)
        tab.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
        tab.send("Page.navigate", url=host.url)
        times = tab.value_of("stopwatch")
        if (host.folder / "service-worker.js").exists():
            tab.value_of("navigator.serviceWorker.ready.then(() => true)")
        time.sleep(3)  # A player stays long enough for the browser to write its caches.
    needed = takewhile(lambda sent: sent[0] != "service-worker.js", host.sent)
    downloaded, in_all = (sum(size for _, size in files) for files in (needed, host.sent))
    return Visit(times["playable"], times.get("cards", 0), times["pause"], downloaded, in_all)


def report(name: str, ours: list[Visit], stock: list[Visit]) -> None:
    mine, theirs = (statistics.median(v.playable for v in visits) for visits in (ours, stock))
    ratios = [a.playable / b.playable for a, b in zip(ours, stock, strict=True)]
    pauses = [v.pause for v in ours]
    print(
        f"{name}\n"
        f"  playable       {mine:5.0f} ms, stock {theirs:.0f} ms: {mine / theirs:.2f} of it "
        f"({min(ratios):.2f} to {max(ratios):.2f} by round)\n"
        f"  cards shown    {statistics.median(v.cards for v in ours):5.0f} ms\n"
        f"  longest pause  {statistics.median(pauses):5.0f} ms (worst {max(pauses):.0f})\n"
        f"  downloaded     {max(v.downloaded for v in ours) / 1e6:5.2f} MB, "
        f"stock {max(v.downloaded for v in stock) / 1e6:.2f} MB\n"
        f"  for offline    {max(v.in_all for v in ours) / 1e6:5.2f} MB in all"
    )


def compare(other: Path, rounds: int, folder: Path) -> None:
    with (
        Host(build(folder / "ours"), like_pages=True) as ours,
        Host(other, like_pages=True) as theirs,
    ):
        for host in (ours, theirs):
            warm_up(host)
        for slow in (False, True):
            times: dict[Host, list[float]] = {ours: [], theirs: []}
            for number in range(rounds):
                for side, host in enumerate(times):
                    profile = folder / f"profile-{slow}-{number}-{side}"
                    times[host].append(visit(host, profile, slow=slow).playable)
            medians = (f"{statistics.median(one):.0f} ms" for one in times.values())
            line = " at 10 Mbit/s" * slow
            print(f"First visit{line}, playable, ours and the other:", *medians, flush=True)


def warm_up(host: Host) -> None:
    """Or the first round would time the server's gzip."""
    for path in host.folder.rglob("*"):
        if path.is_file():
            compressed(path.read_bytes())


@click.command(help=__doc__)
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Time only first visits, in turn with those to the site built in this folder.",
)
@click.option("--rounds", default=5, show_default=True, type=click.IntRange(1))
def main(rounds: int, beside: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if beside:
            compare(beside, rounds, folder)
            return
        with (
            Host(build(folder / "ours"), like_pages=True) as ours,
            Host(build_stock(folder / "stock"), like_pages=True) as stock,
        ):
            for host in (ours, stock):
                warm_up(host)
            first: dict[Host, list[Visit]] = {ours: [], stock: []}
            later: dict[Host, list[Visit]] = {ours: [], stock: []}
            slow = []  # Ours alone: the limit does not reach stock's worker, which fetches itself.
            for number in range(rounds):
                slow.append(visit(ours, folder / f"slow-{number}", slow=True))
                for visits in (first, later):
                    for host in (ours, stock):
                        profile = folder / f"profile-{host.folder.name}-{number}"
                        visits[host].append(visit(host, profile))
    print(f"Start-up: medians of {rounds} rounds, on {os.cpu_count()} cores")
    report("First visit", first[ours], first[stock])
    report("Later visit", later[ours], later[stock])
    print(
        "First visit at 10 Mbit/s\n"
        f"  playable       {statistics.median(v.playable for v in slow):5.0f} ms\n"
        f"  cards shown    {statistics.median(v.cards for v in slow):5.0f} ms"
    )


if __name__ == "__main__":
    main()
