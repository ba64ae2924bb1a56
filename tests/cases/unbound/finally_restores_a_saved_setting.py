# Saving a setting hardly fails, so these are opt-in.
# outcome: ok
import os
import sys

def masked(mask):
    try:
        previous = os.umask(mask)
    finally:
        os.umask(previous)  # expect: SCO904

def traced():
    try:
        tracer = sys.gettrace()
    finally:
        sys.settrace(tracer)  # expect: SCO904

masked(0o22), traced()
# message: 10:18: SCO904 'previous' may be unbound when the 'try' on line 7 is left early (line 8 binds it), so Python raises UnboundLocalError; give it a value on that path too
# message: 16:22: SCO904 'tracer' may be unbound when the 'try' on line 13 is left early (line 14 binds it), so Python raises UnboundLocalError; give it a value on that path too
