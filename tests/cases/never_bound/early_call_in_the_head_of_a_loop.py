# The iterable of a loop is certain to be evaluated; its body may never run.
# outcome: NameError
def rows():
    return table  # expect: SCO501


def width():
    return columns


for row in rows():
    print(width())
table, columns = [], 0
# message: 4:12: SCO501 line 11 calls rows() before line 13 binds 'table' (NameError); move the call below that
