# The module's value was meant for the first pass.
# outcome: UnboundLocalError
last = None

def watch(events):
    for event in events:
        if event:
            print(last)  # expect: SCO502
        last = event

watch([1])
# message: 8:19: SCO502 'last' can be unbound, as line 9 makes it local, hiding the 'last' on line 3 (UnboundLocalError); add 'global last'
