"""Random functions with branches, loops, handlers and `del`, and what running them shows.

They steer clear of the documented silences: every handler catches everything, and only calls
and `raise` fail. `is_documented_silence` recognises the two that are left.
"""

import ast
import itertools
import random
import sys
from contextlib import suppress

NAMES = ["x", "y"]
INPUTS = list(itertools.product([False, True], [False, True], [False, True], [0, 1, 2, 3]))


class Boom(Exception):
    pass


def risk(flag):
    if flag:
        raise Boom
    return 1


def generate(seed):
    lines = Maker(random.Random(seed)).block(3, in_loop=False)
    start = ["flag = False", "turns = n"]
    header = "import contextlib\ndef f(a, b, c, n):\n"
    return header + "".join(f"    {line}\n" for line in start + lines)


class Maker:
    def __init__(self, generator):
        self.choice = generator.choice
        self.randint = generator.randint

    def condition(self):
        first, second, name = self.choice("abc"), self.choice("abc"), self.choice(NAMES)
        return self.choice([
            first, first, f"not {first}", f"{first} and {second}", f"{first} or not {second}",
            "flag", "not flag", "n > 1", "n == 0", f"{first} and ({name} := 1)",
        ])

    def block(self, depth, in_loop):
        lines = []
        for _ in range(self.randint(1, 4 if depth == 3 else 2)):
            if depth and self.randint(0, 9) < 5:
                lines += self.compound(depth - 1, in_loop)
            else:
                lines.append(self.simple(in_loop))
        return lines

    def simple(self, in_loop):
        name, flag = self.choice(NAMES), self.choice("abc")
        jumps = ["return", "raise Boom", *["break", "continue"] * in_loop]
        return self.choice([
            f"{name} = 1", f"{name} = 1", f"{name} = risk({flag})", f"use({name})", f"use({name})",
            f"use({name})", f"risk({flag})", f"del {name}", f"{name} = use({name})", "flag = True",
            f"{flag} = not {flag}", self.choice(jumps), f"{flag} and use({name})",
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
            return suite(self.choice(["except Exception", f"except Exception as {name}"]))

        name = self.choice(NAMES)
        iterable = self.choice(["range(n)", "range(n)", "(1, 2)", "range(1)"])
        return self.choice([
            lambda: suite(f"if {self.condition()}") + maybe("else"),
            lambda: suite(f"if {self.condition()}") + suite(f"elif {self.condition()}"),
            lambda: suite(f"for {self.choice([name, '_'])} in {iterable}", True) + maybe("else"),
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
        if event == "exception" and isinstance(argument[1], NameError):
            # A name that the function never binds is a global, and not ours to report.
            errors.append(frame.f_lineno if isinstance(argument[1], UnboundLocalError) else None)
        return trace

    namespace = {"use": use, "risk": risk, "Boom": Boom}
    exec(source, namespace)
    previous = sys.gettrace()
    for arguments in INPUTS:
        errors = []
        sys.settrace(trace)
        with suppress(Boom, NameError):
            namespace["f"](*arguments)
        sys.settrace(previous)
        failed.update(errors[:1])
    return succeeded, failed - {None}


def is_documented_silence(source, line):
    """Whether a line is all that a `try` attempts, or in a loop that also binds its name."""
    tree = ast.parse(source)
    tries = [node for node in ast.walk(tree) if isinstance(node, ast.Try) and node.handlers]
    if any(node.lineno + 1 == line == node.body[-1].end_lineno for node in tries):
        return True
    names = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and n.lineno == line}
    for loop in ast.walk(tree):
        if (
            isinstance(loop, (ast.For, ast.While))
            and loop.lineno < line <= loop.body[-1].end_lineno
        ):
            for node in ast.walk(loop):
                is_store = isinstance(getattr(node, "ctx", None), ast.Store)
                if (node.id if is_store else getattr(node, "name", None)) in names & set(NAMES):
                    return True
    return False
