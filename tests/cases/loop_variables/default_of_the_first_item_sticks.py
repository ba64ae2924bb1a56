# The default is worked out per item, but only once.
# outcome: AssertionError
def owners(machines, owner=None, group=""):
    for machine in machines:
        if owner is None:
            owner = machine[0]  # expect: SCO202
        if not group:
            group = machine[1]  # expect: SCO202
        yield owner + group

assert list(owners(["ab", "cd"])) == ["ab", "cd"]
# message: 6:13: SCO202 this overwrites the 'owner' of line 3, which line 5 needs in the next pass; use another name here
# message: 8:13: SCO202 this overwrites the 'group' of line 3, which line 7 needs in the next pass; use another name here
