# The loop keeps the best item, and the comprehension reads the last.
# outcome: AssertionError
def letters():
    best = ""
    for word in ("three", "two", ""):
        if not word:
            print("empty")
        elif len(word) > len(best):
            best = word
    return [word for _ in "a"]  # expect: SCO506

assert letters() == ["three"]
# message: 10:13: SCO506 'word' is the last item of the loop on line 5, not the one picked on line 9; take it from 'best'
