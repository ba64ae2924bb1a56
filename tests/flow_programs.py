"""Random functions with branches, loops, handlers and `del`, and what running them shows.

They steer clear of the documented limits: only calls and `raise` fail, and no object has two names.
"""

import random
import sys
from contextlib import suppress
from types import SimpleNamespace

NAMES = ["x", "y"]
HEADER = """\
import contextlib
SMALL, STEP = (0, 1), 2
def f(a, b, n, p, code, rows, box, table):
    flag = shared = False
    turns = n
    def flip():
        nonlocal shared
        shared = not shared
"""
# Each program keeps to one or two topics, so that its conditions meet each other and their changes.
TOPICS = [
    (
        ["a", "not a", "b", "a and b", "a or not b", "a and (x := 1)", "a is True"],
        ["a = not a", "b = a", "a, b = b, a", "a = risk(b)"],
    ),
    (["flag", "not flag", "flag is None"], ["flag = True", "flag = None", "flag = a"]),
    (["shared", "not shared"], ["flip()", "shared = True", "shared = False"]),
    (["n", "n > 1", "n == 0", "n % 2", "n in (1, 2)", "0 < n < 2"], ["n -= 1", "n = 0", "n = 2"]),
    (
        ["p", "p > 0", "p < 1", "p > 0 and p < 1", "p >= 1", "p <= 0", "p == 0.5", "p != p"],
        ["p /= 2", "p = 0.5", "p = 1"],
    ),
    (
        ['code in b"ab"', "code != -1", "code == 97", 'code == b"a"', 'code in (b"a", "a")'],
        ['code = b"a"', "code = 97"],
    ),
    (
        ["rows", "not rows", "len(rows) > 1", "rows == []", "rows == ()", "1 in rows"],
        ["rows.append(1)", "rows.clear()", "drain(rows)", "rows = []", "rows += [1]"],
    ),
    (
        ["len(rows) - 1 > 0", "len(rows) + 1 == 1", "len(rows) == n", "bool(rows)"],
        ["rows.append(1)", "n = len(rows)", "rows = list()", "rows = [*rows, 1]"],
    ),
    (
        ["n in (a, b)", "n == a", "n not in SMALL", "isinstance(p, (int, str))", "n % STEP == 0"],
        ["n = 0", "n = a", "p = 1"],
    ),
    (
        ["box.ready", "not box.ready", "box.ready is None", "box.poll()"],
        ["box.ready = True", "box.ready = None", "box.poll()", "toggle(box)"],
    ),
    (
        ["table[0]", "not table[0]", 'table[""]', 'not table[""]', "table.get(0)"],
        ["table[0] = not table[0]", "table.update({0: 1})", "swap(table)"],
    ),
]
VALUES = [
    [False, True], [False, True], [0, 1, 2, 3], [0, 0.5, 1, 2.5, float("nan")],
    [97, 98, 0, b"a", b""], [0, 1, 2], [False, True, None], [(0, 0), (0, 1), (1, 0), (1, 1)],
]
INPUTS = [list(map(random.Random(seed).choice, VALUES)) for seed in range(60)]


class Boom(Exception):
    pass


def risk(flag):
    if flag:
        raise Boom
    return 1


def toggle(box):
    box.ready = not box.ready
    return box.ready


def swap(table):
    table[0], table[""] = table[""], table[0]


def generate(seed):
    lines = Maker(random.Random(seed)).block(3, in_loop=False)
    return HEADER + "".join(f"    {line}\n" for line in lines)


class Maker:
    def __init__(self, generator):
        self.choice = generator.choice
        self.randint = generator.randint
        self.topics = generator.sample(TOPICS, self.randint(1, 2))

    def condition(self):
        return self.choice(self.choice(self.topics)[0])

    def block(self, depth, in_loop):
        lines = []
        for _ in range(self.randint(2, 5) if depth == 3 else self.randint(1, 2)):
            if depth and self.randint(0, 9) < 2 + 2 * depth:
                lines += self.compound(depth - 1, in_loop)
            else:
                lines.append(self.simple(in_loop))
        return lines

    def simple(self, in_loop):
        name, flag = self.choice(NAMES[:1] * 2 + NAMES), self.choice("ab")
        jump = self.choice(["return", "raise Boom", *["break", "continue"] * in_loop])
        change = self.choice(self.choice(self.topics)[1])
        return self.choice([
            *[f"{name} = 1", f"use({name})", change] * 3, f"{name} = risk({flag})", f"risk({flag})",
            f"del {name}", f"{name} = use({name})", jump, f"({self.condition()}) and use({name})",
            f"assert {self.condition()}",
        ])

    def compound(self, depth, in_loop):
        def suite(header, is_loop=False):
            return [
                f"{header}:",
                *(f"    {line}" for line in self.block(depth, in_loop or is_loop)),
            ]

        def maybe(header):
            return suite(header) if self.randint(0, 1) else []

        def handler():
            return suite(self.choice(["except Exception", "except Boom", f"except Boom as {name}"]))

        name = self.choice(NAMES)
        target = self.choice([name, "_"])
        iterable = self.choice(["range(n)", "range(n)", "(1, 2)", "range(1)", "list(rows)"])
        return self.choice([
            *[lambda: suite(f"if {self.condition()}")] * 5,
            *[lambda: suite(f"if {self.condition()}") + suite("else")] * 2,
            lambda: suite(f"if {self.condition()}") + suite(f"elif {self.condition()}"),
            lambda: suite(f"for {target} in {iterable}", True) + maybe("else"),
            lambda: suite("while (turns := turns - 1) >= 0", True) + maybe("else"),
            lambda: suite("try") + handler() + maybe("else") + maybe("finally"),
            lambda: suite("try") + suite("finally"),
            lambda: suite("with contextlib.suppress(Exception)"),
            lambda: ["match n:", *(f"    {x}" for x in suite("case 0") + maybe(f"case {name}"))],
        ])()


def run(source):
    """Run over all inputs. Return the lines whose read succeeded, and those of first failures."""
    succeeded, failed = set(), set()

    def use(_):
        succeeded.add(sys._getframe(1).f_lineno)
        return 1

    def trace(frame, event, argument):
        frame.f_trace_lines = False
        if event == "exception" and isinstance(argument[1], NameError):
            # A name that the function never binds is a global, and not ours to report.
            errors.append(frame.f_lineno if isinstance(argument[1], UnboundLocalError) else None)
        return trace

    namespace = {
        "use": use, "risk": risk, "Boom": Boom, "toggle": toggle, "swap": swap, "drain": list.clear,
    }
    exec(source, namespace)
    previous = sys.gettrace()
    for *plain, length, ready, (first, second) in INPUTS:
        box = SimpleNamespace(ready=ready)
        box.poll = lambda box=box: toggle(box)
        errors = []
        sys.settrace(trace)
        with suppress(Boom, NameError, AssertionError):
            namespace["f"](*plain, [1] * length, box, {0: first, "": second})
        sys.settrace(previous)
        failed.update(errors[:1])
    return succeeded, failed - {None}
