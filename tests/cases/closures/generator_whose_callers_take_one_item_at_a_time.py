# Each closure is used before the generator goes on.
# outcome: ok
def getters(names):
    for name in names:
        yield name, lambda: name  # expect: SCO907

class Suite:
    def makers(self):
        for size in self.sizes:
            yield lambda: size  # expect: SCO907

for label, get in getters("ab"):
    assert get() == label

assert [get() for _, get in getters("ab")] == ["a", "b"]
# message: 5:29: SCO907 the lambda is yielded and may run after line 4 rebinds 'name'; add the parameter '*, name=name'
# message: 10:27: SCO907 the lambda is yielded and may run after line 9 rebinds 'size'; add the parameter '*, size=size'
