"""Puts the page and its third-party files in the wheel, so that only building needs Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CARRIED = ("LICENSE", "index.html", "locale", "static", "py/worker.py", "build/vendor")


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It reads the checkout itself.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Stinger needs Node 20 or later, with npm.")
        root = Path(self.root)
        installed, lock = root / "node_modules/.package-lock.json", root / "package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            subprocess.run([npm, "ci"], cwd=root, check=True)
        subprocess.run([npm, "run", "--silent", "vendor"], cwd=root, check=True)
        for path in CARRIED:
            build_data["force_include"][str(root / path)] = f"stinger/cli/checkout/{path}"
