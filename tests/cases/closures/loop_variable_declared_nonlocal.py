# The closures share one variable, declared or not.
# outcome: AssertionError
def counters():
    made = []
    for start in (0, 10):
        def bump():
            nonlocal start
            start += 1  # expect: SCO504
            return start
        made.append(bump)
    return made

assert [bump() for bump in counters()] == [1, 11]
# message: 8:13: SCO504 bump() is stored in 'made' and can run after line 5 rebinds 'start'; move the loop's body into a function
