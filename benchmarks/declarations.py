"""Delete each needed `global` or `nonlocal` statement in turn, and see who notices."""

import argparse
import ast
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import pyflakes.checker

from flake8_scopes import ScopeKind, analyze, check

from .corpus import File, parsed, python_files


def _needed(tree: ast.Module, is_broad: bool) -> Iterator[ast.Global | ast.Nonlocal]:
    """The declarations of names that their function changes and that other code reads."""
    for scope in analyze(tree).table.scopes:
        if scope.kind is ScopeKind.FUNCTION:
            yield from {
                statement: None
                for name, statements in scope.declarations.items()
                if name in scope.writes
                if is_broad
                or not all(map(scope.encloses, scope.owner_of(name).symbol(name).readers))
                for statement in statements.values()
            }


def _pyflakes(tree: ast.Module) -> set[str]:
    return set(map(str, pyflakes.checker.Checker(tree).messages))


def _tries(file: File, is_broad: bool) -> Iterator[tuple[str, int, dict[str, bool]]]:
    statements = list(_needed(file.tree, is_broad))
    if not statements:
        return
    ours, all_ours = set(check(file.tree)), set(check(file.tree, enable=["SCO9"]))
    theirs = _pyflakes(file.tree)
    for statement in statements:
        keyword, names = type(statement).__name__.lower(), statement.names
        causes = [f"'{keyword} {name}'" for name in names]
        statement.names = []
        new = [set(check(file.tree)) - ours, set(check(file.tree, enable=["SCO9"])) - all_ours]
        named = [any(cause in f.message for f in found for cause in causes) for found in new]
        yield keyword, statement.lineno, {
            "default rules name the variable and the keyword": named[0],
            "all rules name the variable and the keyword": named[1],
            "pyflakes says something": bool(_pyflakes(file.tree) - theirs),
        }
        statement.names = names


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.declarations", description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--broad", action="store_true", help="also if no other code reads it")
    parser.add_argument("--misses", action="store_true", help="list what the default rules miss")
    arguments = parser.parse_args()
    tries = 0
    hits: Counter[str] = Counter()
    paths = [path for folder in arguments.folders for path in python_files(folder)]
    for file in parsed(paths):
        for keyword, line, outcomes in _tries(file, arguments.broad):
            tries += 1
            hits.update({name: int(is_hit) for name, is_hit in outcomes.items()})
            if arguments.misses and not next(iter(outcomes.values())):
                print(f"{file.path}:{line}: {keyword}")
    for name, count in hits.items():
        print(f"{count} of {tries} ({count / tries:.1%}): {name}")


if __name__ == "__main__":
    main()
