# A keyword-only parameter hides the module that the function needs.
# outcome: AttributeError
import json

def encode_body(*, json=None):
    return json.dumps(json)  # expect: SCO203

encode_body(json={"a": 1})
# message: 6:12: SCO203 the 'json' of line 5 hides the import, so '.dumps' raises AttributeError; rename that parameter
