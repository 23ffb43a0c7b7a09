"""stinger site: writes the static site into a folder, and harms nothing else there."""

import json
import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from stinger.builder.hashes import integrity
from stinger.builder.site_files import site_files
from stinger.builder.sources import Files
from stinger.engine.errors import StingerError, quoted

# Lists what was written, so that the next run knows what it may replace or remove.
RECORD = ".stinger-site.json"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--contact",
    metavar="URL",
    default="",
    help="Where players report problems: an https:, http: or mailto: address.",
)
def site(folder: Path, contact: str) -> None:
    """Write the whole static site into DIR, ready for any web server.

    Run again, it replaces its own files. It never replaces or deletes any other.
    """
    if not contact.isprintable():  # As bytes that are not UTF-8 are not, once Python has read them.
        raise StingerError("The --contact address has a character that is not UTF-8 text.")
    if contact and not is_contact(contact):
        raise StingerError(f"{quoted(contact)} is not an https:, http: or mailto: address.")
    files = site_files(contact)
    write_site(folder, files)
    click.echo(f"Wrote {len(files)} files to {click.format_filename(folder)}")


def is_contact(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return bool(
        {"https": parts.netloc, "http": parts.netloc, "mailto": parts.path}.get(parts.scheme)
    )


def write_site(folder: Path, files: Files) -> None:
    """Raises StingerError, having changed nothing, if anything of someone else's is in the way."""
    _check_way(folder, RECORD)
    written = _read_record(folder)
    for name, content in files.items():
        _check_way(folder, name)
        path = folder / name
        if path.exists() and name not in written and not _holds(path, integrity(content)):
            raise _in_the_way(path)

    for name in written.keys() - files.keys():
        _remove(folder, name, written[name])
    # The record goes first, so that an interrupted run can be repeated.
    record = {name: integrity(content) for name, content in files.items()}
    for name, content in {RECORD: json.dumps(record, indent=2).encode(), **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _check_way(folder: Path, name: str) -> None:
    """Refuses unless a file can be written under this name without following a link."""
    path = folder / name
    for step in (path, *(folder / parent for parent in Path(name).parents[:-1])):
        right_kind = step.is_file() if step == path else step.is_dir()
        if step.is_symlink() or (step.exists() and not right_kind):
            raise _in_the_way(step)
    nearest = next(step for step in (path, *path.parents) if os.path.lexists(step))
    if nearest != path and not nearest.is_dir():
        raise _in_the_way(nearest)
    if not os.access(nearest, os.W_OK):
        raise StingerError(f"{nearest} may not be changed. Choose another folder.")


def _in_the_way(path: Path) -> StingerError:
    return StingerError(
        f"{path} was not written by stinger site. Move it, or choose another folder."
    )


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return {**json.loads((folder / RECORD).read_bytes())}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        raise StingerError(f"{folder / RECORD} is damaged. Choose another folder.") from None


def _remove(folder: Path, name: str, as_written: str) -> None:
    """Removes a file unless someone has changed it since, and the folders that this empties."""
    path = folder / name
    if path.resolve().is_relative_to(folder.resolve()) and _holds(path, as_written):
        path.unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()


def _holds(path: Path, expected: str) -> bool:
    return path.is_file() and integrity(path.read_bytes()) == expected
