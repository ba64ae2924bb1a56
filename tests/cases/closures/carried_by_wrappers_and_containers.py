# Partials, lazy iterators, displays and defaultdicts hold the closure.
# outcome: AssertionError
import collections
import functools
import itertools

def build(sizes):
    kept, tables = [], {}
    for size in sizes:
        kept.append(functools.partial(lambda scale: size * scale, 2))  # expect: SCO504
        kept.append(itertools.islice(map(lambda n: n * size, [1]), 1))  # expect: SCO504
        kept.extend([("pair", lambda: size)])  # expect: SCO504
        kept += [None or (lambda: size)]  # expect: SCO504
        kept.append(dict(get=(lambda: size) if sizes else None))  # expect: SCO504
        tables[size] = collections.defaultdict(lambda: size)  # expect: SCO504
        tables.update({size: lambda: size})  # expect: SCO504
        tables.setdefault("all", []).append(lambda: size)  # expect: SCO504
    return kept

assert build([1, 2])[0]() == 2
# message: 10:53: SCO504 the lambda is stored in 'kept' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
# message: 11:56: SCO504 the lambda is stored in 'kept' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
# message: 12:39: SCO504 the lambda is stored in 'kept' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
# message: 13:35: SCO504 the lambda is stored in 'kept' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
# message: 14:39: SCO504 the lambda is stored in 'kept' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
# message: 15:56: SCO504 the lambda is stored in 'tables' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
# message: 16:38: SCO504 the lambda is stored in 'tables' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
# message: 17:53: SCO504 the lambda is stored in 'tables' and can run after line 9 rebinds 'size'; add the parameter '*, size=size'
