# Order, membership and length tests leave no gap.
# outcome: ok
def sign(number):
    if number < 0:
        word = "minus"
    elif 0 == number:
        word = "zero"
    elif number > 0.0:
        word = "plus"
    return word

def order(left, right):
    if left < right:
        word = "less"
    elif right <= left:
        word = "more"
    return word

def member(kind):
    if kind not in ("a", "b"):
        raise ValueError(kind)
    match kind:
        case "a":
            size = 1
        case "b" | None:
            size = 2
    return size

def length(rows):
    if len(rows) - 1 >= 0:
        first = rows[0]
    if rows:
        return first
