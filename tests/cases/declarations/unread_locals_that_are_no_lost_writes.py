# Unpacking, receiving from yield and hiding a module are not attempts to assign outside.
# outcome: ok
import json
first = sent = 0

def head(pair):
    first, rest = pair  # expect: SCO201
    return rest

def receiver():
    sent = yield  # expect: SCO201

def probe():
    json = None  # expect: SCO201

print(first, sent, json)
# message: 7:5: SCO201 this local hides the module's 'first' on line 4; rename it, or add 'global first' to assign that one
# message: 11:5: SCO201 this local hides the module's 'sent' on line 4; rename it, or add 'global sent' to assign that one
# message: 14:5: SCO201 this local hides the module's 'json' on line 3; rename it
