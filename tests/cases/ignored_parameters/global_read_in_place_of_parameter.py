# The function ignores its parameter and reads the global that is passed for it.
# outcome: AssertionError
drag = [0.1, 0.2]

def objective(speed, losses):
    return speed - sum(drag)  # expect: SCO205

print(objective(3, drag))
assert objective(3, [1, 1]) == 1
# message: 6:24: SCO205 this reads the global 'drag', which line 8 passes for the unused parameter 'losses'; write 'losses'
