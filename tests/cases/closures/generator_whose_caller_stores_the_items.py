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
# message: 6:27: SCO504 the lambda is yielded and can run after line 5 rebinds 'name'; add the parameter '*, name=name'
