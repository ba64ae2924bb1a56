# The class's own body has no cell to read.
# outcome: NameError
class Node:
    kind = __class__  # expect: SCO403
# message: 4:12: SCO403 '__class__' only exists in the functions of a class, so this raises NameError; use the class once its body has run
