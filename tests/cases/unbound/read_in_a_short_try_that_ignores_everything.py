# The code does without these lines whatever goes wrong.
# outcome: ok
def compare(count, wanted):
    if wanted:
        before = count()
    try:
        after = count()
        print(after - before)  # expect: SCO904
    except Exception:
        pass

compare(int, False)
# message: 8:23: SCO904 'before' may be unbound if the test on line 4 is false (UnboundLocalError); bind it in an 'else', or guard this use
