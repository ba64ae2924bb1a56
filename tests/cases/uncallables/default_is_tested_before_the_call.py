# Each function allows for the default.
# outcome: ok
def hook():
    pass

def under_if(ready, hook=False):  # expect: SCO901
    if hook and ready:
        hook()

def after_and(hook=False):  # expect: SCO901
    return hook and hook()

def early_exit(hook=0):  # expect: SCO901
    if not hook:
        return
    hook()

def compared(options):
    hook = options.get("hook", False)  # expect: SCO201
    if hook is False:
        return
    hook()

def by_type(hook="name"):  # expect: SCO901
    return hook() if print(callable(hook)) else None

def no_default(options):
    hook = options.get("hook", None) or options.get("other")  # expect: SCO201
    hook()
# message: 6:21: SCO901 this parameter hides the module's 'hook' on line 3; rename it
# message: 10:15: SCO901 this parameter hides the module's 'hook' on line 3; rename it
# message: 13:16: SCO901 this parameter hides the module's 'hook' on line 3; rename it
# message: 19:5: SCO201 this local hides the module's 'hook' on line 3; rename it
# message: 24:13: SCO901 this parameter hides the module's 'hook' on line 3; rename it
# message: 28:5: SCO201 this local hides the module's 'hook' on line 3; rename it
