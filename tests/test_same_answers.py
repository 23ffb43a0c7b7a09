"""The solver answers alike under CPython and Pyodide, whatever the hash seed."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOLVE = """
from stinger import deal, solve
for game in ("scorpion-head", "chinese", "scorpion", "wasp", "dragon"):
    for number in (*range(1, 7), 32000, "12345678901234567890", "ms8589934591"):
        solution = solve(deal(game, number), 3000)
        print(game, number, solution.verdict, solution.positions, *solution.line)
"""
IN_PYODIDE = """
const pyodide = await (await import("pyodide")).loadPyodide();
pyodide.mountNodeFS("/ours", "py");
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/ours')");
pyodide.runPython(process.argv[1]);
"""


def output(*command, seed="0"):
    environment = {**os.environ, "PYTHONHASHSEED": seed}
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True).splitlines()


def test_the_same_answers_everywhere():
    answers = output(sys.executable, "-c", SOLVE)
    assert {line.split()[2] for line in answers} >= {"winnable", "unwinnable"}
    assert output(sys.executable, "-c", SOLVE, seed="77") == answers
    assert output("node", "--input-type=module", "--eval", IN_PYODIDE, SOLVE) == answers
