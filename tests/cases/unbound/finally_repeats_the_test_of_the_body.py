# The lookup in the repeated test is not taken to fail.
# outcome: ok
def swap(options, state):
    try:
        if options["swap"]:
            saved = state
    finally:
        if options["swap"]:
            print(saved)

swap({"swap": False}, 1)
