# The first pass binds the name, and the last one cannot fall through.
# outcome: ok
def fold(values):
    for index, value in enumerate(values, 1):
        if index == 1:
            total = 0
        total += value

def retry(action):
    for attempt in range(3):
        try:
            result = action()
            break
        except OSError:
            if attempt == 2:
                raise
    return result

def phases():
    for phase in ("open", "use"):
        if phase == "open":
            handle = object()
        print(handle)

fold([1]), retry(int), phases()
