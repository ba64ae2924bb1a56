# The closure runs before the enclosing function binds its variable.
# outcome: NameError
def report():
    def header():
        return title  # expect: SCO501
    text = header()
    title = "Report"
    return text

report()
