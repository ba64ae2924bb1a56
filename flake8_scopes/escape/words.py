"""The words of an identifier, in whichever style it is written."""

import re


def words_of(name: str) -> list[str]:
    """`add`, `url`, `rule` for `add_url_rule` and `addURLRule`."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def first_word(name: str) -> str:
    return next(iter(words_of(name)), "")


def is_class_name(name: str) -> bool:
    return name.lstrip("_")[:1].isupper()
