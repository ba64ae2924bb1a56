# The factory forgets to take the variable, so its result reads the loop's.
# outcome: AssertionError
def build(names):
    getters, lengths = [], []
    for name in names:
        def make():
            return lambda: name  # expect: SCO504
        def measure():
            size = len(name)
            return lambda: size
        getters.append(make())
        lengths.append(measure())
        print(getters)
    return getters

assert build("ab")[0]() == "a"
# message: 7:28: SCO504 make() is stored in 'getters' and can run after line 5 rebinds 'name'; add the parameter '*, name=name'
