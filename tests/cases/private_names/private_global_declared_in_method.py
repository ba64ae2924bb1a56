# The declaration is mangled too.
# outcome: NameError
__count = 0

class Tracker:
    def bump(self):
        global __count
        __count += 1  # expect: SCO305

Tracker().bump()
# message: 8:9: SCO305 mangled to '_Tracker__count', this misses the module's '__count' on line 3; rename both, with one underscore
