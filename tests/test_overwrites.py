"""Where the rules about lost, overwritten and hidden variables draw their lines."""

import pytest

from flake8_scopes import check

STATE = "x = 0\ndef w():\n global x\n x = 1\ndef r(): return x\n"
METHOD = "class C:\n x = 0\n def m(self, a):\n  "
PICK = "def f(a):\n for x in a:\n  if x: b = x\n "
FLAG = "def f(a):\n b = False\n for x in a:\n  if x.y: b = True\n "
LEFT = "for x in a: pass\ndef f(): return x\n"
IGNORED = "x = 1\ndef f(p): return x\n"
INNER = "def f(a):\n x = {}\n for y in a:\n  g(x)\n  for z in y:\n   x = {}\n   g(x)\n"
HOOK = "def h(): pass\ndef f(a):\n "

REPORTED = {
    "SCO105": [
        "def f():\n for x in a:\n  def g(): x = 1\n  g(); print(x)",
        "def f(h):\n x = h()\n def g(): x = 1\n return x",
        "def f(h):\n def g(): x = 1\n def w():\n  nonlocal x\n  x = 2\n x = h()\n return x",
        "def f():\n x = None\n def g():\n  x = 1\n  h(x)\n return g(), x",
        "x = None\ndef f():\n x = 1\n return x\ny = f(), x",
        "def w():\n global x\n x = 1\ndef f(): x = 2",
        "if TYPE_CHECKING:\n import os\nelse:\n os = None\ndef f():\n import os\n os.x\nos",
        "def f():\n x = 1\n return 2\ndef r(): return x",
        "def f():\n x = 1\n g(x)\n return\ndef r(): return x",
        "def f():\n x = 1\n g(x)\ndef w():\n global y\n y = x",
        METHOD + "x = a.b",
    ],
    "SCO202": [
        "def f(a):\n for x, y in a:\n  for (x, a[y]) in a.b: pass\n  g(x, y)",
        "def f(a):\n for x in g():\n  for x in h(): break\n  g(x)",
        "def f(a, b):\n for x in a:\n  for x in b: break\n  g(x)",
        "def f(x, a):\n for x in a: g(x)\n for x in x: pass",
        "def f(x, a):\n for x in a: g(x)\n x += 1",
        "def f(x, a):\n for x in a: g(x)\n if g():\n  with a as x: pass\n g(x)",
        "def f(x, a):\n for x in a: g(x)\n g(x)\n x = None",
        "def f(a):\n x = a.b\n g(x)\n for x in a: g(x)\n g(x)",
        "async def f(x, a):\n async for x in a: g(x)\n g(x)",
        INNER.format("g()", "h(z)"),
        "def f(x):\n for x in 1, 2: g(x)\n g(x)",
        "def f(x):\n for x in range(x): g(x)\n g(x)",
        "def f(x, a):\n for x in a: g(x)\n return [x for y in a]",
        "def f(a, b):\n x = next(b)\n for x in a: g(x)\n g(x)",
        "def f(a):\n x = 0\n for y in a: x += y\n for x in a: g(x)\n return x",
        "def f(a):\n x = 0\n while a:\n  x += 1\n  for x in a.pop(): g(x)\n return x",
        "def f():\n x = 0\n while 1:\n  for x in range(3): g(x)\n  x += 1\n  if x > 9: return",
    ],
    "SCO203": [
        HOOK + "h = -1\n h()",
        HOOK + "for h in range(2): h()",
        HOOK + "h = 1\n if not h: return\n h()",
        HOOK + "if a: h = 1\n else: h = 2\n h()",
        "def f():\n def h(): pass\n h = 1\n h()",
        "id = 1\ndef f(): id()",
        HOOK + "h = None\n h()\n if not h: return",
        "from x import _\ndef f(a):\n with a as _: _()",
        "import m\ndef f(a):\n for m in a: m.x(m)",
        "from os import path\ndef f(a):\n for path in a: path.isdir(a)",
        "import time\ndef f(a):\n for time in a:\n  if time: time.sleep(1)",
        "import time\nfor time in a: time.sleep(1)",
        "import time\ndef f(time=5): time.sleep(1)",
        "import copy\ndef f(a, copy=True):\n if copy: return copy.deepcopy(a)",
        "import csv\ndef f(a):\n csv = open(a)\n return csv.reader(a)",
        "import json\ndef f(a): return [json.loads(json) for json in a]",
        "import datetime\ndef f(a):\n for datetime in a: datetime.datetime.now()",
    ],
    "SCO204": ["match a:\n case [ValueError]: pass"],
    "SCO205": [IGNORED + "f(x)", "x = 1\ndef f(p, /): return x\nf(x)"],
    "SCO506": [
        PICK + "try: g()\n except E: g(x)",
        "def f(a):\n try:\n  for x in a:\n   if x: b = x\n except E: return\n else: g(x)",
        LEFT + "f()",
        "def f(a):\n for x in a:\n  if not x: continue\n  b = x\n g(x)",
        "def f(a):\n for x in a:\n  if x: a.b = x\n g(x)",
        "def f(a):\n for i, x in a:\n  if x: b, c = i, x\n g(x)",
        FLAG + "if b: g(x)",
    ],
    "SCO903": ["def f():\n global id\n id = 1", "for id in a: pass\ndef f(id): pass"],
}
SILENT = {
    "SCO105": [
        "_ = __ = __x__ = 0\ndef f(): _ = __ = __x__ = 1",
        "x = 0\nf = lambda: (x := 1)",
        "x = 0\ndef f(a):\n with a as x: pass",
        "x = 0\ndef f():\n x = 1\n g(x)\n x = 2\ng(x)",
        "import x\ndef f():\n def g(): x = 1\n with a as x: g()\n return x",
        "for x in a: pass\ndef f(): x = 1\ndef r(): return x",
        "def f():\n x = 0\n def g(): x = 1",
        "def f(h):\n def g(): x = 1\n x = h()\n return x",
        "x, y = h()\ndef f():\n x, z = h()\n return z\ng(x)",
        "def f(a):\n x, y = a\n def g():\n  x, z = a\n  return z\n return x",
        "def f(h):\n x, y = h()\n def g():\n  x, z = h()\n  return z",
        "def f(h):\n def g():\n  x, z = h()\n  return z\n x, y = h()\n return g(), x",
        STATE + "def f(a):\n for x in a: pass",
        STATE + "def f(a):\n global y\n y = 1\n import x",
        STATE + "def f(a):\n x = 1\n g(x)\n with a as x: pass",
        STATE + "def f(a):\n x = 1\n return locals()",
        "def f(a):\n for x in a: pass\ndef r(): return x",
        "def f(): x = 1\ndef r():\n try: x\n except NameError: pass",
        "def f():\n x = 1\n g(x)\ndef h():\n x = 2\n g(x)\ndef r(): return x",
        METHOD + "x = 1\n  del x",
        METHOD + "x = 1\n  import x",
    ],
    "SCO202": [
        "def f(a):\n for _ in a:\n  for _ in a.b: pass\n  g(_)",
        "def f(_, a):\n for _ in a: g(_)\n g(_)",
        "def f(a):\n global x\n for x in a:\n  for x in a.b: pass\n  g(x)",
        "def f(a):\n global x\n x = g()\n for x in a: g(x)\n g(x)",
        "def f(a):\n x = []\n g(x)\n for x in a: g(x)\n g(x)",
        "def f(a):\n x = {}\n g(x)\n for x in a: g(x)\n g(x)",
        "def f(a):\n import x\n g(x)\n for x in a: g(x)\n g(x)",
        "def f(x, a):\n if a:\n  for x in a: g(x)\n  return\n g(x)",
        "def f(x):\n if len(x):\n  for x in x: g(x)\n  g(x)",
        "def f(a, x=None):\n for x in a: pass\n return x",
        "def f(a, x):\n for x, y in enumerate(a, x): g(x)\n return x",
        "def f(a, x):\n for x, y in enumerate(a, start=x + 1): g(x)\n return x",
        "def f(a):\n x = g()\n for x in range(x, a): g(x)\n g(x)",
        "def f(a):\n x = next(a)\n g(x)\n for x in a: g(x)\n g(x)",
        "def f(a):\n x = 0\n while a:\n  for x in a: g(x)\n  x += 1",
        "def f(a):\n x = 0\n for x in a: g(x)\n x += 1\n g(x)",
        "def f(a):\n x = 0\n x = []\n for x in a: g(x)\n g(x)",
        "def f(a):\n x = 0\n while a:\n  for x in a: x += 1\n  g(x)",
        "def f(a):\n for y in a:\n  x = g()\n  g(x)\n  for x in y: g(x)",
        "def f(a):\n for x in a: x = g()\n g(x)",
        "def f(a):\n for x in a:\n  if a:\n   with a as x: pass\n g(x)",
        "def f(a):\n for x in a: pass\n else: x = g()\n g(x)",
        "def f(x):\n for i in x: x = g(x, b[i])",
        "def f(x):\n for i in x: x = b[x][i]",
        "def f(x):\n for i in x:\n  x = x[i]\n  if x: break",
        "def f(a):\n for x in a:\n  for y in a:\n   x = g(x)\n   g(x)",
        "def f(a):\n for x in a: pass\n for y in a:\n  x += 1\n  g(x)",
        "def f(a):\n x = g()\n for z in a:\n  x = h(z)\n  g(x)",
        "def f(a, x):\n for z in a:\n  g(y=x)\n  x = h(z)\n  g(x)",
        "x = g()\nfor i in x: x = x[i]",
        "def f():\n global x\n x = g()\n for i in x: x = x[i]",
        INNER.format("0", "h(z)"),
        INNER.format("g()", "0"),
    ],
    "SCO203": [
        HOOK + "for h in g(2): h()",
        HOOK + "for h, y in range(2): h()",
        HOOK + "h, y = a\n h()",
        HOOK + "h = g(a, 1)\n h()",
        HOOK + "h = a.get(1)\n h()",
        HOOK + "h = a.get(1, None)\n h()",
        HOOK + "h = -a\n h()",
        HOOK + "h = None\n if h != None: h()",
        HOOK + "h = None\n return [h() for y in a if h]",
        HOOK + "h = 1\n return h.x",
        HOOK + "h = 1\n return\n h()",
        "class C:\n def h(self): pass\n h = 1\n h()",
        "h = g()\ndef f():\n h = 1\n h()",
        "_ = 1\ndef f():\n _ = 2\n _()",
        "def f():\n _ = g()\n def h():\n  _ = 1\n  _()",
        "if a: id = 1\nid()",
        "id = None\n" * 60 + "def f():\n if id: id()",
        "from x import m\ndef f(a):\n for m in a: m.x(m)",
        "import m\ndef f(a):\n if a: m = 1\n for m in a: m.x()",
        "try: import time\nexcept E: time = 0\ntime.sleep(time + 1)",
        "import re\ndef f(a):\n for re in a: re.match(a)",
        "import platform\ndef f(a):\n for platform in a: g(platform.system)",
        "from os import path\ndef f(a):\n for path in a: g(path.basename, path.expanduser())",
        "import time\ndef f(time=None):\n if time: time.sleep(1)",
    ],
    "SCO204": ["match a:\n case [X]: pass"],
    "SCO205": [
        IGNORED + "def h(f): return lambda: f(x)",
        "x = 1\ndef f(p):\n p = 2\n return x\nf(x)",
        "x = 1\ndef g(): pass\ndef f(p): return x, g\nf(g)",
        "x = 1\nf = lambda p: x\nf(x)",
    ],
    "SCO506": [
        PICK + "g(b, last=x)",
        "def f(a, b):\n for x in a:\n  if x: b.append(x)\n if b[-1] != x: g(x)",
        "def f(a, b):\n for x in a:\n  if x: b[0] = x\n g(x)",
        FLAG + "if b: return\n g(x)",
        FLAG + "if a: g(x)",
        PICK + "return\n g(x)",
        "def f(a):\n if a:\n  for x in a:\n   if x: b = x\n  return\n g(x)",
        "def f(a):\n for x in a:\n  if x: g().append(x)\n g(x)",
        LEFT + "def w():\n global x\n x = 1",
        LEFT + "globals().update(a)",
        "for id in a: pass\ndef f(): return id",
        "for x in a:\n def f(): return x",
    ],
    "SCO902": ["def f():\n import os\n def g():\n  import os"],
    "SCO906": [
        "def f(a):\n for y in a:\n  for x in a: pass\n  g(x)",
        "def f(a):\n for x in a: pass\n for y in x: pass",
    ],
}


def each(programs):
    pairs = [(code, source) for code, sources in programs.items() for source in sources]
    return pytest.mark.parametrize("code, source", pairs)


def codes(source):
    return [finding.code for finding in check(source, enable=["SCO902", "SCO903", "SCO906"])]


@each(REPORTED)
def test_reported(code, source):
    assert code in codes(source)


@each(SILENT)
def test_silent(code, source):
    assert code not in codes(source)


@pytest.mark.parametrize("source", [
    "id = 1\ndef f(id): pass",
    "id = 1\ndef f():\n global id\n id = 2",
    "def f(id):\n def g(): id = 1; return id",
    "def f(id):\n def g():\n  nonlocal id\n  id = 1",
])
def test_a_builtin_is_hidden_once(source):
    assert [finding.code for finding in check(source, enable=["SCO903"])] == ["SCO903"]


@pytest.mark.parametrize("header", ["from pytest import fixture as make\n@make", "@x().fixture"])
def test_a_fixture_is_no_hidden_global(header):
    assert codes(header + "\ndef db(): pass\ndef f():\n db = g()\n return db") == []


def test_functions_that_call_each_other_are_followed_once():
    assert codes("def f(): return g(), x\ndef g(): return f()\nfor x in a: g()") == []
