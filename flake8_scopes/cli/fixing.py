"""Show fixed source as a diff, or write it back. `fixes.loop.fix_source` does the fixing."""

from __future__ import annotations

import difflib
import io
import os
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path


class NotWritten(Exception):
    """The file is as it was. The message is one line that says why, without the file's name."""


def unified_diff(path: str, before: bytes, after: bytes) -> bytes:
    """A diff for `git apply` or `patch -p1` in the current folder; empty if nothing differs.

    It is bytes, in the file's own encoding and with its own line ends.
    """
    # Neither tool patches through a symbolic link, or takes an absolute path.
    target = Path(os.path.realpath(path))
    with suppress(ValueError):  # on another drive
        target = Path(os.path.relpath(target))
    name = os.fsencode(target.as_posix())
    old_name, new_name = _quoted(b"a/" + name), _quoted(b"b/" + name)
    old, new = io.BytesIO(before).readlines(), io.BytesIO(after).readlines()
    return b"".join(
        line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
        for line in difflib.diff_bytes(difflib.unified_diff, old, new, old_name, new_name)
    )


def _quoted(name: bytes) -> bytes:
    escaped = re.sub(rb'[\x00-\x1f"\\]', lambda match: b"\\%03o" % ord(match[0]), name)
    if escaped != name:
        return b'"%s"' % escaped
    return name + b"\t" if b" " in name else name


def write_fixed(path: str, before: bytes, after: bytes) -> None:
    """Replace a file's content in one step, if it is still `before`. Raises NotWritten."""
    target = Path(os.path.realpath(path))
    try:
        status = target.stat()
        if not os.access(target, os.W_OK):
            raise NotWritten("not fixed: the file is read-only")
        handle, draft = tempfile.mkstemp(".tmp", ".flake8-scopes-", target.parent)
        try:
            with open(handle, "wb") as file:
                file.write(after)
                file.flush()
                os.fsync(handle)
            _copy_metadata(target, status, draft)
            # Another worker may have just fixed the same file through a link.
            if target.read_bytes() not in (before, after):
                raise NotWritten("not fixed: the file changed while it was being checked")
            os.replace(draft, target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise NotWritten(f"not fixed: {error.strerror}") from error


def _copy_metadata(target: Path, status: os.stat_result, draft: str) -> None:
    if hasattr(os, "chown"):
        # Only root may give a file away; others can still keep its group.
        with suppress(PermissionError):
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)
    shutil.copystat(target, draft)
    os.utime(draft)
