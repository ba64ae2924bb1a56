# Other functions change these globals, and these stores are ones that nothing can read.
# outcome: AssertionError
# fixed: ok
host, port, job = "a", 1, "idle"

def reset():
    global host, port, job
    host, port, job = "a", 1, "idle"

def connect(address):
    host, port = address  # expect: SCO105 SCO105

def work():
    job = "busy"  # expect: SCO105
    print(job)
    job = "done"

connect(("b", 2))
work()
assert (host, port, job) == ("b", 2, "done")
# message: 11:5: SCO105 this sets a local, so the module's 'host' on line 4 keeps its value; add 'global host', or rename it
# message: 11:11: SCO105 this sets a local, so the module's 'port' on line 4 keeps its value; add 'global port', or rename it
# message: 14:5: SCO105 this sets a local, so the module's 'job' on line 4 keeps its value; add 'global job', or rename it
