# A default would be evaluated too early.
# outcome: AssertionError
# never: word=word
shouts = []
for letter in "ab":
    shout = lambda: word  # expect: SCO504
    word = letter.upper()
    shouts.append(shout)
assert [shout() for shout in shouts] == ["A", "B"]
# message: 6:21: SCO504 the lambda is stored in 'shouts' and can run after line 7 rebinds 'word'; move the loop's body into a function
