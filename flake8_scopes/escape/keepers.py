"""What well-known callees do with a function or generator that they are given."""

# They return a lazy iterator that holds on to their arguments.
LAZY = frozenset([
    "accumulate", "chain", "cycle", "dropwhile", "enumerate", "filter", "filterfalse",
    "groupby", "islice", "iter", "map", "reversed", "starmap", "takewhile", "zip",
    "zip_longest",
])
# They return an object that calls their argument later.
WRAPPERS = frozenset([
    "MethodType", "cache", "cached_property", "classmethod", "defaultdict", "lru_cache", "partial",
    "partialmethod", "property", "staticmethod", "update_wrapper", "wraps",
])
# They return a container of what their argument yields.
COLLECTORS = frozenset(
    ["OrderedDict", "deque", "dict", "frozenset", "list", "set", "sorted", "tuple"]
)
# Methods that put their argument, or its items, into their receiver.
STORING_METHODS = frozenset(
    ["add", "append", "appendleft", "insert", "put", "put_nowait", "setdefault"]
)
SPREADING_METHODS = frozenset(["extend", "extendleft", "update"])
# They run their argument at some later time.
SCHEDULER = (
    r"Thread|Timer|submit|call_(soon|later|at)(_threadsafe)?|callLater|create_task|ensure_future"
    r"|start_soon|start_new_thread|run_in_executor|apply_async|addBoth|addCleanup|addfinalizer"
    r"|connect|(?i:(?!un|de|remove|run|call|invoke|fire).*(callback|errback).*|register.*)"
)
# A call after which scheduled work may be done, or can no longer happen.
WAITER = (
    r"_*(join|result|exception|gather|as_completed|shutdown|drain|flush|acquire|sleep|advance|pump"
    r"|callback|errback|send|emit|fire|trigger|dispatch|notify|cancel|disconnect|unregister"
    r"|(?i:.*(wait|resultof).*|(run|exec|process|assert|remove_?).*))"
)
# A context manager that waits on exit for the work that it was given.
WAITING_CONTEXT = ("Executor", "Pool", "TaskGroup", "ExitStack", "nursery", "task_group")
