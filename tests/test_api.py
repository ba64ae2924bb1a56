import ast
import gc
import symtable
import sys
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import flake8_scopes
from flake8_scopes import BindingKind, Flag, Resolution, ScopeKind, analyze, check
from flake8_scopes.symtable.model import NOTHING

from .support import needs, only_finding, program, reports

SOURCE = program("""
    import os
    total = 0
    def outer(a, *rest):
        global total
        b: int = 1
        total += len(rest)
        class Inner:
            a = 1
            __secret = b
            def method(self):
                nonlocal b
                b = a
                return [item for item in self.__secret], __class__
        return Inner
""")


@pytest.fixture
def scopes():
    module = analyze(SOURCE, target_version="3.12")
    return {scope.name: scope for scope in module.table.scopes}


def test_tree_of_scopes(scopes):
    assert [(scope.name, scope.kind, scope.lineno) for scope in scopes.values()] == [
        ("<module>", ScopeKind.MODULE, 0),
        ("outer", ScopeKind.FUNCTION, 3),
        ("Inner", ScopeKind.CLASS, 7),
        ("method", ScopeKind.FUNCTION, 10),
        ("<listcomp>", ScopeKind.COMPREHENSION, 13),
    ]
    assert scopes["outer"].children == [scopes["Inner"]]
    assert scopes["Inner"].parent is scopes["outer"]
    assert scopes["<module>"].parent is None
    assert type(scopes["Inner"].node) is ast.ClassDef
    assert repr(scopes["Inner"]) == "<Scope class 'Inner', line 7>"


def test_groups_of_names(scopes):
    outer, method = scopes["outer"], scopes["method"]
    assert outer.parameters == ("a", "rest")
    assert outer.locals == ("a", "rest", "b", "Inner")
    assert set(outer.globals) == {"total", "int", "len"}
    assert method.nonlocals == ("b",)
    assert set(method.frees) == {"a", "b", "__class__"}
    assert (scopes["Inner"].methods, outer.methods) == (("method",), ())


def test_symbol(scopes):
    symbol = scopes["outer"].lookup("b")
    assert (symbol.name, symbol.resolution) == ("b", Resolution.CELL)
    assert symbol.flags == Flag.DEF_LOCAL | Flag.DEF_ANNOT
    assert [(b.kind, b.lineno) for b in symbol.bindings] == [(BindingKind.ASSIGNMENT, 5)]
    assert [read.lineno for read in scopes["outer"].lookup("rest").reads] == [6]
    assert repr(symbol) == "<Symbol 'b' in 'outer': CELL>"


def test_lookup_mangles_and_stays_in_its_scope(scopes):
    assert scopes["Inner"].lookup("__secret").name == "_Inner__secret"
    with pytest.raises(KeyError):
        scopes["Inner"].lookup("os")


def test_find(scopes):
    method = scopes["method"]
    assert method.find("a") is scopes["outer"].lookup("a")
    assert method.find("b") is scopes["outer"].lookup("b")
    assert method.find("os") is method.find("total").scope.lookup("os")
    assert scopes["Inner"].find("a") is scopes["Inner"].lookup("a")
    assert method.find("len") is method.find("__secret") is None
    cell = method.find("__class__")
    assert (cell.scope, cell.resolution, cell.flags) == (scopes["Inner"], Resolution.CELL, 0)


def test_visible_names(scopes):
    expected = {"os", "total", "outer", "a", "rest", "b", "Inner", "self"}
    assert scopes["method"].visible_names() == expected


def test_fresh_name_avoids_everything_above_and_below(scopes):
    inner = scopes["Inner"]
    taken = ["os", "rest", "item", "len", "class", "total", "__secret"]
    assert [inner.fresh_name(name) for name in taken] == [f"{name}_2" for name in taken]
    assert inner.fresh_name("unused") == "unused"
    assert analyze("x = x_2 = 1").fresh_name("x") == "x_3"
    assert analyze("def f(): pass\ndef g(a): pass").children[0].fresh_name("a") == "a"


def test_predicates_agree_with_the_standard_library():
    source = SOURCE.replace("[item for item in self.__secret]", "0").replace("b: int", "b")
    source += "note: 'str'\n"
    ours = [
        scope for scope in analyze(source).table.scopes if scope.kind is not ScopeKind.ANNOTATION
    ]
    tables = [symtable.symtable(source, "<test>", "exec")]
    for table in tables:
        tables += [child for child in table.get_children() if child.get_name() != "__annotate__"]
    predicates = [name for name in dir(symtable.Symbol) if name.startswith("is_")]
    for scope, table in zip(ours, tables, strict=True):
        for name, symbol in scope.symbols.items():
            for predicate in predicates:
                expected = getattr(table.lookup(name), predicate)()
                assert getattr(symbol, predicate)() == expected, (scope, name, predicate)


def test_predicates_that_older_pythons_lack():
    comprehension = analyze("[lambda: x for x in y]").children[0].lookup("x")
    assert comprehension.is_cell() and comprehension.is_comp_iter()
    assert not (comprehension.is_comp_cell() or comprehension.is_type_parameter())
    assert not comprehension.is_free_class()


def test_comprehension_in_a_class_reads_the_global():
    comprehension = analyze("class C:\n n = 3\n r = [n for i in a]").children[0].children[0]
    assert comprehension.lookup("n").resolution is Resolution.GLOBAL_IMPLICIT


@needs(12)
def test_type_scopes():
    module = analyze("type A[T: int] = T\ndef f(a: int): pass", target_version="3.14")
    assert [scope.kind for scope in module.table.scopes[1:]] == [
        ScopeKind.TYPE_PARAMETERS, ScopeKind.TYPE_VARIABLE, ScopeKind.TYPE_ALIAS,
        ScopeKind.ANNOTATION, ScopeKind.FUNCTION,
    ]


def test_check_takes_text_bytes_or_a_tree():
    source = "def f():\n    global é, unused\n    é = 1\n"
    expected = [(2, 14, "SCO102", "unused")]
    for findings in (
        check(source), check(source.encode()), check(ast.parse(source), lines=source.split("\n")),
    ):
        assert [(f.line, f.column, f.code, f.name) for f in findings] == expected
    assert str(check(ast.parse(source))[0]).startswith("2:5: SCO102 'global unused'")


def test_check_options():
    source = "def f(id, app): pass"
    assert reports(source) == reports(source, enable=["SCO"]) == []
    assert reports(source, enable="SCO903") == [(1, "SCO903")]
    assert len(reports(source, enable=["SCO9"], builtins=["app"])) == 2
    assert reports(source, enable=["SCO9"], is_stub=True) == []
    with pytest.raises(ValueError, match="3.8 to 3.15"):
        check(source, target_version="2.7")
    with pytest.raises(SyntaxError):
        check("def")


def test_fixes_are_made_on_request():
    source = "x = 1\nglobal y\n"
    assert only_finding(source).fix is None
    fix = only_finding(source, fixes=True).fix
    assert fix.is_safe and fix.edits == (flake8_scopes.Edit(2, 0, 3, 0, ""),)
    assert check(ast.parse(source), lines=source.splitlines(True), fixes=True)[0].fix == fix
    with pytest.raises(ValueError, match="fixes need the source text"):
        check(ast.parse(source), fixes=True)


def test_lists_of_names_may_be_written_as_in_flake8():
    source = "def f(app, a, web): pass"
    assert [f.name for f in check(source, enable="SCO903", builtins="app")] == ["app"]
    assert [f.name for f in check(source, enable="SCO903", builtins="app, web")] == ["app", "web"]
    both = reports("a = 1\ndef f(a, id): pass", enable="SCO903,SCO901")
    assert both == [(2, "SCO901"), (2, "SCO903")]
    with pytest.raises(ValueError, match="no rule's code starts with '904'"):
        check(source, enable="904")


@needs(12)
def test_type_alias_is_a_namespace():
    assert analyze("type A = int").lookup("A").is_namespace()


def test_check_from_several_threads():
    source = SOURCE + "def g():\n    exec('x = 1')\n    return x\n"
    expected, filters, interval = check(source), list(warnings.filters), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            results = list(pool.map(check, [source] * 400))
    finally:
        sys.setswitchinterval(interval)
    assert expected and results == [expected] * 400
    assert gc.isenabled() and warnings.filters == filters


def test_tree_without_real_positions():
    tree = ast.parse("def f():\n    pass\nclass C:\n    def m():\n        super()\ndef g(): pass")
    for node in ast.walk(tree):
        node.lineno = node.end_lineno = 1
        node.col_offset = node.end_col_offset = 0
    assert [finding.code for finding in check(tree)] == ["SCO403"]


def test_check_frees_the_tree_and_restores_the_collector():
    tree = ast.parse(SOURCE)
    reference = weakref.ref(tree)
    gc.disable()
    try:
        check(tree)
        del tree
        assert reference() is None and not gc.isenabled()
    finally:
        gc.enable()
    only_finding("global x")
    assert gc.isenabled()


def test_public_names_exist():
    assert all(hasattr(flake8_scopes, name) for name in flake8_scopes.__all__)


def test_the_shared_empty_dictionary_is_never_written_to():
    analyze(
        "def outer(a, b):\n"
        "    def inner(b):\n"
        "        nonlocal a\n"
        "        try: del a\n"
        "        except NameError as error: return [c := error for _ in b]\n"
    )
    assert NOTHING == {}
