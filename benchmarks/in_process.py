"""CPU time of each checker, without the time to parse.

flake8 hands a plugin a tree that it has just parsed, and that is still in the processor's cache.
Trees that were all parsed beforehand have to come from memory, which costs every checker about the
same, and so weighs more for a fast one. Both are timed.
"""

import argparse
import ast
import gc
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pyflakes.checker

import flake8_scopes
from flake8_scopes.syntax import children

from .corpus import File, parsed

Checker = Callable[[File], object]


def _pyflakes(file: File) -> None:
    with suppress(RecursionError):
        pyflakes.checker.Checker(file.tree)


def _bare_traversal(file: File) -> None:
    nodes = [file.tree]
    for node in nodes:
        nodes += children(node)


def _bugbear(file: File) -> None:
    from bugbear import BugBearChecker

    options = argparse.Namespace(select=["B0"], extend_select=[])
    with suppress(RecursionError):
        list(BugBearChecker(file.tree, str(file.path), file.lines, options=options).run())


def _pylint(files: list[File]) -> Checker:
    """Its variables checker alone, on astroid trees that are built beforehand."""
    import astroid
    from pylint.checkers.variables import VariablesChecker
    from pylint.lint import PyLinter
    from pylint.reporters import CollectingReporter
    from pylint.utils import ASTWalker

    linter = PyLinter(reporter=CollectingReporter())
    linter.load_default_plugins()
    checker = next(each for each in linter.get_checkers() if type(each) is VariablesChecker)
    checker.open()
    walker = ASTWalker(linter)
    walker.add_checker(checker)
    trees: dict[Path, Any] = {}
    for path, _, lines in files:
        with suppress(astroid.AstroidError, RecursionError):
            trees[path] = astroid.parse("".join(lines), path.stem, str(path))

    def run(file: File) -> None:
        linter.set_current_module(file.path.stem, str(file.path))
        with suppress(Exception):  # a crash of pylint's only makes it look faster
            walker.walk(trees[file.path])

    return run


def _seconds(checker: Checker, files: list[File]) -> float:
    """Including the time to collect whatever garbage the checker leaves."""
    gc.collect()
    started = time.process_time()
    for file in files:
        checker(file)
    gc.collect()
    return time.process_time() - started


def _seconds_on_fresh_trees(checker: Checker, files: list[File]) -> float:
    total = 0.0
    for file in files:
        with warnings.catch_warnings(action="ignore"):
            fresh = file._replace(tree=ast.parse("".join(file.lines)))
        started = time.process_time()
        checker(fresh)
        total += time.process_time() - started
    return total


def _best(
    measure: Callable[[Checker, list[File]], float], checkers: dict[str, Checker],
    files: list[File], repeat: int,
) -> dict[str, float]:
    # Alternating the checkers spreads the machine's noise over all of them.
    rounds = [{name: measure(run, files) for name, run in checkers.items()} for _ in range(repeat)]
    return {name: min(times[name] for times in rounds) for name in checkers}


def _show(title: str, times: dict[str, float]) -> None:
    print(f"  {title}")
    for name, seconds in times.items():
        print(f"    {name:36}{seconds:9.3f} s{seconds / times['pyflakes']:8.3f} of pyflakes")


def report(paths: list[Path], repeat: int, is_quick: bool) -> None:
    files = list(parsed(paths))
    gc.freeze()
    fast: dict[str, Checker] = {
        "pyflakes": _pyflakes,
        "flake8-scopes, default rules": lambda f: flake8_scopes.check(f.tree, lines=f.lines),
        "flake8-scopes, all rules": lambda f: flake8_scopes.check(
            f.tree, lines=f.lines, enable=["SCO9"]
        ),
    }
    if not is_quick:
        fast["bare traversal (the floor)"] = _bare_traversal
    print(f"\nCPU time: {len(files)} files, {sum(len(file.lines) for file in files)} lines")
    _show("each tree just parsed", _best(_seconds_on_fresh_trees, fast, files, repeat))
    times = _best(_seconds, fast, files, repeat)
    if not is_quick and find_spec("bugbear"):
        times["flake8-bugbear (one run)"] = _seconds(_bugbear, files)
    if not is_quick and find_spec("pylint"):
        checker = _pylint(files)
        gc.freeze()
        times["pylint's variable checks (one run)"] = _seconds(checker, files)
    _show("all trees parsed beforehand", times)
