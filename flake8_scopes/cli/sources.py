"""Turn a file's bytes into lines and a tree, or into the finding that says why not."""

from __future__ import annotations

import ast
import io
import warnings
from collections.abc import Iterable
from importlib.util import decode_source

from ..check import PLAIN, Layout
from ..findings import Edit, Finding

# The file was not checked. No option or comment hides these.
UNREADABLE, UNPARSABLE, INTERNAL = FAILURES = ("E902", "E999", "SCO000")


class Unchecked(Exception):
    def __init__(self, code: str, problem: str, line: int = 1, column: int = 0) -> None:
        super().__init__(code, problem, line, column)
        self.finding = Finding(line, column, code, problem, "", "")


class Script:
    """A Python file."""

    layout: Layout = PLAIN
    builtins: tuple[str, ...] = ()
    failures: tuple[Finding, ...] = ()  # of the parts that had to be left out

    def __init__(self, data: bytes) -> None:
        self._data = data
        try:
            text = decode_source(data)
        except (SyntaxError, UnicodeError):
            text = data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")  # as flake8 does
        except LookupError as error:
            raise Unchecked(UNREADABLE, f"cannot be read as Python source: {error}") from None
        self.lines = split_lines(text)  # to show
        self.code = self.lines  # to analyse

    def parse(self) -> ast.Module:
        return parse_lines(self.code)

    def is_python(self, line: int) -> bool:
        """False for a notebook's magics."""
        return self.code[line - 1] == self.lines[line - 1]

    def with_insertions(self, edits: Iterable[Edit]) -> bytes:
        """The file with text inserted. All other bytes stay, or this raises ValueError."""
        from ..fixes.document import Document, Revision

        return Revision(Document(self._data), edits).new.source


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise Unchecked(UNREADABLE, f"{type(error).__name__}: {error.strerror}") from None


def split_lines(text: str) -> list[str]:
    return io.StringIO(text, newline=None).readlines()


def parse_lines(lines: list[str]) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse("".join(lines))
    except SyntaxError as error:
        line, column = min(error.lineno or 1, len(lines)), max((error.offset or 1) - 1, 0)
        raise Unchecked(UNPARSABLE, f"{type(error).__name__}: {error.msg}", line, column) from None
    except ValueError as error:  # null bytes or lone surrogates
        raise Unchecked(UNPARSABLE, f"SyntaxError: {error}") from None
    except (RecursionError, MemoryError):
        raise Unchecked(UNPARSABLE, "nested too deeply for Python's parser") from None
