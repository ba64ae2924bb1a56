# A function, a decorator, a decorator factory and a constructor store it.
# outcome: AssertionError
HOOKS = []

def hook(function):
    HOOKS.append(function)
    return function

def route(path):
    def decorate(view):
        return hook(view)
    return decorate

def logged(function):
    return lambda: function()

class Task:
    def __init__(self, action):
        self.action = action

tasks = []
for name in "ab":
    hook(function=lambda: name)  # expect: SCO504
    @hook
    def first():
        return name  # expect: SCO504
    @route(name)
    def second():
        return name  # expect: SCO504
    tasks.append(Task(lambda: name))  # expect: SCO504
    tasks.append(logged(lambda: name))  # expect: SCO504

assert HOOKS[0]() == "a"
# message: 23:27: SCO504 the lambda is passed to hook() and can run after line 22 rebinds 'name'; add the parameter '*, name=name'
# message: 26:16: SCO504 first() is passed to @hook and can run after line 22 rebinds 'name'; move the loop's body into a function
# message: 29:16: SCO504 second() is passed to @route and can run after line 22 rebinds 'name'; move the loop's body into a function
# message: 30:31: SCO504 the lambda is stored in 'tasks' and can run after line 22 rebinds 'name'; add the parameter '*, name=name'
# message: 31:33: SCO504 the lambda is stored in 'tasks' and can run after line 22 rebinds 'name'; add the parameter '*, name=name'
