"""Chooses the standard library that the site serves, and compiles Python. Runs inside Pyodide.

Pyodide ships its library as source, and compiling that is most of its start-up time.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter

# What PyScript's own Python imports in a worker.
PYSCRIPT_IMPORTS = ["asyncio", "base64", "html", "inspect", "json", "pathlib"]
ENCODINGS = ["ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig"]
# Imported from C, where no search of the sources finds them.
IMPORTED_BY_C = ["_pylong", "_strptime", "copyreg", "warnings"]

# Pyodide imports these as it starts if they are there, and carries on if not.
DONE_WITHOUT = ("bz2.py", "compression/", "lzma.py", "ssl.py")

# The network, the terminal, developers' tools and stand-ins for C: only where start-up needs them.
LEFT_OUT = """
    _pydatetime _pydecimal _pyio _pyrepl argparse asyncio code concurrent ctypes difflib doctest
    email ftplib getopt http importlib._bootstrap importlib._bootstrap_external importlib.metadata
    logging multiprocessing pdb pickle plistlib py_compile pydoc rlcompleter statistics tarfile
    tracemalloc unittest urllib.request xml
"""


def repack(imported: list[str]) -> dict[str, bytes]:
    """The library's files by name, given the modules that our own code imports.

    What start-up imports is compiled. What its functions may import when called stays as source.
    """
    for name in [*PYSCRIPT_IMPORTS, *imported, *(f"encodings.{name}" for name in ENCODINGS)]:
        # The names come from a search of the text, which also finds prose such as "from the".
        if name.partition(".")[0] in sys.stdlib_module_names:
            importlib.import_module(name)
    (archive,) = (path for path in sys.path if path.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    loaded = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(archive) as library:
        sources = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    sources = {name: text for name, text in sources.items() if not name.startswith(DONE_WITHOUT)}
    used = {name for name in sources if f"{archive}/{name}" in loaded}
    files = {f"{name}c": compiled(sources[name], name) for name in used}
    files |= {name: sources[name] for name in _within_reach(used, sources) - used}
    return dict(sorted(files.items()))


def compiled(source: bytes, name: str) -> bytes:
    """A .pyc file that is never checked against a source file (PEP 552)."""
    code = compile(_bare(ast.parse(source)), name, "exec", dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def _bare(tree: ast.Module) -> ast.Module:
    """Without the annotations of functions, which only a decorator could want to read."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            # A dataclass that has lost its docstring would take time to write one.
            node.body += ast.increment_lineno(ast.parse('__doc__ = "."'), node.lineno - 1).body
    return tree


def _within_reach(used: set[str], sources: dict[str, bytes]) -> set[str]:
    """These files, and all that an import statement leads to from them, but for LEFT_OUT."""
    left_out = tuple(f"{name}." for name in LEFT_OUT.split())
    files = {
        module: name
        for name in sources
        if not f"{(module := _module(name))}.".startswith(left_out)
        and not FrozenImporter.find_spec(module)  # The interpreter has its own copy.
    }
    reached = used | {files[module] for module in IMPORTED_BY_C}
    waiting = list(reached)
    for name in waiting:
        found = {files[module] for module in _imports(name, sources[name]) if module in files}
        waiting += found - reached
        reached |= found
    return reached


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(file: str, source: bytes) -> Iterator[str]:
    """Every name in the file that may be a module which it needs."""
    package = file.rpartition("/")[0].replace("/", ".")
    yield package
    statements: list[ast.AST] = [*ast.parse(source).body]
    for node in statements:
        for block in ("body", "orelse", "handlers", "finalbody", "cases"):
            statements += getattr(node, block, [])
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
