# The class is bound after its body has run.
# outcome: NameError
class Node:
    EMPTY = Node()  # expect: SCO501
# message: 4:13: SCO501 'Node' is not bound until its definition on line 3 ends, so Python raises NameError; move this below it
