# The enclosing function only annotates it.
# outcome: NameError
def counter():
    count: int
    def bump():
        nonlocal count
        count += 1  # expect: SCO501
    return bump

counter()()
# message: 7:9: SCO501 nothing gives counter()'s 'count' on line 4 a value (NameError); assign one there
