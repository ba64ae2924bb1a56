"""SCO301 to SCO305 and SCO401 to SCO404: working programs draw nothing, and advice works."""

import pytest

from flake8_scopes import check

from .running import outcome
from .support import needs, only_finding

PRIVATE = "class A:\n def set(self): self.__x = 1\nclass B(A):\n def get(self):\n  "


def class_findings(source, **options):
    return [finding for finding in check(source, **options) if finding.code[3] in "34"]


@pytest.mark.parametrize("source", [
    # SCO301
    "def mark(f): return f\ndef f():\n class C:\n  @mark\n  def mark(self): pass\n mark = C()\nf()",
    "def f():\n type = 'a'\n class C:\n  type = type(1)\n return type\nf()",
    "N = 1\ndef f():\n N = 1\n class C:\n  N = N\n return N\nf()",
    "def f(n):\n class C:\n  locals().update(n=1)\n  n = n\nf(1)",
    # SCO302
    "class C:\n n = 1\n try: [n for _ in 'a']\n except NameError: pass",
    "class C:\n __path__ = 1\n rows = [__path__ + 1 for _ in ()]",
    "class C:\n str = 'a'\n rows = [list(map(str, row)) for row in [[1]]]",
    "class C:\n len = object()\n rows = [sorted(row, key=len) for row in [['a']]]",
    "class C:\n int = object()\n rows = [int.from_bytes(row) for row in [b'a']]",
    "class C:\n type = object()\n rows = [(type[row], type(row), type | None) for row in [int]]",
    "class C:\n list = object()\n rows = [(list[row], row is list) for row in [1]]",
    "class C:\n int = 1\n rows = [int in row for row in [[]]]",
    "class C:\n str = 'a'\n rows = [isinstance(row, (int, str)) for row in [1]]",
    "from datetime import date\nclass C:\n date = object()\n days = [date(1, 1, d) for d in [1]]",
    "import os\nclass C:\n os = object()\n paths = [os.sep + d for d in 'ab']",
    "from numbers import Real\nclass C:\n Real = id\n ok = [isinstance(d, Real) for d in 'ab']",
    "run = print\nclass C:\n run = True\n done = [run(d) for d in 'ab']",
    "globals().update(n=1)\nclass C:\n n = 2\n rows = [n + d for d in [1]]",
    "class C:\n n = 1\n del n\n rows = [n for n in [1]], [[n for _ in 'a'] for n in [1]]",
    "n = 1\nclass C:\n rows = [n for _ in 'a']\n n = 2\n if 0: [n for _ in 'a']",
    # SCO303
    "class C:\n for _ in 'a': pass\n def m(self): return _('text')",
    "class C:\n unicode = object()\n def m(self, old): return old and unicode(self)\nC().m(0)",
    "class C:\n long = object()\n def m(self, old): return old and isinstance(self, long)",
    "class C:\n __qualname__ = 'C'\n class D:\n  name = __qualname__",
    # SCO304
    "class C:\n if id: list = tuple\n else: list = 1\n rows = list()",
    "from typing import Type\nclass C:\n Warning: Type[Warning] = UserWarning\n a: Warning",
    "import time\nclass C:\n @property\n def time(self): pass\n f = time.fget",
    "import time, functools\nclass C:\n @functools.cached_property\n def time(self): pass\n"
    " f = time.func",
    "import types\nclass C:\n types = (int, str)\n ok = isinstance(1, types)",
    "class C:\n max = 8\n bits: list[max] = []",
    "width = 4\nclass C:\n width = 8\n bits: list[width] = []",
    "from typing import Any\nclass C:\n Any = None\n def m(self) -> Any: pass",
    "import time\nclass C:\n def time(self): pass\n setattr(time, 'unit', 1)\n unit = time.unit",
    "import time\nclass C:\n def time(self): pass\n time.unit = 1\n a = time.unit, time.__name__",
    "from typing import *\nclass C:\n int = 1\n a: Literal[int] = 1\n b: Annotated[str, int] = ''",
    # SCO305
    PRIVATE + "try: return self.__x\n  except AttributeError: pass\nB().get()",
    "from contextlib import suppress\n" + PRIVATE + "with suppress(AttributeError): self.__x",
    PRIVATE + "setattr(self, f'_{type(self).__name__}__x', 1)\n  return self.__x\nB().get()",
    PRIVATE + "setattr(self, '_' + 'B' + '__x', 1)\n  return self.__x\nB().get()",
    PRIVATE + "setattr(self, '_%s__x' % 'B', 1)\n  return self.__x\nB().get()",
    PRIVATE + "setattr(self, '_{}__x'.format('B'), 1)\n  return self.__x\nB().get()",
    PRIVATE + "vars(self).update(_B__x=1)\n  return self.__x\nB().get()",
    "class A:\n def get(self): return self.__x\nclass B(A):\n __x = _A__x = 1\nB().get()",
    "class A:\n def get(self): return self.__x\n"
    "class B(A):\n __x = 1\n def __getattr__(self, name): pass\nB().get()",
    "class A:\n def get(self): return self.__x\nclass B:\n __x = 1",
    "def lax(f): return lambda *a, **k: 0\nclass C:\n @lax\n def m(self, __k): pass\nC().m(__k=1)",
    "class C:\n def m(self, __k): pass\ntry: C().m(__k=1)\nexcept TypeError: pass",
    "__T = int\nclass C:\n def m(self):\n  x: __T = 1\n  return x\nC().m()",
    # SCO401
    "import types\nclass C:\n __classcell__ = types.CellType()",
    "def f(a): return lambda: a\nclass C:\n __classcell__ = f(1).__closure__[0]",
    # SCO403
    "import inspect\ndef f():\n def m(self): return super(), __class__\n inspect.getsource(m)",
    "def m(self): return lambda: super()\ncode = m.__code__",
    "def f():\n try: super()\n except RuntimeError: pass\nf()",
    "class C:\n def m(self):\n  del self\n  try: super()\n  except RuntimeError: pass\nC().m()",
    "class C:\n def m(self, a):\n  del a\n  return super()\nC().m(1)",
    "class C:\n def m(self):\n  parent = super()\n  del self\n  return parent\nC().m()",
    "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n def m(self): super()",
    "import sys\nclass C:\n def m(self):\n  if sys.version_info >= (3, 12): [super() for _ in 'a']",
    "try: __class__\nexcept NameError: pass",
    "parent = super\ndef f(parent): return lambda: parent()\nf(int)()",
    # SCO404
    "from dataclasses import dataclass\n@dataclass(slots=True)\nclass C:\n"
    " def m(self): return __class__.__name__\nassert C().m() == 'C'",
])
def test_working_program(source):
    assert (outcome(source), class_findings(source, target_version="3.11")) == ("ok", [])


@pytest.mark.parametrize("element", [
    "max + d", "-max", "d < max", "d in max", "range(max)", "'ab'[:max]", "max[d]", "max.real",
    "[e for _ in 'a' for e in max]", "isinstance(d, max)",
])
def test_comprehension_for_which_the_builtin_is_of_no_use(element):
    source = f"class C:\n max = object()\n rows = [{element} for d in [1]]"
    assert outcome(source) in ("TypeError", "AttributeError")
    assert "gets the builtin" in only_finding(source).problem


@pytest.mark.parametrize("source, old, new", [
    ("class C:\n n = 1\n def m(self): return n\nC().m()", "return n", "self.n"),
    ("class C:\n n = 1\n @classmethod\n def m(cls): return n\nC.m()", "return n", "cls.n"),
    ("class C:\n n = 1\n def m(this): return n\nC().m()", "return n", "C.n"),
    ("class C:\n n = 1\n @staticmethod\n def m(self): return n\nC.m(0)", "return n", "C.n"),
    ("class C:\n n = 1\n def m(self):\n  self = 0\n  return n\nC().m()", "return n", "C.n"),
    ("class C:\n n = 1\n def m(self):\n  def g(self): return n\n  g(0)\nC.m(0)", "return n", "C.n"),
    ("class C:\n n = 1\n class D:\n  def m(self): return n\nC.D().m()", "return n", "C.n"),
    ("class C:\n class D:\n  n = 1\n  def m(): return n\nC.D.m()", "return n", "C.D.n"),
    ("class C:\n def g(self, a): pass\n def m(self): return g(1)\nC().m()", "return g", "self.g"),
    ("class C:\n def g(self): pass\n def m(self): return g(self)\nC().m()", "return g", "C.g"),
    ("class C:\n def g(a): pass\n def m(self): return g(1)\nC().m()", "return g", "C.g"),
    ("class C:\n g = lambda a: a\n def m(self): return g(1)\nC().m()", "return g", "C.g"),
    ("class C:\n g = dict().get\n def m(self): return g(1)\nC().m()", "return g", "self.g"),
    (
        "class C:\n @staticmethod\n def g(a): pass\n def m(self): return g(1)\nC().m()",
        "return g", "self.g",
    ),
    (
        "class C:\n @property\n def g(self): pass\n def m(self): return g\nC().m()",
        "return g", "self.g",
    ),
    ("class C:\n n = 1\n g = property(lambda self: n)\nC().g", ": n", "self.n"),
    ("class C:\n g = lambda: n\n n = 1\nC.g()", ": n", "C.n"),
])
def test_advised_owner_works(source, old, new):
    assert outcome(source) == "NameError"
    assert only_finding(source).advice == f"write '{new}'"
    assert outcome(source.replace(old, f"{old.split()[0]} {new}")) == "ok"


@pytest.mark.parametrize("source", [
    "class C:\n n = 1\n def m(C): return n",
    "class C:\n n = 1\n def m(): return n\n size = m()",
    "class C:\n n = 1\n def m(self): return n\n del n",
    "class C:\n n: int\n def m(cls): return n",
    "class C:\n class __D:\n  n = 1\n  def m(): return n",
    "class C:\n n = 1\n rows = [lambda: n for _ in 'a']",
    "def f():\n class C:\n  n = 1\n  def m(): return n\n C = 0\n return C",
])
def test_no_owner_would_work(source):
    (finding,) = class_findings(source)
    assert finding.advice == "define it outside the class"


def test_an_attribute_that_cannot_be_meant_is_not_blamed():
    assert check("class C:\n def json(self): return json.dumps(self)") == []


def test_a_method_may_mean_a_function_of_its_own_name():
    finding = only_finding("class C:\n def sleep(self, n): sleep(n)")
    assert finding.advice == "write 'self.sleep', or import it"


@pytest.mark.parametrize("source, error, advice", [
    ("def m(self): list(super() for _ in 'a')\nm(1)", "RuntimeError", "pass the class and"),
    ("class C:\n parent = super()", "RuntimeError", "name the base class"),
    ("def m(): return __class__\nm()", "NameError", "name the class"),
    (
        "class C:\n def m(self, C): list(super() for _ in 'a')\nC().m(1)",
        "TypeError", "write 'super(__class__, self)'",
    ),
    (
        "class C:\n @classmethod\n def m(cls):\n  def g(): super()\n  g()\nC.m()",
        "RuntimeError", "write 'super(C, cls)'",
    ),
    ("class C:\n def m(*a): list(super() for _ in 'a')\nC().m()", "TypeError", "pass the class"),
    ("class C:\n def m(self):\n  global __class__\n  super()\nC().m()", "RuntimeError", "pass the"),
    (
        "import time\nclass C:\n @property\n def time(self): pass\n now = time.time()",
        "AttributeError", "rename one of them",
    ),
    ("def f():\n with memoryview(b''): super()\nf()", "RuntimeError", "pass the class"),
    (
        "def f():\n try: super()\n except KeyError: pass\ntry: f\nexcept RuntimeError: pass\nf()",
        "RuntimeError", "pass the class",
    ),
    (PRIVATE + "del self.__x\nB().get()", "AttributeError", "rename both"),
    (PRIVATE + "self.__x += 1\nB().get()", "AttributeError", "rename both"),
    (
        PRIVATE + "try: pass\n  except AttributeError: pass\n  else: self.__x\nB().get()",
        "AttributeError", "rename both",
    ),
    (
        "class A:\n def get(self): return self.___x()\nclass B(A): pass\n"
        "class C(B):\n def ___x(self): pass\nC().get()", "AttributeError", "rename both",
    ),
    (
        "class C:\n @staticmethod\n def m(*, __k): pass\nC.m(__k=1)", "TypeError", "rename both",
    ),
])
def test_error_and_advice(source, error, advice):
    (finding,) = class_findings(source)
    assert outcome(source) == error and error in finding.problem
    assert finding.advice.startswith(advice)


@pytest.mark.parametrize("header, use, advice", [
    ("class C(NamedTuple):", "__class__", "write 'C'"),
    ("@dataclass(slots=True)\nclass C:", "super()", "write 'super(C, self)'"),
    ("@dataclass(slots=True)\nclass C:", "lambda C: __class__", "name the class"),
    ("@dataclass(slots=True)\nclass C:", "lambda C: super()", "pass the class and the instance"),
])
def test_advice_in_a_rebuilt_class(header, use, advice):
    imports = "from typing import NamedTuple\nfrom dataclasses import dataclass"
    source = f"{imports}\n{header}\n def m(self): return {use}"
    assert only_finding(source, target_version="3.10").advice == advice


@pytest.mark.parametrize("annotation", ["dict[str, int]", "Annotated[int, 1]", "str | int"])
def test_hidden_type_within_an_annotation(annotation):
    finding = only_finding(f"class C:\n def int(self): pass\n size: {annotation}")
    assert finding.problem.endswith("hides the builtin, so this is no type")


@needs(12)
def test_type_scopes_of_a_class():
    assert "overwrites" in only_finding("class C:\n __classdictcell__ = 1\n type A = int").problem
    assert class_findings("class C:\n type A = super()") == []


def test_comprehension_variable_named_like_the_class_cell():
    source = "class C:\n def f(s):\n  [0 for __class__ in s]\n  return lambda: __class__\n"
    assert "SCO505" not in [finding.code for finding in check(source, target_version="3.12")]
