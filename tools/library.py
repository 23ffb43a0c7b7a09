"""Chooses and compiles the standard library that the site serves. Runs inside Pyodide.

Pyodide ships its library as source, and compiling that is most of its start-up time.
"""

import importlib.util
import marshal
import sys
import zipfile

# What PyScript's own Python imports in a worker.
PYSCRIPT_IMPORTS = ["asyncio", "base64", "html", "inspect", "json", "pathlib"]

# Packages for the network, the terminal and developers. What start-up imports is kept even so.
# All else stays as source, because library functions import modules of their own when called.
LEFT_OUT = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb cProfile cmd code compileall concurrent
    configparser ctypes dbm difflib doctest email encodings fileinput ftplib http imaplib
    logging mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib poplib
    profile pstats pyclbr pydoc smtplib socketserver sqlite3 tabnanny tarfile timeit trace
    tracemalloc unittest urllib wave wsgiref xml xmlrpc zipapp
"""
ENCODINGS = ["ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig"]


def repack(imported: list[str]) -> dict[str, bytes]:
    """The library's files by name, given the modules that our own code imports."""
    for name in [*PYSCRIPT_IMPORTS, *imported, *(f"encodings.{name}" for name in ENCODINGS)]:
        # The names come from a search of the text, which also finds prose such as "from the".
        if name.partition(".")[0] in sys.stdlib_module_names:
            importlib.import_module(name)
    (archive,) = (path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    files = {}
    with zipfile.ZipFile(archive) as library:
        for name in sorted(library.namelist()):
            if f"{archive}/{name}" in used:
                files[f"{name}c"] = compiled(library.read(name), name)
            elif name.partition("/")[0].removesuffix(".py") not in LEFT_OUT.split():
                files[name] = library.read(name)
    return files


def compiled(source: bytes, name: str) -> bytes:
    """A .pyc file without docstrings, which is never checked against a source file (PEP 552)."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)
