# Any loop that rebinds the variable counts.
# outcome: AssertionError
def countdown(number):
    while number:
        yield from [lambda: number]  # expect: SCO504
        number -= 1

assert list(countdown(2))[0]() == 2
# message: 5:29: SCO504 the lambda is yielded and can run after line 6 rebinds 'number'; add the parameter '*, number=number'
