"""The site's runtime/ folder: everything that goes into starting Python.

Each name there stands for its contents, so no cache can pair one release's file with another's.
"""

import gzip
import json
from pathlib import PurePosixPath
from typing import Any

from stinger.builder.hashes import fingerprint, integrity
from stinger.builder.sources import ROOT, Files, package_files, vendor_files

Entry = dict[str, Any]  # A File of static/js/runtime/release.js.


class Runtime:
    def __init__(self) -> None:
        self.files = vendor_files("interpreter")

    def add(self, name: str, content: bytes) -> Entry:
        """Keeps a file under its name and fingerprint, and tells the page how to fetch it."""
        path = PurePosixPath("runtime", name)
        url = str(path.with_stem(f"{path.stem}-{fingerprint(content)}"))
        self.files[url] = content
        return {"url": url, "bytes": len(content), "integrity": integrity(content)}

    def add_bundle(self, name: str, files: Files, lazy: dict[str, Entry] | None = None) -> Entry:
        """Files for Python's disk as one download, which static/workers/disk.js unpacks.

        It is a line of JSON and then each file, gzipped whole. A `lazy` file is only named there.
        """
        listing = {"sizes": {path: len(files[path]) for path in files}, "lazy": lazy or {}}
        content = b"".join([json.dumps(listing).encode(), b"\n", *files.values()])
        # Not named .gz, or some servers would have it inflated on the way.
        return self.add(f"{name}.bin", gzip.compress(content, mtime=0))

    def add_python(self) -> dict[str, Any]:
        """Adds our code and its loader, and gives their part of the page's Release."""
        pyscript = [self._vendored(path) for path in self.files if "/pyscript-" in path]
        return {
            "interpreter": self._vendored("pyodide.asm.wasm"),
            "library": self._vendored("/python-"),
            "pyscript": sorted(pyscript, key=lambda file: not file["url"].endswith("/core.js")),
            "script": self.add("worker.py", (ROOT / "py" / "worker.py").read_bytes()),
            "code": self._add_package(),
            "loader": self._add_loader(),
        }

    def _add_package(self) -> Entry:
        bytecode = vendor_files("bytecode")
        # They get this folder only now, since a wheel leaves out any of that name.
        pyscripts = vendor_files("bytecode/pyscript").items()
        files = {f"pyscript/__pycache__/{name}": compiled for name, compiled in pyscripts}
        files |= vendor_files("bytecode/quick")
        lazy = {}
        for path, content in package_files().items():
            if not path.endswith(".py"):
                lazy[path] = self.add(path.removeprefix("stinger/"), content)
            elif code := bytecode.get(f"{path}.{fingerprint(content)}"):
                files[f"{path}c"] = code
            else:  # Edited since tools/vendor.js ran. The browser compiles it.
                files[path] = content
        return self.add_bundle("stinger", files, lazy)

    def _add_loader(self) -> str:
        """In a folder within Pyodide's, where its modules find each other and Pyodide by name."""
        names = ("loader.js", "disk.js", "insides.js")
        modules = {name: (ROOT / "static" / "workers" / name).read_bytes() for name in names}
        pyodide = self._vendored("/pyodide.js")["url"].removesuffix("/pyodide.js")
        folder = f"{pyodide}/loader-{fingerprint(b''.join(modules.values()))}"
        self.files |= {f"{folder}/{name}": content for name, content in modules.items()}
        return f"{folder}/loader.js"

    def _vendored(self, part_of_name: str) -> Entry:
        (url,) = (path for path in self.files if part_of_name in path)
        return {"url": url, "bytes": len(self.files[url])}
