import re

import pytest

SOURCE = """\
def f(id, app):
    class C:
        def m(self):
            return [super() for _ in id]
    return C, app
"""
INI = "[flake8]\nextend-select = SCO903\nbuiltins = app\nscopes-target-version = {}\n"
TOML = (
    '[tool.flake8]\nextend-select = ["SCO903"]\nbuiltins = ["app"]\nscopes-target-version = "{}"\n'
)


@pytest.mark.parametrize("name", ["setup.cfg", "tox.ini", ".flake8", "pyproject.toml"])
@pytest.mark.parametrize("version, extra", [("3.11", ["SCO403"]), ("3.12", [])])
def test_configuration_file(flake8, tmp_path, name, version, extra):
    (tmp_path / name).write_text((TOML if name == "pyproject.toml" else INI).format(version))
    for file in "a.py", "b.py":
        (tmp_path / file).write_text(SOURCE)
    assert re.findall(r"SCO\d+", flake8("-j2").stdout) == ["SCO903", "SCO903", *extra] * 2


def test_beside_bugbear(flake8):
    source = (
        "def f(rows, out):\n"
        "    for row in rows:\n"
        "        out.append(lambda: row)\n"
        "        rows.call(lambda: row)\n"
    )
    found = re.findall(r":(\d+):\d+: (\w+)", flake8("-", stdin=source).stdout)
    assert sorted(found) == [("3", "B023"), ("3", "SCO504"), ("4", "B023")]
