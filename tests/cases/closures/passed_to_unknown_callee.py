# Nothing shows that the callee keeps it.
# outcome: ok
import timeit

def run(names, library, results):
    for name in names:
        results.append(library.retry(lambda: name))
        timeit.Timer(lambda: name).timeit(1)
        yield from (name + suffix for suffix in "ab")
