# The callee may not return, which the file does not show, so it is opt-in.
# outcome: ok
def check(condition):
    if not condition:
        raise ValueError

class Extractor:
    def formats(self, kind):
        if kind == "hls":
            found = ["m3u8"]
        else:
            self.report_unsupported(kind)
        return found  # expect: SCO904

def number(text, guard):
    try:
        value = int(text)
    except ValueError:
        with guard.propagate():
            pass
    return value  # expect: SCO904

def checked(text):
    try:
        value = int(text)
    except ValueError:
        check(False)
    return value  # expect: SCO904

def preset(module, text):
    error = ""
    try:
        int(text)
    except ValueError as error:
        module.give_up(error)
    return error  # expect: SCO904
# message: 13:16: SCO904 'found' may be unbound when the branch on line 12 is taken (line 10 binds it), so Python raises UnboundLocalError; give it a value on that path too
# message: 21:12: SCO904 'value' may be unbound when the handler on line 18 runs (line 17 binds it), so Python raises UnboundLocalError; give it a value on that path too
# message: 28:12: SCO904 'value' may be unbound when the handler on line 26 runs (line 25 binds it), so Python raises UnboundLocalError; give it a value on that path too
# message: 36:12: SCO904 'error' may be unbound once line 34 has deleted it, so Python raises UnboundLocalError; bind it again, or keep it
