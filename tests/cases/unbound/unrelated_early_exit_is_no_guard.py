# The exit has nothing to do with the binding.
# outcome: UnboundLocalError
def title(page, match):
    if match:
        author = match[0]
    if not page:
        raise ValueError
    for line in page:
        print(line, author)  # expect: SCO502

title("a", None)
# message: 9:21: SCO502 'author' is unbound if the test on line 4 is false (UnboundLocalError); bind it in an 'else', or guard this use
