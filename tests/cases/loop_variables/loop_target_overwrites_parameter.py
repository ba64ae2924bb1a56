# The parameter is read after the loop has replaced it.
# outcome: AssertionError
def save(name, fields):
    row = {}
    for name, value in fields.items():  # expect: SCO202
        row[name] = value
    return f"{name}.csv"

assert save("users", {"id": 1}) == "users.csv"
# message: 5:9: SCO202 this 'for' overwrites the parameter 'name', which line 7 still needs; rename this target
