"""The Python versions that the linted code is meant to run on."""

import operator
import sys
from functools import lru_cache

Version = tuple[int, ...]
Target = str | float | Version | None  # one version, or a range such as ">=3.9"

OLDEST: Version = (3, 8)
NEWEST: Version = (3, 15)
RUNNING: Version = tuple(sys.version_info[:3])
TARGET_HELP = (
    "the Python that the code runs on: 3.8 to 3.15, or a range such as '>=3.9' (default: the "
    "project's requires-python, else the running Python)"
)

_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "~=": operator.ge,
    "==": operator.eq, "===": operator.eq, "!=": operator.ne,
}
_SIGNS = "<>=!~"


def version_range(target: Target) -> tuple[Version, Version]:
    """The oldest and the newest version that a target allows. Raises ValueError."""
    if target is None:
        return RUNNING, RUNNING
    text = ".".join(map(str, target[:3])) if isinstance(target, tuple | list) else str(target)
    return _parse(text.strip())


@lru_cache(maxsize=64)
def _parse(text: str) -> tuple[Version, Version]:
    if text.startswith(tuple(_SIGNS)):
        return _allowed_by(text)
    version = _numbers(text)
    if not OLDEST <= version[:2] <= NEWEST or len(version) > 3:
        hint = '; as a number 3.10 is 3.1, so write "3.10" in quotes' * (text == "3.1")
        raise ValueError(
            f"expected a Python version from 3.8 to 3.15, such as 3.12, not {text!r}{hint}"
        )
    return version, version


def _numbers(text: str) -> Version:
    parts = text.split(".")
    return tuple(map(int, parts)) if all(map(str.isdecimal, parts)) else ()


def _allowed_by(specifier: str) -> tuple[Version, Version]:
    """Read a `requires-python`. Importing `packaging` would double the plugin's start-up."""
    clauses = [_clause(text) for text in "".join(specifier.split()).split(",") if text]
    named = [bound[2] for _, bound, _ in clauses if len(bound) > 2]
    patches = sorted({0, 1, *named, *(patch + 1 for patch in named)})
    allowed = [
        (3, minor, patch) for minor in range(NEWEST[1] + 10) for patch in patches
        if all(_satisfies((3, minor, patch), *clause) for clause in clauses)
    ]
    if not allowed:
        raise ValueError(f"no version of Python 3 satisfies {specifier!r}")
    return _nearest_known(allowed[0]), _nearest_known(allowed[-1])


def _clause(text: str) -> tuple[str, Version, bool]:
    """Its sign, its version, and whether that ends in `.*`."""
    release = text.lstrip(_SIGNS)
    sign = text.removesuffix(release)
    suffix = release.lstrip("0123456789.")  # "*", or such as "rc1"
    bound = _numbers(release.removesuffix(suffix).rstrip("."))
    if sign not in _COMPARISONS or not bound:
        raise ValueError(f"expected a range of Python versions, such as >=3.9, not {text!r}")
    return sign, bound, suffix == "*"


def _satisfies(version: Version, sign: str, bound: Version, is_prefix: bool) -> bool:
    if sign == "~=" and version[:len(bound) - 1] != bound[:-1]:
        return False
    if is_prefix:
        return bool(_COMPARISONS[sign](version[:len(bound)], bound))
    return bool(_COMPARISONS[sign](version, (*bound, 0, 0)[:3]))


def _nearest_known(version: Version) -> Version:
    return version if OLDEST <= version[:2] <= NEWEST else max(OLDEST, min(version, NEWEST))
