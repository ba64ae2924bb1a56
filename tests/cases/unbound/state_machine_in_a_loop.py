# An earlier pass prepares for the arm that reads.
# outcome: ok
def sections(lines):
    for line in lines:
        if line.startswith("["):
            section = line
        else:
            print(section, line)  # expect: SCO904

sections(["[a]", "b"])
# message: 8:19: SCO904 'section' may be unbound until line 6 binds it (UnboundLocalError); give it a value before the loop
