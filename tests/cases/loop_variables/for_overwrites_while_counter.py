# The for target is also the counter of the while loop around it.
# outcome: AssertionError
def cool(plates, max_rounds):
    k = done = 0
    while k < max_rounds and max(plates) > 1:
        for k in range(len(plates)):  # expect: SCO202
            plates[k] /= 2
        k += 1
        done += 1
    return done

assert cool([800.0, 400.0], 3) <= 3
# message: 6:13: SCO202 this 'for' overwrites the 'k' of line 5, which line 8 still needs; rename this target
