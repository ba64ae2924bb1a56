# The module has the import already; the local one breaks the other branch.
# outcome: UnboundLocalError
import re

def clean(text, strict, trim):
    if strict:
        import re
        text = re.escape(text)
    if trim:
        text = re.sub(" +", " ", text)  # expect: SCO502
    return text

clean("a  b", False, True)
# message: 10:16: SCO502 're' can be unbound, as line 7 makes it local, hiding the 're' on line 3 (UnboundLocalError); remove that import
