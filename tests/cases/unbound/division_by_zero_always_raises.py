# The handler always runs.
# outcome: ok
def failure():
    try:
        1 // 0
    except ZeroDivisionError as error:
        caught = error
    return caught

failure()
