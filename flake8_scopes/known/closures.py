"""What Python and well-known libraries do with a function or generator that they are given.

A dotted entry is a resolved name. Others are the last part of a name, or, in a table of words, one
word of it.
"""

from . import names

# Python's own functions, by resolved name.

# They return something that calls their argument when it is called.
WRAPPERS = (
    names("classmethod property staticmethod types.MethodType contextlib.contextmanager")
    | names("asynccontextmanager", "contextlib") | names("cast no_type_check override", "typing")
    | names("cache cached_property cmp_to_key lru_cache partial partialmethod", "functools")
    | names("singledispatch update_wrapper wraps", "functools")
)
# They return a lazy iterator: of the results of a function, of tuples, or of the same items.
MAPPERS = names("map itertools.starmap itertools.accumulate")
ZIPS = names("enumerate zip itertools.product itertools.zip_longest")
ITERATORS = MAPPERS | ZIPS | names("filter iter reversed heapq.merge timeit.Timer") | names(
    "chain chain.from_iterable compress cycle dropwhile filterfalse groupby islice takewhile",
    "itertools",
)
SEQUENCES = names("""
    frozenset list set sorted tuple collections.deque heapq.nlargest heapq.nsmallest
""")
MAPPINGS = names("dict collections.OrderedDict")
# They return one of the items, or of the other arguments.
PICKERS = names("max min next getattr random.choice")
# They are done with a generator when they return.
EXHAUSTERS = names("all any dict frozenset list max min next set sorted sum tuple")
# They run it and return its result.
RELAYS = names("functools.reduce operator.call")
# They are done with it when they return.
CONSUMERS = (
    names("all any bool bytearray bytes callable hasattr id isinstance len print")
    | names("repr str sum collections.Counter array.array asyncio.run pytest.raises pytest.warns")
    | names("fsum prod", "math") | names("fmean mean median stdev", "statistics")
    | names("bisect bisect_left bisect_right insort insort_left insort_right", "bisect")
    | names("dump dumps load loads", "json") | names("repeat timeit", "timeit")
    | names("copytree rmtree", "shutil") | names("signature", "inspect")
)
STREAM_READERS = names("fromiter fromkeys")
CONSUMING_NAMES = names("""
    assertRaises assertRaisesRegex assertWarns assertWarnsRegex difference difference_update
    executemany intersection intersection_update isdisjoint issubset issuperset join
    raises run_until_complete sort sub subn union writelines writerows
""")
# They make no use of what an object holds.
ONLOOKERS = names("hasattr id isinstance len print setattr")
PLAIN_DECORATORS = names("""
    asynccontextmanager cache classmethod contextmanager lru_cache override property staticmethod
    wraps
""")
# They give the same function in another guise.
BINDING_ATTRIBUTES = names("__call__ __func__ __get__ __wrapped__")

# Collections.

COLLECTION_MAKERS = names("""
    OrderedDict copy deepcopy defaultdict deque dict frozenset list set sorted tuple
""")
STORING_METHODS = names("add append appendleft insert put put_nowait setdefault")
SPREADING_METHODS = names("extend extendleft update")
FILLING_METHODS = STORING_METHODS | SPREADING_METHODS
# They give out none of the items.
INERT_METHODS = FILLING_METHODS | names("clear count discard index remove reverse sort")
TAKING_METHODS = names("get get_nowait pop popleft setdefault")

# Callees that keep it.

# They run it at the end of something, or on a signal.
CLEAN_UPS = names("""
    atexit.register os.register_at_fork signal.signal weakref.finalize addAsyncCleanup
    addClassCleanup addCleanup addModuleCleanup add_signal_handler addfinalizer call_on_close
    on_commit push_async_callback
""")
# They run it soon, and their result or their receiver can be waited for.
FORKS = names("Process")
RESULT_STREAMS = names("imap imap_unordered map")
WORKERS = FORKS | names("""
    asyncio.gather asyncio.to_thread asyncio.wait asyncio.wait_for gevent.spawn Thread Timer addBoth
    addCallback addCallbacks addErrback add_done_callback apply_async callFromThread callInThread
    callLater call_at call_later call_soon call_soon_threadsafe create_task deferToThread
    ensure_future enter enterabs imap imap_unordered map_async run_coroutine_threadsafe
    run_in_executor spawn_callback starmap_async start_new_thread start_soon submit
""")
# They run it on some event, whatever becomes of their result.
KEEPERS = (
    names("after after_idle createcommand protocol tag_bind trace_add")  # tkinter
    | names("QShortcut addAction singleShot")  # Qt
    | names("Bind CallAfter CallLater")  # wxPython
    | names("create_trigger fbind")  # Kivy
    | names("FuncAnimation mpl_connect on_changed on_clicked on_submit")  # matplotlib
    | names("add_api_route add_route add_task add_url_rule errorhandler route")  # Flask, FastAPI
    | names("add_argument set_defaults")  # argparse
    | names("add_job add_reader add_timeout add_writer")  # APScheduler, asyncio, Tornado
)
# They do so if their result is dropped, or is only there to add a further callback.
EVENT_METHODS = names("blur change click do input load release select then tick trace upload")
CHAINING_METHODS = names("success then")
# They put a widget on the screen.
PLACING_METHODS = names("grid pack place")
# They return an object that has it.
FACTORIES = names("path re_path", "django.urls")
# Each call replaces what the last one set.
SETTERS = names("signal protocol")
SETTING_WORDS = names("config configure set")
# The first words of calls that register a function: always, or with some further sign.
REGISTERING_WORDS = names("bind connect listen observe register schedule subscribe")
ADDING_WORDS = SETTING_WORDS | names("""
    add after append attach before defer enqueue hook insert install on once push put queue watch
    when
""")
# A callee with one of these words returns an object that has the function.
FACTORY_WORDS = names("""
    build create decorate factory jit lazy make memoize new partial wrap wrapped wrapper wraps
""")
# Keywords and attributes for a function that an event calls, and the last words of more.
CALLBACK_NAMES = names("""
    activated clicked command onclick postcommand slot toggled triggered validatecommand view_func
    when_pressed when_released
""")
CALLBACK_WORDS = names("callback callbacks cb errback handler hook listener")
USER_EVENTS = names("change click press release select submit toggle")
# In `on_progress=` and its kin, the event comes before the call returns.
PROGRESS_WORDS = names("""
    attempt batch chunk delta error event exception fail failure line log output progress retry
    status step token
""")
TRANSFER_WORDS = names("copy download get put read retrbinary retrlines storbinary upload write")
# They only sound as if they kept it.
EAGER_CLASSES = names("Matrix ImmutableMatrix SparseMatrix")
EAGER_LIBRARIES = names("numpy pandas scipy sympy")
# They fill a function's parameters by looking at its signature.
INSPECTING_CALLEES = names("Depends add_api_route add_api_websocket_route")
INSPECTING_LIBRARIES = names("discord fastapi fire flet litestar strawberry textual typer")

# Waits.

WAITING_METHODS = names("exception get join result wait")
WAITING_FUNCTIONS = names("as_completed gather joinall run_until_complete wait wait_for")
AWAITABLE_WAITS = names("gather")
# They take no timeout by position; they raise when their timeout is over.
ENDLESS_WAITS = names("gather shutdown")
RAISING_WAITS = names("as_completed exception get result wait_for")
# They end an executor, a pool or an exit stack, with all that it was given.
CLOSERS = names("aclose close join shutdown terminate")
POLLING_METHODS = names("done is_alive isRunning ready")
# A callee with one of these words may wait for its argument.
WAITING_WORDS = names("await cancel collect drain finish gather join remove result results wait")
# The first words of methods that may run the callbacks of their object, or take them away.
DRIVING_WORDS = names("""
    advance assert call callback cancel check clear disconnect dispatch drain draw emit errback
    evaluate exec execute expect fire fit flush invoke notify process publish pump remove run save
    savefig send solve stop test train trigger unbind unregister unsubscribe verify wait
""")
# They run pending callbacks of any object.
EVENT_LOOPS = names("""
    ShowModal exec exec_ mainloop processEvents run_forever run_until_complete savefig
    waitKey wait_variable wait_window waitforbuttonpress plt.show pyplot.show
""")

# Lazy pipelines: the module, the methods that take a function without running it, and, if the
# library also has eager objects with those methods, the signs that a file uses the lazy ones.

EXPRESSION_MAKERS = names("all col element struct", "polars")
EXPRESSION_STEPS = names("map_batches map_elements")
_ALWAYS = names("")
PIPELINES = (
    ("dask", names("blockwise delayed map_blocks map_overlap map_partitions"), _ALWAYS),
    ("dask.bag", names("filter foldby map remove starmap"), _ALWAYS),
    (
        "polars", EXPRESSION_STEPS | names("map_groups"),
        names("LazyFrame lazy scan_csv scan_ipc scan_ndjson scan_parquet"),
    ),
    (
        "pyspark", names("""
            filter flatMap flatMapValues keyBy map mapPartitions mapPartitionsWithIndex mapValues
        """), names("RDD parallelize rdd sparkContext SparkContext textFile"),
    ),
    ("datasets", names("with_transform"), _ALWAYS),
    ("datasets", names("filter map"), names("IterableDataset streaming= to_iterable_dataset")),
    ("tensorflow", names("Lambda from_generator"), _ALWAYS),
    ("keras", names("Lambda"), _ALWAYS),
)
# They add a step to a pipeline, or take an expression into one.
PLAN_METHODS = names("""
    agg alias assign batch cache cast concatenate distinct filter flatten join map prefetch
    repartition repeat select shuffle union with_columns
""")
