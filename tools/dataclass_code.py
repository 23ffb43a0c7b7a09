"""Spares the browser from compiling the methods of our dataclasses. Runs inside Pyodide.

`dataclasses` writes them out as text and runs that, which is half of the time that our imports
take. The build imports the app once, and keeps the code of each text for the browser to look up.
"""

import dataclasses
import marshal
from pathlib import Path
from types import CodeType
from typing import Any

_FILE = Path("dataclass_code.bin")
_known: dict[str, CodeType] = marshal.loads(_FILE.read_bytes()) if _FILE.exists() else {}


def _run(text: str, *scopes: dict[str, Any]) -> None:
    if text not in _known:
        _known[text] = compile(text, "<string>", "exec")
    exec(_known[text], *scopes)


def so_far() -> bytes:
    return marshal.dumps(_known)


vars(dataclasses)["exec"] = _run
