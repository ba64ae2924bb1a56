"""SCO402 is reported only where a class that uses `super()` really cannot be created."""

import pytest

from flake8_scopes import check

from .running import outcome

NEW = "return super().__new__(mcs, name, bases, {})".format
PUBLIC = "{k: v for k, v in ns.items() if not k.startswith('__')}"
LOOP = "kept = {}\nfor k, v in ns.items():\n"


def metaclass(body):
    lines = "".join(f"  {line}\n" for line in body.split("\n"))
    return (
        "import collections\nCELL = '__classcell__'\n"
        "def fill(made, ns): ns[CELL].cell_contents = made\n"
        f"class M(type):\n def __new__(mcs, name, bases, ns):\n{lines}"
        "class C(metaclass=M):\n def m(self): return super()\n"
    )


def is_reported(source):
    return "SCO402" in [finding.code for finding in check(source)]


@pytest.mark.parametrize("body", [
    NEW("{}"),
    NEW(f"{{**{PUBLIC}, 'a': 1}}"),
    NEW(f"collections.OrderedDict(a=1, **{PUBLIC})"),
    NEW("dict((k, v) for k, v in ns.items() if k != '__classcell__')"),
    NEW("{k: ns[k] for k in ns if k not in ('__classcell__', 'Meta')}"),
    NEW("{k: v for k, v in ns.items() if v and not k.endswith(('__', 'x'))}"),
    NEW("{k: v for k, v in ns.items() if k == 'm' or k[:1] != '_'}"),
    "made = type(name + 'Impl', bases, {})\nreturn made",
    f"kept: dict = {PUBLIC}\nprint(kept['m'], 'a' in kept, kept.pop('a', 0))\n" + NEW("kept"),
    f"if bases:\n kept = {{}}\nelse:\n kept = {PUBLIC}\n" + NEW("kept"),
    f"ns = {PUBLIC}\nns.update(a=1)\n" + NEW("ns"),
    "kept = dict(ns)\nprint(kept)\nkept = {}\n" + NEW("kept"),
    "kept = {}\nmade = type(name, bases, kept)\nkept.update(ns)\nreturn made",
    "if 'Meta' in ns or ns.get('a'):\n " + NEW("ns") + "\n" + NEW("{}"),
    "print(ns)\ndel ns['__classcell__']\n" + NEW("ns"),
    "if '__classcell__' in ns:\n del ns['__classcell__']\n" + NEW("ns"),
    "if not bases:\n ns.pop('__classcell__')\n " + NEW("ns"),
    LOOP + " if k.startswith('__'):\n  pass\n else:\n  kept[k] = v\n" + NEW("kept"),
])
def test_lost(body):
    source = metaclass(body)
    assert (outcome(source), is_reported(source)) == ("RuntimeError", True)


@pytest.mark.parametrize("body", [
    NEW("{CELL: ns[CELL]}"),
    NEW("dict(__classcell__=ns[CELL])"),
    NEW("dict({}, **ns)"),
    NEW("ns.copy()"),
    NEW("{'__' + k: v for k, v in [('classcell__', ns[CELL])] if not k.startswith('__')}"),
    NEW("{k: v for k, v in ns.items() if k.startswith('__') or callable(v)}"),
    NEW("{k: v for k, v in ns.items() if len(k) > 1 or callable(v)}"),
    NEW("{k: v for k, v in ns.items() if not k.startswith(name)}"),
    NEW("{k: v for k, v in ns.items() if k.islower() and k[-1] == '_'}"),
    "return super().__new__(*(mcs, name, bases, ns), *{}, *{}, *{})",
    "made = type(name, bases, {})\nmade = type(name, bases, ns)\nreturn made",
    "made = type(name, bases, {})\nfill(made, ns)\nreturn made",
    "made = type(name, bases, {})\nns[CELL].cell_contents = made\nreturn made",
    "dict = lambda: ns\n" + NEW("dict()"),
    "kept = {}\nif name:\n kept = ns\n" + NEW("kept"),
    "kept = {}\nother = kept\nother.update(ns)\n" + NEW("kept"),
    "other = {}\nkept = other\nother.update(ns)\n" + NEW("kept"),
    "(kept := {}).update(ns)\n" + NEW("kept"),
    "kept = {}\nkept |= ns\n" + NEW("kept"),
    "kept = {}\nkept[CELL] = ns[CELL]\n" + NEW("kept"),
    "kept = {}\n[kept.update(ns) for _ in name]\n" + NEW("kept"),
    "kept = {}\nfor i in 0, 1:\n if i:\n  " + NEW("kept") + "\n kept.update(ns)",
    "has_cell = '__classcell__' in ns\nif has_cell:\n " + NEW("ns") + "\n" + NEW("{}"),
    "if CELL in ns:\n " + NEW("ns") + "\n" + NEW("{}"),
    "if not any(map(callable, ns.values())):\n " + NEW("{}") + "\n" + NEW("ns"),
    "if not name:\n ns.pop('__classcell__')\n" + NEW("ns"),
    "if not name:\n ns.pop('__classcell__')\nelse:\n " + NEW("ns"),
    "old = dict(ns)\nns.pop('__classcell__')\n" + NEW("old"),
    "old = dict(ns)\nns.pop('__classcell__')\nns.update(old)\n" + NEW("ns"),
    "old = dict(ns)\nns.pop('__classcell__')\nns = old\n" + NEW("ns"),
    "made = type(name, bases, ns)\nns.pop('__classcell__')\nreturn made",
    "ns.pop('Meta', None)\n" + NEW("ns"),
    LOOP + " if k.startswith('__'):\n  kept[k] = v\n" + NEW("kept"),
    LOOP + " if k.startswith('__'):\n  print(k)\n kept[k] = v\n" + NEW("kept"),
    LOOP + " kept[k] = v\n if k.startswith('__'):\n  continue\n" + NEW("kept"),
    LOOP + " if bases:\n  if k[0] == '_':\n   continue\n kept[k] = v\n" + NEW("kept"),
    LOOP + " if callable(v):\n  k = CELL\n  kept[k] = ns[k]\n" + NEW("kept"),
    "kept = {}\nfor k in [CELL]:\n if k[0] == '_':\n  break\nkept[k] = ns[k]\n" + NEW("kept"),
    "kept = {}\nfor k, v in [('a', CELL)]:\n if k[0] != '_':\n  kept[v] = ns[v]\n" + NEW("kept"),
])
def test_kept(body):
    source = metaclass(body)
    assert (outcome(source), is_reported(source)) == ("ok", False)


def test_only_a_metaclass_is_judged():
    new = " def __new__(mcs, name, bases, ns, flag): return type(name, bases, {})"
    assert is_reported(f"class M(type): pass\nclass N(M):\n{new}")
    assert not is_reported(f"class M(type): pass\nclass N(dict):\n{new}")


def test_a_new_that_is_not_a_def_with_four_parameters_is_left_alone():
    assert not is_reported("class M(type):\n __new__ = other")
    assert not is_reported("class M(type):\n def __new__(mcs, name, b): return type(name, b, {})")
