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
