# Without the declaration, the read would find what exec put into the class.
# outcome: ok
unit = "m"

class Length:
    global unit
    exec("unit = 'cm'")
    default = unit

assert Length.default == "m"
