import sys
import textwrap
from pathlib import Path

import pytest

from flake8_scopes import check

ROOT = Path(__file__).parent.parent


def needs(minor):
    return pytest.mark.skipif(sys.version_info < (3, minor), reason=f"syntax of Python 3.{minor}")


def program(text):
    return textwrap.dedent(text).lstrip("\n")


def reports(text, **options):
    """(line, code) pairs."""
    return [(finding.line, finding.code) for finding in check(program(text), **options)]


def only_finding(text, **options):
    findings = check(program(text), **options)
    assert len(findings) == 1, findings
    return findings[0]
