# After a bare yield the caller may never resume it, so this is opt-in.
# outcome: ok
def parser(read):
    try:
        request = yield from read()
    except EOFError:
        yield
    return request  # expect: SCO904
# message: 8:12: SCO904 'request' may be unbound when the handler on line 6 runs (line 5 binds it), so Python raises UnboundLocalError; give it a value on that path too
