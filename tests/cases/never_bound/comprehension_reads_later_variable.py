# A clause reads a variable that a later clause binds.
# outcome: UnboundLocalError
pairs = [1 for row in [[1]] if cell for cell in row]  # expect: SCO501
# message: 3:32: SCO501 'cell' is read before line 3 binds it (UnboundLocalError); bind it first
