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
# message: 10:18: SCO904 'previous' may be unbound if the 'try' ends before line 8 binds it (UnboundLocalError); move that above the 'try'
# message: 16:22: SCO904 'tracer' may be unbound if the 'try' ends before line 14 binds it (UnboundLocalError); move that above the 'try'
