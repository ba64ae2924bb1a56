# The second folder goes under the last file of the first.
# outcome: AssertionError
def targets(root, folders):
    target = root.rstrip("/")
    for folder, files in folders:
        parent = f"{target}/{folder}"
        for file in files:
            target = f"{parent}/{file}"  # expect: SCO202
            yield target

assert list(targets("r", [("a", "x"), ("b", "y")])) == ["r/a/x", "r/b/y"]
# message: 8:13: SCO202 this overwrites the 'target' of line 4, which line 6 needs in the next pass; use another name here
