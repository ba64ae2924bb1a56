"""From 3.12 the compiler merges eager comprehensions into their parent; our table does not."""

import sys

from flake8_scopes import ScopeKind


def is_inlined(scope):
    if sys.version_info < (3, 12) or scope.kind is not ScopeKind.COMPREHENSION:
        return False
    return scope.runs_in_place and not scope.parent.seen_class


def frame_of(scope):
    while is_inlined(scope):
        scope = scope.parent
    return scope


def inlined_into(scope):
    """The comprehensions that are merged into `scope`, outermost first."""
    found = []
    for child in filter(is_inlined, scope.children):
        found += [child, *inlined_into(child)]
    return found


def is_captured_by_another_frame(owner, name):
    return any(
        scope.free.get(name) is owner and frame_of(scope) is not frame_of(owner)
        for scope in owner.subtree()
    )


def colliding_names(module):
    """Names whose merge changes the lookup of another variable (see SCO505).

    The compiler's result for them is not the language's, so they are not compared.
    """
    names = set()
    for scope in filter(is_inlined, module.table.scopes):
        frame = frame_of(scope)
        for host in scope.parent.outwards():
            for name in scope.writes:
                passes_through = name in host.free and name not in host.reads
                if scope.owns(name) and passes_through and name not in host.declarations:
                    names.add(name)
            if host is frame:
                break
        if frame.kind is ScopeKind.CLASS:
            names.update(set(scope.free) & set(module.table.implicit_cells))
            seers = [inner for inner in frame.subtree() if inner.seen_class is frame]
            for name in filter(scope.owns, scope.writes):
                if name in frame.free or any(name in inner.reads for inner in seers):
                    names.add(name)
    return names
