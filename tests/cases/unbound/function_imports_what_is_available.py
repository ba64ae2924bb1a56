# An option that needs a library goes with the probe for it; an unguarded use does not.
# outcome: UnboundLocalError
from importlib.util import find_spec


def pack(data, compress):
    if find_spec("zlib"):
        import zlib
    return zlib.compress(data) if compress else data  # expect: SCO904


def plot(data):
    if find_spec("no_such_plotter"):
        import no_such_plotter
    return no_such_plotter.draw(data)  # expect: SCO502


pack(b"", True), plot([])
# message: 9:12: SCO904 'zlib' may be unbound if the test on line 7 is false (UnboundLocalError); bind it in an 'else', or guard this use
# message: 15:12: SCO502 'no_such_plotter' is unbound if the test on line 13 is false (UnboundLocalError); bind it in an 'else', or guard this use
