# Each stretch between deletions needs a binding of its own.
# outcome: UnboundLocalError
def twice(batch):
    print(batch)
    del batch
    batch = [2]
    print(batch)
    del batch

def in_each_pass(sizes):
    for size in sizes:
        batch = [0] * size
        print(batch)
        del batch

def sometimes(again):
    batch = [1]
    del batch
    if again:
        batch = [2]
    return batch  # expect: SCO502

twice([1])
in_each_pass([1, 2])
sometimes(False)
# message: 21:12: SCO502 'batch' is unbound once line 18 has deleted it (UnboundLocalError); delete it later
