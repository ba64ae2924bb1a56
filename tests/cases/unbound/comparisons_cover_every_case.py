# Order, membership and length tests leave no gap.
# outcome: ok
def sign(number):
    if number < 0:
        word = "minus"
    elif 0 == number:
        word = "zero"
    elif number > 0.0:
        word = "plus"
    return word  # expect: SCO904

def order(left, right):
    if left < right:
        word = "less"
    elif right <= left:
        word = "more"
    return word  # expect: SCO904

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
# message: 10:12: SCO904 'word' may be unbound if no case from line 4 on applies (UnboundLocalError); add a final 'else' that binds it or raises
# message: 17:12: SCO904 'word' may be unbound if no case from line 13 on applies (UnboundLocalError); add a final 'else' that binds it or raises
