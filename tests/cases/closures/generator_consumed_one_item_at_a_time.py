# Each closure or inner generator is used before the next is made.
# outcome: ok
import itertools
rows = [[1], [2]]
assert [get() for get in (lambda: row for row in rows)] == rows
pairs = itertools.chain.from_iterable(((row, cell) for cell in row) for row in rows)
assert list(pairs) == [([1], 1), ([2], 2)]
