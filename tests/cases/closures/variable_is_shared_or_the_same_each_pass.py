# A counter is shared on purpose; an import or plain def does not change.
# outcome: ok
def build(names):
    hooks = []
    for name in names:
        import json
        calls = 0
        def clean(text):
            return text.strip()
        def hook():
            nonlocal calls
            calls += 1  # expect: SCO907
            return json.dumps(clean(" ")), calls
        hooks.append(hook)
    return hooks

def choose(names, target):
    for name in names:
        target.append(lambda: name)
        if name:
            return True
        else:
            raise ValueError
# message: 12:13: SCO907 hook() is stored in 'hooks' and may run after line 7 rebinds 'calls'; move the loop's body into a function
