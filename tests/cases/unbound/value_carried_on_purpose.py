# A header line comes first, and later passes use it.
# outcome: ok
def sections(lines):
    for line in lines:
        if line.startswith("["):
            section = line
        else:
            yield section, line  # expect: SCO904

list(sections(["[a]", "x"]))
# message: 8:19: SCO904 'section' may be unbound until line 6 binds it (UnboundLocalError); give it a value before the loop
