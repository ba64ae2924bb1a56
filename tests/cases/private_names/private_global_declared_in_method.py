# The declaration is mangled too.
# outcome: NameError
__count = 0

class Tracker:
    def bump(self):
        global __count
        __count += 1  # expect: SCO305

Tracker().bump()
