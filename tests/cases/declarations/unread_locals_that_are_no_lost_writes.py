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
# message: 7:5: SCO201 local 'first' hides the module's 'first' on line 4 throughout head(); rename it, say to 'first_2', or add 'global first' to assign that one
# message: 11:5: SCO201 local 'sent' hides the module's 'sent' on line 4 throughout receiver(); rename it, say to 'sent_2', or add 'global sent' to assign that one
# message: 14:5: SCO201 local 'json' hides the module's 'json' on line 3 throughout probe(); rename it, say to 'json_2', or add 'global json' to assign that one
