"""Columns point at the name, however the file is saved."""

import pytest

from flake8_scopes import check

from .support import needs, only_finding


def local(statement):
    return f"größe = 0\ndef f(ü):\n {statement}\n return größe\n"


POINTED_AT = [
    "def f():\n global ü, \\\n   größe; ü = 1\n",
    local("ü = 'größe'; größe = 1"),
    local("def größe(ü): pass"),
    local("@ü  # größe\n async   def größe(): pass"),
    local("class größe(ü): pass"),
    local("import ü.größe_ as größe"),
    local("from ü import (ü as a,  # größe\n  größe_ as größe)"),
    local("größe = 1\n try: ü()\n except (ü.größe_) as größe: return"),
    local("match ü:\n  case ('größe_', *größe): pass\n  case _: return"),
    local("match ü:\n  case {'größe': ü, **größe}: pass\n  case _: return"),
    local("match ü:\n  case ('größe' | 'ü') as größe: pass\n  case _: return"),
    "class A:\n __größe = 1\nclass B(A):\n def m(self): return 'ü', (self\n  .__größe)\n",
]
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "tabs": lambda text: text.replace("\n  ", "\n\t\t").replace("\n ", "\n\t").encode(),
    "form feed": lambda text: f"\f\n# \u2028 \f\n{text}".encode(),
    "Latin-1": lambda text: f"# coding: latin-1\n{text}".encode("latin-1"),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_columns_point_at_the_name(flake8, tmp_path, saved_as):
    expected = []
    for number, source in enumerate(POINTED_AT):
        data = SAVED_AS[saved_as](source)
        (tmp_path / f"{number:02}.py").write_bytes(data)
        (finding,) = check(data)
        line = data.decode("latin-1" if saved_as == "Latin-1" else "utf-8-sig").split("\n")
        text = line[finding.line - 1]
        assert text[finding.column:].startswith(finding.name), source
        assert text[finding.column + len(finding.name):][:1] not in ("_", "'"), source
        assert finding.code == only_finding(source).code
        expected.append(f"./{number:02}.py:{finding}")
    assert flake8("--isolated", "--select=SCO").stdout.splitlines() == expected


def test_equivalent_spellings_are_one_name():
    finding = only_finding("ﬁle_ = 1\ndef f():\n global ａ, ﬁle_\n a = 1")
    assert (finding.code, finding.name, finding.column) == ("SCO102", "file_", 11)


@needs(12)
def test_scope_errors_stand_where_the_compiler_puts_them():
    finding = only_finding("def f[é, *é](): pass")
    assert (finding.code, finding.column) == ("SCO110", 9)


@pytest.mark.parametrize("source", ["", b"", "\ufeff", "# only a comment"])
def test_no_content(source):
    assert check(source) == []
