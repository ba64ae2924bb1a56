"""Library names that the rules about overwritten and hidden variables rely on."""

# Builtins that give data, never something to call. `object` is data of no fixed type.
RESULT_TYPES: dict[str, type] = {
    "abs": object, "all": bool, "any": bool, "bool": bool, "bytes": bytes, "dict": dict,
    "dir": list, "float": float, "format": str, "frozenset": frozenset, "hash": int, "id": int,
    "input": str, "int": int, "len": int, "list": list, "max": object, "min": object,
    "open": object, "range": range, "repr": str, "round": object, "set": set, "sorted": list,
    "str": str, "sum": object, "tuple": tuple,
}
DATA_TYPES: dict[str, type] = {
    kind.__name__: kind
    for kind in (bool, bytes, dict, float, frozenset, int, list, set, str, tuple)
}
PICKERS = frozenset(["max", "min"])
LOOKUPS_WITH_DEFAULT = frozenset(["get", "pop"])
TYPE_TESTS = frozenset(["callable", "hasattr", "isinstance"])
COLLECTING_METHODS = frozenset(["add", "append"])
CACHING_DECORATORS = frozenset([
    "cache", "cache_data", "cache_resource", "cached", "lru_cache", "memoize",
])
# They count on from their start, which is this argument.
COUNTERS = {"count": 0, "enumerate": 1, "range": 0}

# Modules whose names make natural variable names, with members that such a value would not have.
MODULE_MEMBERS = {
    "array": "array",
    "base64": "b64decode b64encode urlsafe_b64decode urlsafe_b64encode",
    "calendar": "monthrange timegm",
    "copy": "deepcopy",
    "csv": "DictReader DictWriter reader writer",
    "datetime": "datetime timedelta timezone",
    "email": "message_from_bytes message_from_string",
    "glob": "iglob",
    "html": "escape unescape",
    "json": "JSONDecodeError dump dumps load loads",
    "locale": "getlocale getpreferredencoding setlocale",
    "logging": "basicConfig getLogger",
    "math": "ceil floor log pi sqrt",
    "os": "environ getcwd getenv listdir makedirs path sep",
    "os.path": "abspath basename dirname isdir isfile splitext",
    "pickle": "dump dumps load loads",
    "platform": "machine python_version system",
    "queue": "Empty Full Queue",
    "random": "choice randint random randrange sample seed shuffle uniform",
    "re": "compile escape",
    "signal": "SIGINT SIGTERM signal",
    "socket": "AF_INET SOCK_STREAM create_connection gethostbyname gethostname socket",
    "stat": "S_IMODE S_ISDIR S_ISLNK S_ISREG",
    "string": "Template ascii_letters ascii_lowercase ascii_uppercase digits punctuation",
    "struct": "calcsize",
    "sys": "argv exit stderr stdout",
    "time": "gmtime localtime mktime monotonic perf_counter sleep time",
    "traceback": "format_exc format_exception print_exc",
    "uuid": "UUID uuid1 uuid4",
    "warnings": "catch_warnings filterwarnings simplefilter warn",
}
# Such a value may have a field of this name, so only a use as the module's function counts.
FIELD_LIKE_MEMBERS = frozenset([
    "array", "basename", "datetime", "dirname", "machine", "reader", "seed", "signal", "socket",
    "system", "time", "timezone", "writer",
])
