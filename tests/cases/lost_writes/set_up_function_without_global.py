# A function that returns nothing exists to create these globals.
# outcome: NameError
def connect():
    import json  # expect: SCO105
    session = {}  # expect: SCO105
    session["body"] = json.dumps(1)

def width(rows):
    columns = len(rows[0])
    return columns * 2

def current():
    return session, json, columns

connect()
current()
