"""All that we know of Python's builtins, of libraries, and of how people name things.

Tables of dotted names match what an import resolves to. Tables of words match whole words of a
name, as `syntax.words` splits it. The tables that only one group of rules needs stand beside this
file, so that they load with those rules.
"""

from __future__ import annotations

import builtins
from functools import lru_cache


def names(text: str, module: str = "") -> frozenset[str]:
    return frozenset([f"{module}.{name}" for name in text.split()] if module else text.split())


# Names that exist without any statement binding them.

SITE_NAMES = frozenset(["copyright", "credits", "exit", "help", "license", "quit"])
MODULE_ATTRIBUTES = frozenset([
    "__annotate__", "__annotations__", "__builtins__", "__cached__", "__conditional_annotations__",
    "__doc__", "__file__", "__loader__", "__name__", "__package__", "__path__", "__spec__",
])
CLASS_ATTRIBUTES = frozenset(["__firstlineno__", "__module__", "__qualname__", "__type_params__"])

_ADDED = {
    **dict.fromkeys(["EncodingWarning", "aiter", "anext"], (3, 10)),
    **dict.fromkeys(["BaseExceptionGroup", "ExceptionGroup"], (3, 11)),
    "PythonFinalizationError": (3, 13),
    "ImportCycleError": (3, 15),
    "frozendict": (3, 15),
    "sentinel": (3, 15),
}
# Code that also runs elsewhere reads these behind a test of the platform or version.
FOREIGN_BUILTINS = frozenset([
    *_ADDED, "StandardError", "WindowsError", "apply", "basestring", "buffer", "cmp", "execfile",
    "file", "intern", "long", "raw_input", "reduce", "reload", "unichr", "unicode", "xrange",
])
# `gettext.install()`, and programs that run scripts or notebooks, put these there.
INJECTED = names("_ N_ ngettext pgettext get_ipython display snakemake dbutils spark")
# `_` is only there if the linter's own process has set it.
_ALWAYS = frozenset(dir(builtins)).difference(_ADDED, ["_"]) | SITE_NAMES


@lru_cache(maxsize=8)
def builtin_names(version: tuple[int, ...], extra: tuple[str, ...]) -> frozenset[str]:
    return _ALWAYS.union(extra, (name for name, since in _ADDED.items() if version >= since))


# Probes and handlers.

NAME_ERRORS = names("NameError UnboundLocalError")
CATCH_ALLS = names("Exception BaseException")
NAMESPACE_GETTERS = names("locals vars globals dir")
OWN_FRAME_GETTERS = names("sys._getframe inspect.currentframe")
FRAME_NAMES = frozenset(part for name in OWN_FRAME_GETTERS for part in name.split("."))
SUPPRESS = "contextlib.suppress"

# Calls that read their caller's variables by name.

# With no argument, or for `eval` and `exec` with only the code.
NAMESPACE_READERS = names("breakpoint dir locals vars")
CODE_RUNNERS = names("eval exec")
PORTABLE_EXECS = names("exec_")  # its name in code that also ran on Python 2
FRAME_READERS = OWN_FRAME_GETTERS | names(
    "IPython.embed inspect.stack ipdb.set_trace pdb.set_trace"
)
# Functions and methods of pandas, numexpr and patsy that look up the names in a string.
EXPRESSION_RUNNERS = names("dmatrices dmatrix eval evaluate from_formula query")
# The same by their last name alone, where that is telling.
FRAME_READING_NAMES = EXPRESSION_RUNNERS.union(
    ["breakpoint"], (name.rpartition(".")[2] for name in FRAME_READERS - {"inspect.stack"})
)
FRAME_VARIABLES = "f_locals"
VARIABLE_INSPECTORS = names("__closure__ co_freevars getclosurevars") | {FRAME_VARIABLES}

# Calls that do not return.

NEVER_RETURN = names("""
    exit quit sys.exit os._exit os.abort os.execl os.execle os.execlp os.execlpe os.execv os.execve
    os.execvp os.execvpe typing.assert_never pytest.exit pytest.fail pytest.skip pytest.xfail
""")
NEVER_TYPES = names("NoReturn Never")
# For a callee that is defined elsewhere, the name has to do.
EXITING_NAMES = names("fail skip_test abort die exit assert_never fail_json exit_json reraise")
CONDITIONAL_WORDS = names("for if on unless")  # as in `raise_for_status`
EXITING_WORDS = names("""
    abort assert bail check croak die err error errors exception exit fail failed failure fatal
    give handle handler invalid panic quit raise raises reject report reraise skip stop throw
    unexpected unknown unsupported usage
""")
# These outweigh the words above, but for those in LEAVING_WORDS.
REPORTING_WORDS = names("""
    critical debug echo info log logger logging print show traceback warn warning warnings write
""")
LEAVING_WORDS = names("abort die exit fail fatal quit raise reraise throw")

# What calls do to their arguments and receivers.

GROWING_METHODS = names("add append appendleft insert setdefault")
MUTATING_METHODS = GROWING_METHODS | names(
    "clear discard extend extendleft pop popitem popleft remove update"
)
# These change nothing, and give the same result each time.
PURE_FUNCTIONS = names("""
    abs bool callable float getattr hasattr id int isinstance issubclass len range repr str type
""")
# These change nothing but an iterator that they are given.
READING_FUNCTIONS = names(
    "all any dict enumerate frozenset list max min print reversed set sorted sum tuple zip"
)
PURE_METHODS = names("""
    casefold count endswith get isalpha isdigit islower isspace isupper items keys lower lstrip
    rstrip split startswith strip upper values
""")
COLLECTIONS = names("dict frozenset list set tuple")
NEVER_NONE = names(
    "bool bytes dict float frozenset int len list object open repr set sorted str tuple"
)

# Iterables.

SAME_LENGTH_FUNCTIONS = names("enumerate frozenset iter list reversed set sorted tuple")
SAME_LENGTH_METHODS = names("copy items keys values")
ENDLESS = names("itertools.count itertools.cycle")

# Calls that fail for ordinary reasons.

PARSING_WORDS = names("decode deserialize eval load loads parse strptime unpack")
PARSING_FUNCTIONS = names("complex float int decimal.Decimal")
INPUT_OUTPUT_WORDS = names("""
    accept acquire connect download execute extractfile fetch listdir login mkdtemp mkstemp open
    popen post query read readline readlines receive recv request send stat upload urlopen
""")
INPUT_OUTPUT_MODULES = names("httpx requests shutil subprocess urllib")
HARMLESS_CALLS = PURE_FUNCTIONS.union(
    PURE_METHODS, READING_FUNCTIONS, GROWING_METHODS, names("copy format join")
) - names("getattr max min")
RELEASING_METHODS = names("close disconnect dispose logout quit release")
# The exceptions that Python itself raises, and for what kind of operation.
RAISED_BY = {
    **dict.fromkeys(["KeyError", "IndexError", "LookupError"], "lookup"),
    **dict.fromkeys(["ImportError", "ModuleNotFoundError"], "import"),
    **dict.fromkeys(["ZeroDivisionError", "ArithmeticError"], "division"),
    **dict.fromkeys([
        "ValueError", "UnicodeError", "UnicodeDecodeError", "JSONDecodeError", "SyntaxError",
    ], "parsing"),
    **dict.fromkeys([
        "OSError", "IOError", "EnvironmentError", "ConnectionError", "RequestException", "URLError",
    ], "input"),
    **dict.fromkeys(["AttributeError", "TypeError", "AssertionError", "StopIteration"], "other"),
}
# Nothing in the code raises these.
INTERRUPTS = names("KeyboardInterrupt CancelledError GeneratorExit MemoryError")
