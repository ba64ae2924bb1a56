# The item is changed once more for each inner pass.
# outcome: AssertionError
def ticks(values, axes):
    for value in values:
        for axis in axes:
            value *= 60  # expect: SCO202
            yield axis, value

def addresses(hosts, ports):
    for host in hosts:
        for port in ports:
            host = host + port  # expect: SCO202
            yield host

assert list(ticks([1], "xy")) == [("x", 60), ("y", 60)]
# message: 6:13: SCO202 this overwrites the 'value' of line 4, which line 6 needs in the next pass; use another name here
# message: 12:13: SCO202 this overwrites the 'host' of line 10, which line 12 needs in the next pass; use another name here
