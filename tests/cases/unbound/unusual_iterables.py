# Nothing is known about these loops, apart from the last two.
# outcome: ok
import itertools
TICKS = itertools.count()

def unknown(stop, step, arguments, read):
    for a in range(0, stop, step):
        pass
    for b in enumerate(*arguments, start=stop):
        pass
    for c in iter(read, ""):
        pass
    return a, b, c  # expect: SCO904 SCO904 SCO904

def known():
    for tick in TICKS:
        if tick:
            found = tick
            break
    for turn in itertools.count(-1):
        if turn == -1:
            first = [*"a", turn]
        for item in first:
            return found, item

known()
# message: 13:12: SCO904 'a' may be unbound if the loop on line 7 never runs (UnboundLocalError); give it a default before that
# message: 13:15: SCO904 'b' may be unbound if the loop on line 9 never runs (UnboundLocalError); give it a default before that
# message: 13:18: SCO904 'c' may be unbound if the loop on line 11 never runs (UnboundLocalError); give it a default before that
