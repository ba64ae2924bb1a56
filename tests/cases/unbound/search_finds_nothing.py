# The loop binds the name only for a match.
# outcome: UnboundLocalError
def page_size(output):
    for line in output.splitlines():
        if line.startswith("pagesize"):
            size = int(line.split()[1])
    return size  # expect: SCO502

page_size("")
# message: 7:12: SCO502 'size' is unbound if no pass of the loop on line 4 binds it (UnboundLocalError); give it a default before that
