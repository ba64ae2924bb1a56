# Constants of different names are taken to differ, so the status tells which arm ran.
# outcome: ok
from errno import EINVAL, ENOENT


def size_of(files, name):
    if name in files:
        content, status = files[name], EINVAL
    else:
        status = ENOENT
    if status == EINVAL:
        return len(content)  # expect: SCO904
    return status


size_of({}, "a"), size_of({"a": ""}, "a")
# message: 12:20: SCO904 'content' may be unbound after the branch on line 10 (UnboundLocalError); bind it there too, or raise
