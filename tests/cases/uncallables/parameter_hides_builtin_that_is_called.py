# An annotation or a default shows that the parameter is data.
# outcome: TypeError
def describe(value, type: str):
    return f"{type}: {type(value)}"  # expect: SCO203

def pairs(list: list[int]):
    return list(zip(list, list))  # expect: SCO203

def render(value, *, format="json"):
    if format == "text":
        return format(value)  # expect: SCO203

describe(1, "count")
# message: 4:23: SCO203 the 'type' of line 3 hides the builtin, so this call raises TypeError; rename that parameter
# message: 7:12: SCO203 the 'list' of line 6 hides the builtin, so this call raises TypeError; rename that parameter
# message: 11:16: SCO203 the 'format' of line 9 hides the builtin, so this call can raise TypeError; rename that parameter
