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
