# The script's own temporaries are nothing that a function could mean.
# outcome: ok
def warm_up():
    reply = len("a")
    row = len("b")  # expect: SCO201

for row in "ab":
    row = row.upper()

if __name__ == "__main__":
    reply = 1
    print(reply)
# message: 5:5: SCO201 this local hides the module's 'row' on line 7; rename it, or add 'global row' to assign that one
