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
