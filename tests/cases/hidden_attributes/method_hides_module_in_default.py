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
# message: 13:26: SCO304 the class's 'json' on line 11 hides the import on line 3, so '.loads' raises AttributeError; rename one of them
