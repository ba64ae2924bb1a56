# The class is bound after its body has run.
# outcome: NameError
class Node:
    EMPTY = Node()  # expect: SCO501
# message: 4:13: SCO501 'Node' is unbound until its definition on line 3 ends (NameError); move this use below it
