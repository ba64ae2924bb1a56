"""What Python and well-known libraries do with a function or generator that they are given.

A dotted entry is a resolved name. Others are the last part of a name, or, in a table of words, one
word of it.
"""

from typing import NamedTuple

from . import names

# Python's own functions, by resolved name.

# They return something that calls their argument when it is called.
WRAPPERS = (
    names("classmethod property staticmethod types.MethodType contextlib.contextmanager")
    | names("asynccontextmanager", "contextlib") | names("no_type_check override", "typing")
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
# They put their second argument into their first.
INSERTERS = names("insort insort_left insort_right", "bisect") | names("heapq.heappush")
# They give back nothing of what they get, however deep it lies.
TESTS = names("all any bool callable hasattr id isinstance len print repr str")
# They are done with a function or generator when they return.
CONSUMERS = (
    names("bytearray bytes sum collections.Counter array.array asyncio.run")
    | names("raises warns", "pytest")
    | names("fsum prod", "math") | names("fmean mean median stdev", "statistics")
    | names("bisect bisect_left bisect_right", "bisect") | INSERTERS
    | names("dump dumps load loads", "json") | names("repeat timeit", "timeit")
    | names("copytree rmtree", "shutil") | names("signature", "inspect")
)
# By last name: they exhaust a generator; they call a function that follows an exception class;
# they call a function that comes before the text.
STREAM_READERS = names("""
    difference difference_update executemany fromiter fromkeys intersection intersection_update
    isdisjoint issubset issuperset join run_until_complete union writelines writerows
""")
FAILURE_TESTS = names("assertRaises assertRaisesRegex assertWarns assertWarnsRegex raises")
REPLACERS = names("sub subn")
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
    enterContext enter_async_context enter_context on_commit push_async_callback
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
# Their work is the second argument, and for the others the first. Later ones are passed on to it.
WORK_SECOND = names("Process Thread Timer run_in_executor")
# What they are given is a coroutine, which has yet to use its own arguments.
COROUTINE_TAKERS = names("create_task ensure_future run_coroutine_threadsafe")
# They run it on some event, whatever becomes of their result.
KEEPERS = (
    names("after after_idle createcommand protocol tag_bind trace_add trace_variable")  # tkinter
    | names("QShortcut addAction singleShot")  # Qt
    | names("Bind CallAfter CallLater")  # wxPython
    | names("create_trigger fbind kivy.clock.mainthread")  # Kivy
    | names("FuncAnimation mpl_connect on_changed on_clicked on_submit")  # matplotlib
    | names("secondary_xaxis secondary_yaxis")
    | names("add_api_route add_route add_task add_url_rule errorhandler route")  # Flask, FastAPI
    | names("app_context_processor context_processor")  # Flask
    | names("fastapi.Depends fastapi.Security inclusion_tag simple_tag")  # FastAPI, Django
    | names("create_server create_unix_server")  # asyncio
    | names("add_argument set_defaults")  # argparse
    | names("add_job add_reader add_timeout add_writer")  # APScheduler, asyncio, Tornado
)
# They do so if their result is dropped, or is only there to add a further callback.
EVENT_METHODS = names("change click do then trace")
CHAINING_METHODS = names("failure success then")
# Everyday words that register a callback in a file which imports the library.
EVENTS_OF = {
    "gradio": CHAINING_METHODS | names("""
        blur change clear click collapse double_click edit end expand focus input key_up like load
        pause play release retry select start_recording stop stop_recording stream tick undo upload
    """),
}
# Their objects join the page that is being built, whatever becomes of the result.
PAGE_LIBRARIES = names("gradio")
# They put a widget on the screen.
PLACING_METHODS = names("grid pack place")
# They return an object that has it.
FACTORIES = (
    names("path re_path", "django.urls") | names("start_server start_unix_server", "asyncio")
    | names("dataclasses.field weakref.proxy weakref.ref")
)
# They return a function or decorator that gives such an object.
FACTORY_MAKERS = names("click.argument click.option joblib.delayed")
# Each call replaces what the last one set.
SETTERS = names("signal protocol")
SETTING_WORDS = names("config configure set")
# The first words of calls that register a function: always, or with some further sign.
REGISTERING_WORDS = names("bind connect listen observe register schedule subscribe")
ADDING_WORDS = SETTING_WORDS | names("""
    add after append attach before defer enqueue hook insert install on once push put queue
    teardown watch when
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
# A callee with one of these words does a whole job, and calls back on the way.
JOB_WORDS = names("""
    copy download each foreach get iterate load put read retrbinary retrlines retry scan search
    storbinary traverse upload visit walk write
""")
# They only sound as if they kept it.
EAGER_CLASSES = names("Matrix ImmutableMatrix SparseMatrix")
EAGER_LIBRARIES = names("numpy pandas scipy sympy")
FILTERING_METHODS_OF = {"tarfile": names("add")}  # with `filter=`
# They fill a function's parameters by looking at its signature.
INSPECTORS = names("Depends add_api_route add_api_websocket_route dependency_overrides")
INSPECTING_LIBRARIES = names("discord fastapi fire flet litestar strawberry textual typer")

# Waits.

WAITING_METHODS = names("exception get join result wait")
WAITING_FUNCTIONS = names("as_completed gather joinall run_until_complete wait wait_for")
AWAITABLE_WAITS = names("gather")
# They take no timeout by position; they raise when their timeout is over.
ENDLESS_WAITS = names("gather shutdown")
RAISING_WAITS = names("as_completed exception get result wait_for")
# They end an executor or a pool with all its work. A pool's `close` does not wait.
JOINERS = names("join shutdown terminate")
CLOSERS = JOINERS | names("aclose close")
# A `with` of something with one of these words ends all that it was given.
OWNER_WORDS = names("executor group nursery pool stack")
RUNNING_TESTS = names("is_alive isRunning")
POLLING_METHODS = RUNNING_TESTS | names("done ready")
# A callee with one of these words may wait for its argument.
WAITING_WORDS = names("await cancel collect drain finish gather join remove result results wait")
# The first words of methods that may run the callbacks of their object, or take them away.
DRIVING_WORDS = names("""
    advance assert call callback cancel check clear disconnect dispatch drain draw emit errback
    evaluate exec execute expect fire fit flush invoke launch notify parse process publish pump
    remove run save savefig send serve solve stop test train trigger unbind unregister unsubscribe
    verify wait
""")
# They run pending callbacks of any object.
EVENT_LOOPS = names("""
    ShowModal exec exec_ mainloop processEvents run_forever run_until_complete savefig
    waitKey wait_variable wait_window waitforbuttonpress plt.show pyplot.show
""")

# Lazy pipelines.


class Pipeline(NamedTuple):
    module: str
    steps: frozenset[str]  # they take a function without running it
    further: frozenset[str]  # they add another step, or take an expression in, and still run none
    # If the library also has eager objects with such steps: signs that a file uses the lazy ones.
    signs: frozenset[str] = frozenset()
    wrappers: frozenset[str] = frozenset()  # like `further`, and no eager object has them


EXPRESSIONS = names("all col concat_list element struct when", "polars")
EXPRESSION_STEPS = names("map_batches map_elements")
# On a dask frame they take `meta=`, which pandas does not have.
DASK_FRAME_STEPS = names("apply map transform")
DASK = Pipeline(
    "dask", names("blockwise delayed map_blocks map_overlap map_partitions"),
    names("assign astype concatenate distinct flatten join rechunk repartition"),
)
POLARS = Pipeline(
    "polars", EXPRESSION_STEPS | names("map_groups"),
    names("agg cache cast filter join select with_columns"),
    names("LazyFrame lazy scan_csv scan_ipc scan_ndjson scan_parquet"), names("alias over"),
)
_DATASETS = names("batch cast rename_column remove_columns select shuffle skip take")
PIPELINES = (
    DASK, POLARS,
    Pipeline("dask.bag", names("filter foldby map remove starmap"), DASK.further),
    # `cache`, `union` and every shuffle pickle the functions, and their variables, at once.
    Pipeline(
        "pyspark", names("""
            filter flatMap flatMapValues keyBy map mapPartitions mapPartitionsWithIndex mapValues
        """), names("keys sample values"),
        names("RDD parallelize rdd sparkContext SparkContext textFile"),
    ),
    Pipeline("datasets", names("with_transform"), _DATASETS),
    Pipeline(
        "datasets", names("filter map"), _DATASETS,
        names("IterableDataset streaming= to_iterable_dataset"),
    ),
    # `map` and `filter` trace their own function at once.
    Pipeline(
        "tensorflow", names("Lambda from_generator"),
        names("batch cache concatenate filter map padded_batch prefetch repeat shuffle skip take"),
    ),
    Pipeline("keras", names("Lambda"), names("concatenate")),
)
