"""Where the files are that the site is made from."""

from pathlib import Path

from stinger.engine.errors import StingerError

Files = dict[str, bytes]  # By path.

PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries index.html, static/ and the rest inside the package, laid out as in the checkout.
_CARRIED = PACKAGE / "cli" / "checkout"
ROOT = _CARRIED if _CARRIED.is_dir() else PACKAGE.parents[1]


def read_folder(folder: Path, prefix: str = "", without: tuple[str, ...] = ()) -> Files:
    """The files under a folder, but for hidden ones and those in or called one of `without`."""
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        prefix + path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part in without for part in path.parts)
    }


def package_files() -> Files:
    """What a browser gets of the package: its modules and their data."""
    return read_folder(PACKAGE, "stinger/", without=("__pycache__", "builder", "cli", "py.typed"))


def vendor_files(part: str) -> Files:
    """One of the parts that tools/vendor.js makes."""
    folder = ROOT / "build" / "vendor" / part
    if not folder.is_dir():
        raise StingerError(f"The site's third-party files are not built. Run make play in {ROOT}.")
    return read_folder(folder)
