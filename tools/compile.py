"""Copies the package to build/compiled/, and compiles there with mypyc what long runs spend on.

With that folder on PYTHONPATH, a command gives the same answers several times as fast.
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE, COPY = ROOT / "py" / "stinger", ROOT / "build" / "compiled" / "stinger"

COMPILED = [
    "solver/freecell/*.py",
    "solver/spider/*.py",
    "solver/shortening.py",
    "fair/spider/*.py",
    "fair/freecell.py",
    "fair/casual.py",
    "fair/features/*.py",
    "fair/ideas.py",
    "fair/layout.py",
    "fair/network.py",
    "fair/planner.py",
    "builder/training/turning_up.py",
    "coach/principles/faults.py",
    "coach/principles/table.py",
    "builder/teaching/simple_*.py",
    "builder/training/*_play.py",
]


def main() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(SOURCE, COPY, ignore=shutil.ignore_patterns("data", "__pycache__"))
    # What a run writes there is what ships.
    (COPY / "data").symlink_to(SOURCE / "data")
    files = [file.relative_to(COPY.parent) for one in COMPILED for file in sorted(COPY.glob(one))]
    subprocess.run([sys.executable, "-m", "mypyc", *files], cwd=COPY.parent, check=True)


if __name__ == "__main__":
    main()
