# A search, a bound, a failed item, a rebinding and a loop that picks nothing.
# outcome: ok
def search():
    seen = []
    for word in "ab":
        if word:
            seen.append(word)
            break
    return word

def runs():
    for index in range(3):
        if index:
            first = index
    return index

def failed(seen):
    word = None
    try:
        for word in "ab":
            if word:
                seen.add(word)
    except TypeError:
        return word

def rebound(seen):
    for word in "ab":
        if word:
            seen.add(word)
    word = max(seen)
    return word

def no_pick(seen):
    for word in "ab":
        seen.append(word)
        if word:
            seen.remove(word)
    return word
