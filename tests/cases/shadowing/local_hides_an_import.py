# Declaring an import global would replace the module for everyone.
# outcome: ok
# never: global json
import json

def title(text):
    json = {"title": text}  # expect: SCO201
    return json["title"]

assert json.dumps(title("a"))
# message: 7:5: SCO201 this local hides the module's 'json' on line 4; rename it
