# The caller's loop keeps each closure.
# outcome: AssertionError
class Table:
    def getters(self):
        for name in "ab":
            yield lambda: name  # expect: SCO504

kept = []
for get in Table().getters():
    kept.append(get)

assert kept[0]() == "a"
