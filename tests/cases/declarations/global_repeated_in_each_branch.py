# One declaration serves the whole function.
# outcome: SyntaxError
# fixed: ok
# says: only once
state = None

def switch(on):
    if on:
        global state
        state = "on"
    else:
        global state  # expect: SCO110
        state = "off"

switch(False)
assert state == "off"
# message: 12:9: SCO110 SyntaxError: 'state' is bound on line 10, before it is declared global; declare it only once, at the top
