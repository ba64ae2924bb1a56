# The class's own body has no cell to read.
# outcome: NameError
class Node:
    kind = __class__  # expect: SCO403
