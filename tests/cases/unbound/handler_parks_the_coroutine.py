# After a bare yield the caller may never resume it, so this is opt-in.
# outcome: ok
def parser(read):
    try:
        request = yield from read()
    except EOFError:
        yield
    return request  # expect: SCO904
# message: 8:12: SCO904 'request' may be unbound after the handler on line 6 (UnboundLocalError); end the handler with 'raise' or 'return'
