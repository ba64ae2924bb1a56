# A display with a fixed item is never empty.
# outcome: ok
def last(rest):
    values = [0, *rest]
    if values:
        final = values[-1]
    return final

last([])
