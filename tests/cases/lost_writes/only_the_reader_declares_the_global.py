# The getter has the declaration that the setter needs.
# outcome: NameError
def set_heads(count):
    heads = count  # expect: SCO105

def get_heads():
    global heads  # expect: SCO102
    return heads

set_heads(2)
get_heads()
# message: 4:5: SCO105 'heads' is local to set_heads(), so line 8 raises NameError; add 'global heads', or pass the value along
# message: 7:12: SCO102 'global heads' is not needed, as get_heads() never assigns the name; remove it
