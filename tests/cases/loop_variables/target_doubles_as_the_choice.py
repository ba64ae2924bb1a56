# The next pass replaces what an earlier one chose.
# outcome: AssertionError
def recipient(outputs):
    output = None
    for output in outputs:  # expect: SCO202
        address, is_change = output
        if not is_change:
            output = address
    return output

assert recipient([("bob", False), ("me", True)]) == "bob"
# message: 5:9: SCO202 this 'for' overwrites the 'output' of line 8, which line 9 still needs; rename this target
