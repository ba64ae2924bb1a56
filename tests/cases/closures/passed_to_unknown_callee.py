# Nothing shows that the callee keeps it.
# outcome: ok
import timeit

def run(names, library, results):
    for name in names:
        results.append(library.retry(lambda: name))  # expect: SCO907
        timeit.Timer(lambda: name).timeit(1)
        yield from (name + suffix for suffix in "ab")
# message: 7:46: SCO907 the lambda is passed to retry() and may run after line 6 rebinds 'name'; add the parameter '*, name=name'
