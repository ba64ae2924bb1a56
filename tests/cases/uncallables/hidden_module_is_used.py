# The loop variable hides the module that the next line needs.
# outcome: AttributeError
import time

def started():
    return time.time()

def retry(pauses):
    for time in pauses:
        time.sleep(time)  # expect: SCO203

retry([0.01])
# message: 10:9: SCO203 the 'time' of line 9 hides the import, so '.sleep' raises AttributeError; rename that variable
