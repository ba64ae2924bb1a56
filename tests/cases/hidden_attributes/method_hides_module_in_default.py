# A function has no such attribute unless the class gives it one.
# outcome: AttributeError
import json
import os

class Reply:
    def os(self):
        pass
    os.sep = "/"
    separator = os.sep
    def json(self):
        pass
    def load(self, parse=json.loads):  # expect: SCO304
        pass
# message: 13:26: SCO304 'json' here is the class attribute on line 11, a function that has no 'loads', and not the module's 'json' on line 3; rename the attribute, or import it under another name
