"""Delete each needed `global` or `nonlocal` in turn, fix the file, and see if it is restored."""

import argparse
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from flake8_scopes import Scope, ScopeKind, analyze, check
from flake8_scopes.fixes import fix_for
from flake8_scopes.fixes.document import Document, Revision
from flake8_scopes.fixes.loop import fix_source
from flake8_scopes.repairs import Undeclare

from .corpus import File, parsed, python_files
from .fixes import lint


def _declared(module: Scope) -> Iterator[tuple[Scope, str]]:
    """The names that a function both declares and binds."""
    for scope in module.table.scopes:
        if scope.kind is ScopeKind.FUNCTION:
            yield from ((scope, name) for name in scope.declarations if name in scope.writes)


def _is_shared(scope: Scope, name: str) -> bool:
    return not all(map(scope.encloses, scope.owner_of(name).symbol(name).readers))


def _functions(module: Scope) -> list[Scope]:
    return [scope for scope in module.table.scopes if scope.kind is ScopeKind.FUNCTION]


def _resolution(module: Scope, function: int, name: str) -> int | None:
    """Which function owns the name, by its number; None for the module."""
    functions = _functions(module)
    owner = functions[function].owner_of(name)
    return functions.index(owner) if owner in functions else None


def _tries(file: File) -> Iterator[tuple[Scope, str, str]]:
    """Each function and name, with "restored", or else the codes reported for the name."""
    module = analyze(file.tree)
    document = Document(file.path.read_bytes())
    lines = [line.replace("noqa", "    ") for line in file.lines]  # these are to be edited too
    for scope, name in _declared(module):
        written = scope.symbol(name).bindings[0].name
        deletion = fix_for(Undeclare(scope, written), lines)
        assert deletion
        damaged = Revision(document, deletion.edits).new.source
        fixed = fix_source(damaged, lint, unsafe=True)
        where = _functions(module).index(scope), name
        if _resolution(analyze(fixed.source), *where) == _resolution(module, *where):
            yield scope, name, "restored"
        else:
            body = range(scope.lineno, scope.node.end_lineno + 1)
            codes = {found.code for found in check(damaged) if found.name == written
                     and found.line in body}
            yield scope, name, f"not restored: {' '.join(sorted(codes)) or 'no report'}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.declarations", description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what is not restored")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    paths = [
        path for folder in arguments.folders for path in python_files(folder)
        if any(keyword in path.read_bytes() for keyword in (b"global ", b"nonlocal "))
    ]
    shared: Counter[str] = Counter()
    every: Counter[str] = Counter()
    for file in parsed(paths):
        for scope, name, outcome in _tries(file):
            every[outcome] += 1
            shared[outcome] += (is_shared := _is_shared(scope, name))
            if arguments.misses and outcome != "restored":
                print(f"{file.path}:{scope.lineno}: {name}: {outcome}{' (shared)' * is_shared}")
    for title, counts in [("Other code in the file reads it", +shared), ("All", every)]:
        print(f"{title}: {counts.total()} tries")
        for outcome, count in counts.most_common():
            print(f"{count:6} {count / counts.total():6.1%} {outcome}")


if __name__ == "__main__":
    main()
