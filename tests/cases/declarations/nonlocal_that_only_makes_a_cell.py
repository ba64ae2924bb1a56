# Without the declaration the function would have no closure.
# outcome: ok
def make_cell(value):
    def holder():
        nonlocal value
    return holder.__closure__[0]

assert make_cell(1).cell_contents == 1
