# The test admits that the import may not run.
# outcome: NameError
import sys
if sys.platform == "no such platform":
    import json

print(json)  # expect: SCO502
