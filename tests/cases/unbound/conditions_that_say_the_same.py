# Each read's condition implies its binding's, though they are written differently.
# outcome: ok
KINDS = ("int", "float")


def describe(value, rows, kind, first, second):
    if isinstance(value, (int, float)):
        number = value
    if len(rows) - 1 > 0:
        rest = rows[1:]
    if kind in KINDS:
        numeric = True
    if value in (first, second):
        listed = True
    return [
        isinstance(value, int) and number,
        len(rows) > 2 and rest,
        kind == "int" and numeric,
        value == second and listed,
    ]


def count(rows, size):
    found = list()
    if not found:
        empty = True
    step = 0
    if step % size == 0:
        first = rows[0]
    return empty, first


assert describe(1, [1, 2, 3], "int", 0, 1) == [1, [2, 3], True, True]
assert count([1], 2) == (True, 1)
