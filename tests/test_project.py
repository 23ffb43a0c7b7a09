"""The package's metadata and the Makefile."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

from stinger.builder.help_pages import CREDITS
from stinger.builder.sources import ROOT, vendor_files


def test_the_licence_field_names_every_licence_that_the_wheel_carries():
    field = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    credited = {credit["licence"] for credit in json.loads(CREDITS.read_bytes()).values()}
    assert set(field.split(" AND ")) == {"MIT", *credited}


def test_all_that_pyscript_bundles_has_a_whole_notice():
    (source_map,) = (ROOT / "node_modules/@pyscript/core/dist").glob("core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    notices = b"".join(vendor_files("notices").values()).decode()
    assert "coincident" in bundled
    assert {name for name in bundled if name not in notices} == set()
    assert "<year>" not in notices


def test_make_refuses_an_old_python_and_leaves_nothing_that_stops_a_newer(tmp_path):
    def stand_in(path, version):
        """Runs `-c` as a Python of that version would, and `-m venv` without installing pip."""
        path.parent.mkdir(parents=True, exist_ok=True)
        real, pretend = sys.executable, f"import sys; sys.version_info = {version}"
        path.write_text(
            f'#!/bin/sh\n[ "$1" = -c ] && exec {real} -c "{pretend}; $2"\n'
            f'exec {real} "$@" --without-pip\n'
        )
        path.chmod(0o755)
        return path

    def make(python):
        command = ["make", ".venv/made", f"PYTHON={python}"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    shutil.copy(ROOT / "Makefile", tmp_path)
    refused = make(stand_in(tmp_path / "old", (3, 9)))
    assert refused.returncode != 0
    assert "3.11" in refused.stderr
    assert not (tmp_path / ".venv").exists()

    left_behind = stand_in(tmp_path / ".venv/bin/python", (3, 9))
    assert make(stand_in(tmp_path / "new", (3, 11))).returncode == 0
    assert left_behind.is_symlink()
