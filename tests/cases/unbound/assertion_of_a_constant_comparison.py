# The assertion can only fail, and an unknown error method may raise.
# outcome: ok
def lines(stuff):
    if isinstance(stuff, str):
        found = stuff.split()
    else:
        assert 1 == 0, "not text"
    return found

def encode(base, serializer):
    if base:
        extends = base
    else:
        serializer.error("no base")
    return extends  # expect: SCO904

lines("a")
# message: 15:12: SCO904 'extends' may be unbound after the branch on line 14 (UnboundLocalError); give it a default in that branch
