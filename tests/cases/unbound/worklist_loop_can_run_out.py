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
