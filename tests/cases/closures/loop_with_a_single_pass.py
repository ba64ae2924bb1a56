# Nothing rebinds the variable.
# outcome: ok
getters = []
for option in ("echo",):
    getters.append(lambda: option)

assert getters[0]() == "echo"
