# The class is bound after its body has run.
# outcome: NameError
class Node:
    EMPTY = Node()  # expect: SCO501
