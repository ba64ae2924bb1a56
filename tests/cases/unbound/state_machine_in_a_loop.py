# An earlier pass prepares for the arm that reads.
# outcome: ok
def sections(lines):
    for line in lines:
        if line.startswith("["):
            section = line
        else:
            print(section, line)

sections(["[a]", "b"])
