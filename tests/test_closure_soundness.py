"""Generated loops are run: a closure that sees a later pass's value must have been reported."""

import random
import textwrap

import pytest

from flake8_scopes import check

HEAD = """\
import functools, itertools
class Box:
    def __init__(self, value=None): self.value = value
    def put(self, value): self.value = value
    def run(self): return self.value()
def same(value): return value
def call(value): return value()
def wrap(value): return lambda: value()
def keep(value): kept.append(value)
def each(*values): yield from values
def main():
    old, box, table = None, Box(int), {}
    for x in range(3):
"""
TAIL = """
    for function in [old or int, box.value, *table.values(), *kept]:
        function()
main()
"""
# Each gives a function that runs the one that it is given.
CARRIERS = [
    "same({})", "wrap({})", "functools.partial({})", "[{}][0]", "(1, {})[1]", "{{'k': {}}}['k']",
    "(None or {})", "({} if kept is not None else int)", "next(iter([{}]))", "list(each({}))[0]",
    "Box({}).value", "Box({}).run", "dict(k={}).get('k')", "[f for f in [{}]].pop()",
    "(lambda f={}: f())", "(lambda f: f)({})", "next(zip([1], [{}]))[1]", "(held := {})",
    "sorted([{}], key=id)[-1]", "[*itertools.chain([{}])][0]", "unknown({})", "max([{}], key=id)",
    "next(map(same, [{}]))", "functools.reduce(lambda a, f: f, [{}], int)",
    "{{}}.get('k', {})", "{{}}.setdefault('k', {})", "functools.partial(call, {})",
    "list({{{}: 1}})[0]", "{{'k': {}}}.popitem()[1]", "({}).__call__",
]
RELAYS = [
    "f = {}", "_, f = 1, {}", "for f in [{}]: pass", "g = {}\ndef f(): return g()",
    "fs = []\nfs.append({})\nf = fs[0]", "b = Box()\nb.put({})\nf = b.value",
    "d = {{}}\nd[x] = {}\nf = d[x]", "def make(): return {}\nf = make()",
    "fs = []\nalias = fs\nfs += [{}]\nf = alias[0]", "class C:\n    g = {}\nf = C.g",
    "match {}:\n    case f: pass", "f = int\nif x != 1:\n    f = {}",
    "def fill():\n    nonlocal f\n    f = {}\nf = None\nfill()",
]
ENDS = [
    "{}()", "call({})", "keep({})", "kept.append({})", "table[x] = {}", "box.value = {}",
    "box.put({})", "old = {}", "if not x:\n    old = {}", "if old:\n    old()\nold = {}",
    "if not x:\n    box.put({})", "kept.append({})\nbreak", "if x:\n    continue\nold = {}",
    "if x == 2:\n    break\nold = {}", "table.setdefault(1, {})", "box.run()\nbox.put({})",
    "if x:\n    old()\nelse:\n    old = {}",
]


def loop_body(rng):
    value, lines = "(lambda made=x: see(made, x))", []
    for _ in range(rng.randrange(3)):
        value = rng.choice(CARRIERS).format(value)
    if rng.random() < 0.6:
        lines.append(rng.choice(RELAYS).format(value))
        value = rng.choice(["{}", *CARRIERS]).format("f")
    return "\n".join([*lines, rng.choice(ENDS).format(value)])


def generate(rng):
    return HEAD + textwrap.indent(loop_body(rng), " " * 8) + TAIL


def reads_late(text):
    seen = []
    names = {"kept": [], "unknown": lambda value: value, "see": lambda *pair: seen.append(pair)}
    try:
        exec(text, names)
    except (SyntaxError, RecursionError):  # a walrus out of place; `f = lambda: f()`
        return False
    return any(made != read for made, read in seen)


@pytest.mark.parametrize("seed", range(4))
def test_every_late_read_is_reported(seed):
    rng = random.Random(seed)
    programs = [generate(rng) for _ in range(100)]
    late = list(filter(reads_late, programs))
    assert len(late) > 30
    for text in late:
        found = {(finding.code, finding.name) for finding in check(text, enable=["SCO907"])}
        assert found & {("SCO504", "x"), ("SCO907", "x")}, text
