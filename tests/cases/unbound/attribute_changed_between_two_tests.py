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
# message: 10:16: SCO904 'started' may be unbound if the test on line 6 is false (UnboundLocalError); give it a default before that
