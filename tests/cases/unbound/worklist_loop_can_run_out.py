# The list changes through its methods, so the loop does end.
# outcome: UnboundLocalError
def find(start):
    stack = [start]
    while stack:
        node = stack.pop()
        if node == "goal":
            found = node
    return found  # expect: SCO502

def poll(job):
    while job.running:
        if job.step():
            result = 1
    return result  # expect: SCO502

find("a")
# message: 9:12: SCO502 'found' is unbound if no pass of the loop on line 5 binds it (UnboundLocalError); give it a default before that
# message: 15:12: SCO502 'result' is unbound if no pass of the loop on line 12 binds it (UnboundLocalError); give it a default before that
