"""The installed command, run as a user runs it."""

import subprocess
import sys
from pathlib import Path

COMMAND = Path(sys.executable).with_name("stinger")


def stinger(*arguments, text=""):
    command = [COMMAND, *arguments]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
