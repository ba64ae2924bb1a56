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
    return session, json

def unused():
    return columns

connect()
current()
# message: 4:12: SCO105 'json' is local to connect(), so line 13 raises NameError; add 'global json', or pass the value along
# message: 5:5: SCO105 'session' is local to connect(), so line 13 raises NameError; add 'global session', or pass the value along
