# Storing into the attribute makes the first test stale.
# outcome: UnboundLocalError
import types

def run(job):
    if job.timed:
        started = 0
    job.timed = True
    if job.timed:
        return started  # expect: SCO904

run(types.SimpleNamespace(timed=False))
# message: 10:16: SCO904 'started' may be unbound when the test on line 6 is false (line 7 binds it), so Python raises UnboundLocalError; give it a value on that path too
