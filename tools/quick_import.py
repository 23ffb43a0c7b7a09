"""Imports the app with nothing left to compile. Runs in Pyodide: to build, and at a first start.

A dataclass compiles its methods as it is defined, which is a third of the time of the import.
"""

import dataclasses
import importlib
import marshal
from pathlib import Path
from types import CodeType
from typing import Any

METHODS = Path("methods.marshal")


def record() -> bytes:
    """The contents for METHODS."""
    known: dict[str, CodeType] = {}
    _import_app(known)
    return marshal.dumps(known)


def import_app() -> None:
    _import_app(marshal.loads(METHODS.read_bytes()))


def _import_app(known: dict[str, CodeType]) -> None:
    def run(source: str, *namespaces: dict[str, Any]) -> None:
        if source not in known:
            known[source] = compile(source, "<string>", "exec")
        exec(known[source], *namespaces)

    vars(dataclasses)["exec"] = run  # Found before the built-in one.
    importlib.import_module("stinger.app")
    del vars(dataclasses)["exec"]
