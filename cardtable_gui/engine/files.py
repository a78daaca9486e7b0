"""Reading and writing users' files without losing or running anything."""

import csv
import errno
import io
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

PARTIAL_FILES = ".cardtable-*.part"
"""What a crash in mid-write leaves behind."""
_BLOCK = 2**16
_RENAME_PAUSES = (0.01, 0.03, 0.1)


def read_limited(path: Path, limit: int) -> bytes:
    """The file's bytes, or a ValueError if it has more than `limit`."""
    with path.open("rb") as file:
        # In blocks, since one read would set aside the whole limit for the smallest file.
        blocks = iter(lambda: file.read(_BLOCK), b"")
        content = b"".join(islice(blocks, limit // _BLOCK + 1))
    if len(content) > limit:
        size = f"{limit / 2**20:g} MiB" if limit >= 2**20 else f"{limit / 2**10:g} KiB"
        raise ValueError(f"the file is larger than the limit of {size}")
    return content


def abridged(message: str, longest: int = 400) -> str:
    """For a refusal that quotes from a file, where a value can be of any length."""
    half = longest // 2
    return message if len(message) <= longest else f"{message[:half]}…{message[-half:]}"


def write_atomically(path: Path, content: bytes, backup: Path | None = None) -> None:
    """After a crash or a full disk, `path` holds the old content or the new, never a part.

    With a `backup`, the old content moves there once the new is on the disk.
    """
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            # A rename would replace a pipe, or a file that its owner has made read-only.
            path.write_bytes(content)
        else:
            _write_and_rename(Path(os.path.realpath(path)), content, backup)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _write_and_rename(path: Path, content: bytes, backup: Path | None) -> None:
    # Not named after the file, whose name may already be as long as the system allows.
    partial = path.with_name(PARTIAL_FILES.replace("*", os.urandom(6).hex()))
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if path.exists():
            # FAT and some network drives have no permissions to keep.
            with suppress(OSError):
                partial.chmod(path.stat().st_mode)
            if backup is not None:
                _rename(path, backup)
        _rename(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        # Some network drives cannot do it, and must still take a save. A full disk is an error.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS):
            raise


def _rename(source: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or an indexer has either file open."""
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV that spreadsheets open as UTF-8. Text that would be a formula gets an apostrophe."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
