# A search, a default, another branch, the last of a list that holds it, a rebinding.
# outcome: ok
def search(name, names):
    for name in names:
        try:
            while not name:
                pass
            else:
                break
        finally:
            pass
    return name

def default(start, stop):
    index = start - 1
    for index in range(start, stop):
        print(index)
    return index

def alias(text, replies):
    reply = text
    print(reply)
    for reply in replies:
        print(reply)
    return reply

def drained(chunks):
    left = next(chunks)
    print(left)
    for left in chunks:
        pass
    return left

def branches(model, streams):
    if not streams:
        reply = model()
    else:
        for reply in model():
            print(reply)
    return reply  # expect: SCO904

def among(prompt, other):
    prompts = [prompt, other] if other else [prompt]
    for prompt in prompts:
        print(prompt)
    return type(prompt)

def rebound(name, names):
    for name in names:
        print(name)
    name = "all"
    return name

def reused(name, names):
    for name in names:
        print(name)
    for name in names:
        print(name)

def cleaned(lines):
    line = None
    for line in lines:
        if line:
            line = line.strip()
    return line
# message: 40:12: SCO904 'reply' may be unbound if the loop on line 38 never runs (UnboundLocalError); give it a default above its first binding
