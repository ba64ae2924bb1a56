# Only this assignment could have created the global that the other function reads.
# outcome: NameError
def connect():
    session = object()  # expect: SCO105

def current():
    return session

connect()
current()
# message: 4:5: SCO105 'session' is local to connect(), so line 7 raises NameError; add 'global session', or pass the value along
