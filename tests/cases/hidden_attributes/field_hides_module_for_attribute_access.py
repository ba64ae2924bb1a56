# The constant has no attribute of that name.
# outcome: AttributeError
import time

class Job:
    time = 0
    started = time.time()  # expect: SCO304
# message: 7:15: SCO304 'time' here is the class attribute on line 6, an int that has no 'time', and not the module's 'time' on line 3; rename the attribute, or import it under another name
