# After a bare yield the caller may never resume it, so this is opt-in.
# outcome: ok
def parser(read):
    try:
        request = yield from read()
    except EOFError:
        yield
    return request  # expect: SCO904
