"""Everyday closures in a loop. Each paragraph of tests/closure_shapes is one loop body."""

import textwrap
from pathlib import Path

import pytest

from flake8_scopes import check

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
