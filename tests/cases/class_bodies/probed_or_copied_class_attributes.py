# A read that expects NameError, and a copy of a global, are on purpose.
# outcome: ok
import os
limit = -1

class Probe:
    size = 1
    os = os
    def get(self):
        try:
            return size
        except NameError:
            return self.size
    limit: type[int] = int
    root = os.sep

Probe().get()
