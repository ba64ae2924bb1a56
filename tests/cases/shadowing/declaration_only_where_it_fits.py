# A loop's target, a lambda's local and a hidden function get no advice to declare.
# outcome: ok
# never: global
row = size = 0

def helper():
    return 1

def scan(rows):
    for row in rows:  # expect: SCO201
        print(row)
    helper = len(rows)  # expect: SCO201
    return helper

measure = lambda text: (size := len(text)) + size  # expect: SCO201
# message: 10:9: SCO201 this local hides the module's 'row' on line 4; rename it
# message: 12:5: SCO201 this local hides the module's 'helper' on line 6; rename it
# message: 15:25: SCO201 this local hides the module's 'size' on line 4; rename it
