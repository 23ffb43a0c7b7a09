"""Every family gives the same answers: plain, compiled and in Pyodide, whatever the hash seed."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
ANSWERS = """
from stinger import advise, deal, play_moves, solve
from stinger.engine.rules import GAMES
from stinger.fair.casual import CasualPlayer
for game, rules in GAMES.items():
    for number in (*range(1, 13), 32000, "12345678901234567890", "ms8589934591"):
        solution = solve(deal(game, number), 1500)
        print(game, number, solution.verdict, solution.positions, *solution.line)
    for number in (1, 2):
        line = CasualPlayer(rules).attempt(deal(game, number), number).line
        plan = advise(play_moves(deal(game, number), *line[: 6 * number]), stock_seen=True)
        print(game, number, plan.chance, *plan.line, "after", *line)
"""
# Only training runs these, so no browser does.
SELF_PLAY = """
from random import Random
from stinger.builder.training import spider_play
from stinger.builder.training.self_play import Manner, play
from stinger.fair.freecell import ease
from stinger.fair.network import shipped_network
from stinger.solver.effort import finish
for game in ("scorpion-head", "chinese", "klondike", "klondike-3"):
    print(play([deal(game, 3)], shipped_network(game), Manner(30, 0.05), Random(3)))
print(spider_play.play([deal("spider-2", 3)], shipped_network("spider-2"), Manner(30), Random(3)))
print(finish(ease(deal("freecell", 3))))
"""
WHERE = "from stinger.fair import planner; print(planner.__file__)"
IN_PYODIDE = """
const pyodide = await (await import("pyodide")).loadPyodide();
pyodide.mountNodeFS("/ours", "py");
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/ours')");
pyodide.runPython(process.argv[1]);
"""


def output(*command, **variables):
    environment = {**os.environ, "PYTHONHASHSEED": "0", **variables}
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True).splitlines()


def test_the_same_answers_everywhere():
    answers = output(sys.executable, "-c", ANSWERS + SELF_PLAY)
    assert {line.split()[2] for line in answers[:-6]} >= {"winnable", "unwinnable"}
    assert output("node", "--input-type=module", "--eval", IN_PYODIDE, ANSWERS) == answers[:-6]

    subprocess.run(["make", "--silent", "build/compiled/made"], cwd=ROOT, check=True)
    elsewhere = {"PYTHONPATH": "build/compiled", "PYTHONHASHSEED": "77"}
    *compiled, module = output(sys.executable, "-c", ANSWERS + SELF_PLAY + WHERE, **elsewhere)
    assert not module.endswith(".py")
    assert compiled == answers
