"""Random programs that are full of fixable mistakes, and the ways that people lay them out."""

import random
import re

NAMES = ["a", "b", "größe", "µ", "__p"]
HEADER = "import os, re\na = b = größe = µ = _K__p = 0\nkept = []\n"


class Maker:
    """A statement is a string, or a header and its block."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def name(self):
        return self.random.choice(NAMES)

    def declaration(self, keywords):
        names = self.random.sample(NAMES, self.random.choice([1, 1, 2, 3]))
        return f"{self.random.choice(keywords)} {', '.join(names)}"

    def block(self, depth, functions, starts_scope=False):
        keywords = ["global"] + ["nonlocal"] * (functions > 1)
        statements = []
        if starts_scope:
            statements += ["'doc é'"] * (self.random.random() < 0.3)
            statements += [self.declaration(keywords) for _ in range(self.random.randint(0, 2))]
        for _ in range(self.random.randint(not statements, 3)):
            if depth and self.random.random() < 0.5:
                statements.append(self.compound(depth - 1, functions))
            elif self.random.random() < 0.03:
                statements.append(self.declaration(keywords))
            else:
                statements.append(self.simple())
        return statements

    def simple(self):
        name = self.name()
        signature = self.random.choice(["", " c", " *c", " **c", " c=(1),", " c, /, *, d"])
        return self.random.choice([
            f"print('é', {name})", f"print(f'{{{name}}}')", f"{name} += 1", f"{name} = 1",
            f"{name}: int = 1", "'text'", f"kept.append(lambda{signature}: {name})",
            f"print([{name} for {self.name()} in kept])", "os.sep", "import os", "import re, os",
        ])

    def compound(self, depth, functions):
        kind = self.random.choice(["def", "def", "def", "class", "if", "for"])
        if kind == "def":
            signature = self.random.choice(["", "", "self", self.name(), "*c, **d"])
            return f"def f({signature})", self.block(depth, functions + 1, True)
        if kind == "class":
            return self.random.choice(["class K", "class K(B)"]), self.block(depth, functions, True)
        header = "if kept" if kind == "if" else f"for {self.name()} in kept"
        return header, self.block(depth, functions)


def _lines(statements, chance, indent):
    """`chance` decides each matter of layout."""
    lines, can_join = [], False
    for statement in statements:
        if isinstance(statement, tuple):
            header, body = statement
            inner = _lines(body, chance, indent)
            if len(inner) == 1 and isinstance(body[0], str) and chance():
                lines.append(f"{header}: {inner[0]}")
            else:
                lines += [f"{header}:", *(indent + line for line in inner)]
        elif can_join and chance():
            lines[-1] += (" ; \\\n " if chance() else "; ") + statement
        else:
            lines.append(statement.replace(", ", ", \\\n ", 1) if chance() else statement)
        can_join = isinstance(statement, str)
    return lines


def generate(seed):
    """One program, laid out plainly and then at random."""
    maker = Maker(seed)
    program = maker.block(3, 0, True) if seed % 4 == 0 else [maker.compound(2, 0)]

    def chance():
        return maker.random.random() < 0.4

    def comment(end):
        text = f"# {end.start()}: é\n"
        return maker.random.choice(["\n", "\n", f"  {text}", f"\n\n{text}"])

    plain = "\n".join(_lines(program, lambda: False, "    ")) + "\n"
    dense = "\n".join(_lines(program, chance, "\t" if chance() else "  ")) + "\n"
    return HEADER + plain, HEADER + re.sub(r"(?<!\\)\n", comment, dense)
