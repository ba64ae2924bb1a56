# The for continues from the counter, or searches; a with renews what the while tests.
# outcome: ok
def skip(items):
    index = 0
    while index < len(items):
        for index in range(index, len(items)):
            print(index)
        index += 1

def choose(items, choice):
    while not choice:
        for choice in items:
            if choice:
                break

def poll(connect):
    reply = None
    while not reply:
        with connect() as reply:
            print(reply)
