# The function reads its own local, and the module's variable can only be None.
# outcome: AssertionError
# fixed: ok
console = None
parse = None
json = None

def set_up():
    console = ["ready"]  # expect: SCO105
    print(console)
    def parse(text):  # expect: SCO105
        return text
    import json  # expect: SCO105
    return json

def is_ready():
    return console and parse and json

set_up()
assert is_ready()
# message: 9:5: SCO105 this sets a local, so the module's 'console' on line 4 keeps its value; add 'global console', or rename it
# message: 11:9: SCO105 this sets a local, so the module's 'parse' on line 5 keeps its value; add 'global parse', or rename it
# message: 13:12: SCO105 this sets a local, so the module's 'json' on line 6 keeps its value; add 'global json', or rename it
