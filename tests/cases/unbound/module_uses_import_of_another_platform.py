# The test admits that the import may not run.
# outcome: NameError
import sys
if sys.platform == "no such platform":
    import json

print(json)  # expect: SCO502
# message: 7:7: SCO502 'json' is unbound if the test on line 4 is false (NameError); bind it in an 'else', or guard this use
