# A dictionary of its own, a global, a copy and a marker for tools.
# outcome: ok
locals()["generated"] = 1

def own_dictionary():
    result, scope = None, {}
    exec("result = 1", scope)
    exec("not python at all") if result else None
    return result, scope["result"]

def declared():
    exec("global shared; shared = 1")
    return shared

def copied():
    values = locals().copy()
    values["size"] = 1
    return values

def hidden_frame():
    locals()["__tracebackhide__"] = True

assert own_dictionary()[1] == declared() == copied()["size"] == generated
