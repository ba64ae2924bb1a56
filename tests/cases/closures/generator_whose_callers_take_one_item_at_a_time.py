# Each closure is used before the generator goes on.
# outcome: ok
def getters(names):
    for name in names:
        yield name, lambda: name

class Suite:
    def makers(self):
        for size in self.sizes:
            yield lambda: size

for label, get in getters("ab"):
    assert get() == label

assert [get() for _, get in getters("ab")] == ["a", "b"]
