"""The Python version that the linted code is meant to run on."""

import re
import sys

Version = tuple[int, ...]

RUNNING: Version = tuple(sys.version_info[:3])


def parse_version(text: str) -> Version:
    """Turn "3.12" or "3.13.14" into a tuple, or raise ValueError."""
    if not re.fullmatch(r"3\.1[1-5](\.[0-9]{1,3})?", text.strip()):
        raise ValueError(f"expected a Python version from 3.11 to 3.15, such as 3.12, not {text!r}")
    return tuple(map(int, text.split(".")))


def as_version(version: str | Version | None) -> Version:
    if version is None:
        return RUNNING
    return parse_version(version) if isinstance(version, str) else version
