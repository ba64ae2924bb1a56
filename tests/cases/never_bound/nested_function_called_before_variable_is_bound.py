# The closure runs before the enclosing function binds its variable.
# outcome: NameError
def report():
    def header():
        return title  # expect: SCO501
    text = header()
    title = "Report"
    return text

report()
# message: 5:16: SCO501 line 6 calls header() before line 7 binds 'title' (NameError); move the call below that
