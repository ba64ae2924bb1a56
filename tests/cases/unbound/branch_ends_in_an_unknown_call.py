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
# message: 13:16: SCO904 'found' may be unbound after the branch on line 12 (UnboundLocalError); give it a default in that branch
# message: 21:12: SCO904 'value' may be unbound after the handler on line 18 (UnboundLocalError); end the handler with 'raise' or 'return'
# message: 28:12: SCO904 'value' may be unbound after the handler on line 26 (UnboundLocalError); end the handler with 'raise' or 'return'
# message: 36:12: SCO904 'error' may be unbound once line 34 has deleted it (UnboundLocalError); give the exception another name
