# The value's type, or its use as data, shows that it is not the module.
# outcome: AttributeError
import json
import random
import shutil
from os import path

def typed():
    shutil = ["cp"]
    shutil.append("-r")
    return shutil.which("cp")  # expect: SCO203

def annotated(path: str):
    return path.basename("a/b")  # expect: SCO203

def indexed(reply):
    json = reply.json()
    return json.loads(json["body"])  # expect: SCO203

def compared(random):
    if random > 0:
        return random.choice("ab")  # expect: SCO203

typed()
# message: 11:12: SCO203 the 'shutil' of line 9 hides the import, so '.which' raises AttributeError; rename that variable
# message: 14:12: SCO203 the 'path' of line 13 hides the import, so '.basename' raises AttributeError; rename that parameter
# message: 18:12: SCO203 the 'json' of line 17 hides the import, so '.loads' raises AttributeError; rename that variable
# message: 22:16: SCO203 the 'random' of line 20 hides the import, so '.choice' raises AttributeError; rename that parameter
