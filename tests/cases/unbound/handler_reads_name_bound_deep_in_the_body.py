# The handler is not there for these lines, so it is opt-in.
# outcome: ok
def encode(words):
    try:
        for word in sorted(words):
            word.encode("ascii")
    except Exception:
        print(word)  # expect: SCO904

def late(text):
    try:
        print(text)
        text.strip()
        size = len(text)
        int(text)
    except Exception:
        print(size)  # expect: SCO904

encode("é"), late("x")
# message: 8:15: SCO904 'word' may be unbound if the 'try' fails before line 5 binds it (UnboundLocalError); do without it in the handler
# message: 17:15: SCO904 'size' may be unbound if the 'try' fails before line 14 binds it (UnboundLocalError); do without it in the handler
