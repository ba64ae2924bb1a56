# The list changes through its methods, so the loop does end.
# outcome: UnboundLocalError
def find(start):
    stack = [start]
    while stack:
        node = stack.pop()
        if node == "goal":
            found = node
    return found  # expect: SCO904

def poll(job):
    while job.running:
        if job.step():
            result = 1
    return result  # expect: SCO904

find("a")
# message: 9:12: SCO904 'found' may be unbound when the test on line 7 is false (line 8 binds it), so Python raises UnboundLocalError; give it a value on that path too
# message: 15:12: SCO904 'result' may be unbound when the loop on line 12 ends without binding it (line 14 binds it), so Python raises UnboundLocalError; give it a value on that path too
