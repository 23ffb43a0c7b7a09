"""Where the files are that the site is made from."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries index.html, static/ and the rest inside the package, laid out as in the checkout.
_CARRIED = PACKAGE / "cli" / "checkout"
ROOT = _CARRIED if _CARRIED.is_dir() else PACKAGE.parents[1]
