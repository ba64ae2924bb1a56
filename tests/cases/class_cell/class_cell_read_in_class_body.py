# The class's own body has no cell to read.
# outcome: NameError
class Node:
    kind = __class__  # expect: SCO403
# message: 4:12: SCO403 '__class__' only exists in functions defined inside a class, so Python raises NameError; name the class, or use type(self)
