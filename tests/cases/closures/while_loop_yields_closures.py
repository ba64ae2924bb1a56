# Any loop that rebinds the variable counts.
# outcome: AssertionError
def countdown(number):
    while number:
        yield from [lambda: number]  # expect: SCO504
        number -= 1

assert list(countdown(2))[0]() == 2
