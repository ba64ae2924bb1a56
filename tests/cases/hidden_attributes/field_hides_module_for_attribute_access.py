# The constant has no attribute of that name.
# outcome: AttributeError
import time

class Job:
    time = 0
    started = time.time()  # expect: SCO304
