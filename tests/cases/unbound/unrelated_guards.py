# Two independent options guard the binding and the read.
# outcome: UnboundLocalError
def export(rows, with_totals=False, verbose=False):
    if with_totals:
        total = sum(rows)
    if verbose:
        print("total", total)  # expect: SCO502

export([1], verbose=True)
# message: 7:24: SCO502 'total' is unbound if the test on line 4 is false (UnboundLocalError); bind it in an 'else', or guard this use
