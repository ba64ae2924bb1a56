"""Random programs that nest every kind of scope over a few colliding names."""

import random
import sys

NAMES = ["a", "a", "b", "b", "c", "__p", "_K__p"]
RARE_READS = ["super", "__class__"]
GENERICS = sys.version_info >= (3, 12)


def generate(seed):
    maker = Maker(random.Random(seed))
    header = ["from __future__ import annotations"] if seed % 5 == 0 else []
    return "\n".join(header + maker.block(3, in_function=False)) + "\n"


class Maker:
    def __init__(self, generator):
        self.random = generator

    def name(self):
        return self.random.choice(NAMES)

    def maybe(self, chance, text):
        return text if self.random.random() < chance else ""

    def expression(self, depth=2):
        def sub():
            return self.expression(depth - 1)

        if depth == 0 or self.random.random() < 0.55:
            return self.maybe(0.04, self.random.choice(RARE_READS)) or self.name()
        forms = [
            lambda: f"{sub()}({sub()})",
            lambda: f"{self.name()}[{sub()}]",
            lambda: f"(lambda: {sub()})",
            lambda: f"(lambda {self.name()}={sub()}: {sub()})",
            lambda: f"[{sub()} {self.clauses(depth)}]",
            lambda: f"[{sub()} {self.clauses(depth)}]",
            lambda: f"({sub()} {self.clauses(depth)})",
            lambda: f"{{{sub()}: {sub()} {self.clauses(depth)}}}",
            lambda: f"({self.name()} := {sub()})" if self.random.random() < 0.5 else sub(),
        ]
        if sys.version_info >= (3, 14):
            forms.append(lambda: f"t'{{ {self.name()} }}'")
        if sys.version_info >= (3, 15):
            forms.append(lambda: f"{{**{sub()} {self.clauses(depth)}}}")
        return self.random.choice(forms)()

    def clauses(self, depth):
        return " ".join(
            f"for {self.name()} in {self.expression(depth - 1)}"
            + self.maybe(0.3, f" if {self.expression(depth - 1)}")
            for _ in range(self.random.choice([1, 1, 2]))
        )

    def type_parameters(self):
        bound = self.maybe(0.4, f": {self.expression(1)}")
        default = self.maybe(0.2 * (sys.version_info >= (3, 13)), f" = {self.expression(1)}")
        first = self.maybe(0.2, f"{self.name()}, ")
        return self.maybe(0.25 * GENERICS, f"[{first}{self.name()}{bound}{default}]")

    def block(self, depth, in_function):
        lines = []
        if depth < 3 and self.random.random() < 0.25:
            lines.append(f"{self.random.choice(['global', 'global', 'nonlocal'])} {self.name()}")
        for _ in range(self.random.randint(1, 3)):
            is_compound = depth and self.random.random() < 0.5
            lines += (
                self.compound(depth, in_function) if is_compound else [self.simple(in_function)]
            )
        return lines

    def simple(self, in_function):
        name, value = self.name(), self.expression()
        forms = [
            value, value, value, f"{name} = {value}", f"{name} = {value}", f"{name} += {value}",
            f"{name}: {value}", f"{name}: {self.name()} = {value}", f"({name}): {value}",
            f"{name}.{self.name()}: {value} = 0", f"del {name}", f"import {name}.x",
            f"from m import x as {name}", f"{name}, *{self.name()} = {value}",
        ]
        if GENERICS:
            forms.append(f"type {name}{self.type_parameters()} = {value}")
        mistakes = [f"global {name}", f"nonlocal {name}", "from m import *", f"__debug__ = {name}"]
        if in_function:
            mistakes += [f"[(yield) for x in {name}]", f"[x for x in (yield {name})]"]
        return self.random.choice(mistakes if self.random.random() < 0.03 else forms)

    def compound(self, depth, in_function):
        def suite(header, inside=in_function):
            return [f"{header}:", *(f"    {line}" for line in self.block(depth - 1, inside))]

        def decorators():
            return [f"@{self.expression(1)}"] if self.random.random() < 0.2 else []

        def function():
            parameter = self.name() + self.maybe(0.4, f": {self.expression()}")
            parameter += self.maybe(0.3, f" = {self.expression(1)}")
            signature = self.maybe(0.7, parameter + self.maybe(0.1, f", *{self.name()}"))
            header = f"def {self.name()}{self.type_parameters()}({signature})"
            return decorators() + suite(header + self.maybe(0.2, f" -> {self.expression()}"), True)

        def class_():
            name = self.random.choice(["K", "K", "_", self.name()])
            bases = self.maybe(0.4, self.expression())
            return decorators() + suite(f"class {name}{self.type_parameters()}({bases})", False)

        def try_():
            return suite("try") + suite(f"except E as {self.name()}") + suite("else")

        def match():
            name = self.name()
            pattern = self.random.choice([f"[*{name}]", f"{{**{name}}}", f"K.x as {name}"])
            return [f"match {self.name()}:", *(f"    {line}" for line in suite(f"case {pattern}"))]

        forms = [
            function, function, function, function, class_, class_, class_, try_, match,
            lambda: suite(f"for {self.name()} in {self.expression()}"),
            lambda: suite(f"with {self.expression()} as {self.name()}"),
        ]
        return self.random.choice(forms)()
