# The test admits that the import may not run.
# outcome: NameError
import sys
if sys.platform == "no such platform":
    import json

print(json)  # expect: SCO502
# message: 7:7: SCO502 'json' is unbound when the test on line 4 is false (line 5 binds it), so Python raises NameError; give it a value on that path too
