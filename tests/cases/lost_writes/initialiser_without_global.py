# Only this assignment could have created the global that the other function reads.
# outcome: NameError
def connect():
    session = object()  # expect: SCO105

def current():
    return session

connect()
current()
