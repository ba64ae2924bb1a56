# The constant has no attribute of that name.
# outcome: AttributeError
import time

class Job:
    time = 0
    started = time.time()  # expect: SCO304
# message: 7:15: SCO304 the class's 'time' on line 6 hides the import on line 3, so '.time' raises AttributeError; rename one of them
