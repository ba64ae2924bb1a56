# A function that only reads the enclosing variable needs no declaration at all.
# outcome: NameError
# fixed: ok
# never: nonlocal
def outer():
    words = []
    def feed(word):
        global words  # expect: SCO104
        words.append(word)
    feed("a")

outer()
# message: 8:16: SCO104 'global words' skips outer()'s 'words' on line 6, and the module defines none; remove the declaration
