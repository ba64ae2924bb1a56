"""Everyday closures in a loop. Each paragraph of tests/closure_shapes is one loop body."""

import textwrap
from pathlib import Path

import pytest

from flake8_scopes import check

from .support import only_finding, program

HEAD = """\
import asyncio, atexit, concurrent.futures, contextlib, functools, itertools, multiprocessing
import re, shutil, signal, threading, time, timeit, types, weakref
from concurrent.futures import ThreadPoolExecutor, as_completed
from django.urls import path
STORED = []
def store(function): STORED.append(function)
def store_all(first, *functions): STORED.extend(functions)
def store_named(first=None, **functions): STORED.append(functions["run"])
def start(function): threading.Thread(target=function).start()
def call(function): return function()
def same(function): return function
def pass_on(function): elsewhere(function)
def add_listener(function): elsewhere(function)
def lazily(function): yield function()
@task
def queued(function): function()
class holder:
    def __init__(self, function): self.function = function
class Registry:
    def remember(self, function): self.function = function
    def enlist(self, function): self.functions.append(function); self.refresh()
    def ignore(self, function): pass
    @classmethod
    def shared(cls, function): STORED.append(function)
    @staticmethod
    def static(function): STORED.append(function)
async def main(self, xs, kept, rows, frame, data, bag, rdd, layer):
    for x in xs:
"""


def shapes(name, expected):
    text = (Path(__file__).parent / "closure_shapes" / f"{name}.txt").read_text("utf-8")
    return [pytest.param(body, expected, id=body) for body in text.strip().split("\n\n")[1:]]


def reported(text):
    found = check(text, enable=["SCO907"])
    return [(f.code, f.name) for f in found if f.code in ("SCO503", "SCO504", "SCO907")]


@pytest.mark.parametrize("body, expected", [
    *shapes("kept", [("SCO504", "x")]), *shapes("doubtful", [("SCO907", "x")]),
    *shapes("finished", []),
])
def test_shape(body, expected):
    assert reported(HEAD + textwrap.indent(body, " " * 8)) == expected


def codes(text):
    return [code for code, _ in reported(program(text))]


def body_of(text):
    return "def main(xs, kept):\n" + textwrap.indent(program(text), "    ")


SURE, DOUBT, DELETED = ["SCO504"], ["SCO907"], ["SCO503"]


@pytest.mark.parametrize("text, expected", [
    # What changes the variable
    ("for x in xs:\n y = 1\n kept.append(lambda: y)", DOUBT),
    ("for x in xs:\n y = xs\n kept.append(lambda: y)", DOUBT),
    ("for x in xs:\n y = xs.size\n kept.append(lambda: y)", DOUBT),
    ("for x in xs:\n y = xs.size\n kept.append(lambda: y)\n xs.size += 1", SURE),
    ("while xs:\n y = xs.top\n kept.append(lambda: y)\n xs.drop()", SURE),
    ("for x in xs:\n y = x.size\n kept.append(lambda: y)", SURE),
    ("for x in xs:\n y = 1\n if x: y = 2\n kept.append(lambda: y)", SURE),
    ("for x in xs:\n y = lambda: 1\n kept.append(lambda: y)", []),
    ("for x in xs:\n y = lambda x=x: x\n kept.append(lambda: y)", SURE),
    ("for x in xs:\n y = f(x)\n kept.append(lambda: y)\n del y", SURE),
    ("for x in xs:\n kept.append(lambda: y)\nelse:\n y = f()", []),
    ("for x in [*xs]:\n kept.append(lambda: x)", SURE),
    ("for x in xs:\n def f():\n  nonlocal x\n  x = 1\n kept.append(f)", []),
    ("for x in xs:\n def f():\n  y: x = 1\n kept.append(f)", []),
    # A name that outlives the pass
    ("for x in xs:\n f = lambda: x\nreturn f", []),
    ("for x in xs:\n f = lambda: x\nelse:\n kept.append(f)", []),
    ("for x in xs:\n if x: f = lambda: x\nelse:\n kept.append(f)", SURE),
    ("for x in xs:\n if not x: break\n f = lambda: x\nreturn f", SURE),
    ("for x in xs:\n f = lambda: x\n if not x: break\nreturn f", []),
    ("for x in xs:\n with x:\n  f = lambda: x\nreturn f", []),
    ("for x in xs:\n f = lambda: x\n x = g(x)\nreturn f", DOUBT),
    ("for x in xs:\n if x: f = lambda: x\nf = None\nreturn f", []),
    ("for x in xs:\n if x: f = lambda: x\nreturn lambda: f()", DOUBT),
    ("f = int\nwhile xs:\n f()\n x = xs.pop()\n f = lambda: x", DOUBT),
    ("f = int\nwhile xs:\n x = xs.pop()\n f()\n f = lambda: x", SURE),
    ("for x in xs:\n if x: f = lambda: x\n else: f()", SURE),
    ("for f in xs:\n f()\n x = g()\n f = lambda: x", []),
    # Comprehensions and generator expressions
    ("return [f(lambda: x) for x in xs]", DOUBT),
    ("return [(lambda: x)() for x in xs]", []),
    ("[kept.append(lambda: x) for x in xs]", SURE),
    ("return [pool.submit(lambda: x).result() for x in xs]", []),
    ("return [(x + y for y in xs) for x in xs]", SURE),
    ("return [sum(x + y for y in xs) for x in xs]", []),
    ("return (lambda: x for x in xs)", SURE),
    ("return dict((x, lambda: x) for x in xs)", SURE),
    ("return list(enumerate(lambda: x for x in xs))", SURE),
    ("kept.extend(lambda: x for x in xs)", SURE),
    ("for f in (lambda: x for x in xs): kept.append(f)", SURE),
    ("for f in (lambda: x for x in xs): kept.last = f", []),
    ("use(lambda: x for x in xs)", DOUBT),
    ("await_all(*(Job(lambda: x) for x in xs))", SURE),
    ("any = kept.append\nfor x in xs: any(x for y in xs)", DOUBT),
    ("for x in xs: kept.append(any(xs) and (x for y in xs))", SURE),
    # Handlers
    ("try: f()\nexcept E as e: Thread(target=lambda: e).start()", DELETED),
    ("try: f()\nexcept E as e: Button(command=lambda: e).pack()", DELETED),
    ("try: f()\nexcept E as e: kept.retry = lambda: e", DELETED),
    ("try: f()\nexcept E as e: kept.configure(command=lambda: e)", DELETED),
    ("try: f()\nexcept E as e: pool.submit(lambda: e).result()", []),
    ("try: f()\nexcept E as e: g = lambda: e\nreturn lambda: g()", DOUBT),
    ("try: f()\nexcept E as e: retry(lambda: e)", DOUBT),
    ("try: f()\nexcept E as e:\n g = lambda: e\n g()\ng = None", []),
    ("try: f()\nexcept E as e:\n kept.append(lambda: e)\n return\ne = 1", DELETED),
    ("try: f()\nexcept E as e:\n def g():\n  try: e\n  except NameError: pass\n use(g)", []),
])
def test_region(text, expected):
    assert codes(body_of(text)) == expected


@pytest.mark.parametrize("text, expected", [
    ("for x in xs:\n if x:\n  def f(): return x", DOUBT),
    ("for x in xs:\n def f(): return x", []),
    ("for x in xs:\n if x:\n  def f(): return x\n  f()\ndef g(): f()", DOUBT),
    ("for x in xs:\n def f():\n  y: x = 1\n  return x\n kept.append(f)", SURE),
    ("def f():\n for x in xs:\n  def g():\n   global x\n   return x\n  kept.append(g)", []),
    ("for f in (lambda: x for x in xs): pass\nrows[0] = (lambda: x for x in xs)", SURE),
    ("try: f()\nexcept E as e:\n def g(): return e", DELETED),
    ("try: f()\nexcept E as e:\n def g(): return e\n g()\ndef h(): g()", DELETED),
    ("if TYPE_CHECKING:\n for x in xs: kept.append(lambda: x)", []),
    ("def f():\n global x\n for x in xs: kept.append(lambda: x)", SURE),
    ("@fixture\ndef f():\n for x in xs: yield lambda: x", DOUBT),
    ("def f():\n for x in xs: yield lambda: x\ndef g():\n yield from f()", SURE),
    ("def f():\n for x in xs: yield lambda: x\nclass C:\n all = [g for g in f()]", SURE),
    ("@inlineCallbacks\ndef f():\n for x in xs: yield d.addCallback(lambda _: x)", DOUBT),
    ("class C:\n def f(self):\n  for x in xs: self.g = lambda: x", DOUBT),
    (
        "class C:\n def log(self): print(1)\n def f(self):\n  try: g()\n"
        "  except E as e:\n   self.why = lambda: e\n   self.log()", DELETED,
    ),
    (
        "class C:\n def log(self): self.write()\n def f(self):\n  try: g()\n"
        "  except E as e:\n   self.why = lambda: e\n   self.log()", DOUBT,
    ),
    ("def keep(f): global g; g = f\nfor x in xs: keep(lambda: x)", DOUBT),
    ("def keep(f): global g; g = f\ntry: h()\nexcept E as e: keep(lambda: e)", DELETED),
    (
        "def start(f):\n t = Thread(target=f); t.start(); return t\n"
        "for x in xs: start(lambda: x).join()", DOUBT,
    ),
])
def test_module(text, expected):
    assert codes(text) == expected


def test_a_trail_that_is_too_long_to_follow_is_a_doubt():
    loop = "for x in xs:\n f = lambda: x\n"
    relays = "".join(f"def f{n + 1}(g): f{n}(g)\n" for n in range(9))
    assert codes(f"def f0(g): g()\n{relays}for x in xs: f9(lambda: x)") == DOUBT
    assert codes(f"def f0(g): g()\n{relays}for x in xs: f2(lambda: x)") == []
    assert codes(loop + " f()\n" * 60) == DOUBT
    assert codes(loop + " f()\n" * 40) == []
    assert codes(loop + " [f() for y in ys]\n" * 50) == DOUBT
    assert codes(loop + " [[[[[[[f]]]]]]]") == DOUBT


FREEZE, KEYWORD = "add the parameter '*, y=y'", "add the keyword-only parameter 'y=y'"
MOVE, COPY = "move the loop's body into a function", "copy it to another name in the handler"


@pytest.mark.parametrize("text, advice", [
    ("for y in xs: kept.append(lambda event: y)", FREEZE),
    ("for y in xs: kept.append(lambda *event: y)", KEYWORD),
    ("for y in xs: kept.append(lambda *, event: y)", KEYWORD),
    ("for x in xs:\n y = f(x)\n kept.append(lambda: y)", FREEZE),
    ("for x in xs:\n if x: y = f(x)\n kept.append(lambda: y)", MOVE),
    ("y = 0\nfor x in xs:\n kept.append(lambda: y)\n y = f(x)", MOVE),
    ("y = 0\nfor x in xs:\n kept.append(lambda: y)\n y += 1", FREEZE),
    ("y = 0\nfor x in xs:\n g = lambda: y\n y += 1\n kept.append(g)", MOVE),
    ("y = xs\nwhile y:\n kept.append(lambda: y)\n y = y.next", FREEZE),
    ("for x in xs:\n y = Button(command=lambda: y)", MOVE),
    ("for x in xs:\n def y(x=x): y()\n kept.append(y)", MOVE),
    ("for y in xs:\n if y: del y\n kept.append(lambda: y)", MOVE),
    ("for y in xs:\n kept.append(lambda: y)\n del y", FREEZE),
    ("def g():\n nonlocal y\n y = 0\nfor y in xs: kept.append(lambda: y)", MOVE),
    ("for y in xs:\n def g():\n  nonlocal y\n  return y\n kept.append(g)", MOVE),
    ("for y in xs:\n class C:\n  y = 1\n  def g(self): y\n kept.append(C)", MOVE),
    ("for y in xs:\n @app.get('/')\n def g(): y", MOVE),
    ("for y in xs:\n @functools.wraps(f)\n def g(): y\n kept.append(g)", FREEZE),
    ("for y in xs: app.add_api_route('/', lambda: y)", MOVE),
    ("for y in xs: app.dependency_overrides[y] = lambda: y", MOVE),
    ("for y in xs: kept.append(Depends(lambda: y))", MOVE),
    ("import flet\nfor y in xs: flet.Button(on_click=lambda: y)", MOVE),
    ("import flet\nfor y in xs: kept.append(lambda: y)", FREEZE),
    ("for y in xs: kept.append(y for x in xs)", "build a list instead"),
    ("for y in xs: kept.append((lambda: y)() for x in xs)", MOVE),
    ("return [lambda: y for y in xs]", FREEZE),
    ("return [1 for y in xs if kept.append(lambda: y)]", FREEZE),
    (
        "return [1 for x in xs if kept.append(lambda: y) for y in x]",
        "make it in a function that takes 'y'",
    ),
    ("try: f()\nexcept E as y: kept.append(lambda: y)", FREEZE),
    ("try: f()\nexcept E as y: kept.append(y for x in xs)", COPY),
])
def test_advice(text, advice):
    finding, = (f for f in check(body_of(text)) if f.code in ("SCO503", "SCO504"))
    assert finding.advice == advice


def test_the_path_shows_where_it_is_made_kept_and_rebound():
    finding = only_finding("""
        for size in sizes:
            def area():
                return size
            areas.append(area)
    """)
    assert [(place.line, place.label) for place in finding.path] == [
        (2, "area() is made"), (4, "it is stored in 'areas'"), (1, "rebound"),
        (3, "'size' is read"),
    ]


def test_an_inlined_comprehension_is_reported_if_the_newest_target_has_it():
    text = "def f(x):\n def g(xs): return [x for x in xs], lambda: x"
    assert only_finding(text, target_version=">=3.9").code == "SCO505"
    assert check(text, target_version="3.11") == []
