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
# message: 8:15: SCO904 'word' may be unbound when the handler on line 7 runs (line 5 binds it), so Python raises UnboundLocalError; give it a value on that path too
# message: 17:15: SCO904 'size' may be unbound when the handler on line 16 runs (line 14 binds it), so Python raises UnboundLocalError; give it a value on that path too
