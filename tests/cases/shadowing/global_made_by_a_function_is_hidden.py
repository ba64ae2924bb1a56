# A variable that a function binds through global belongs to the module.
# outcome: ok
def start():
    global engine
    engine = "main"

def preview():
    engine = "scratch"  # expect: SCO201
    return engine

start()
# message: 8:5: SCO201 this local hides the module's 'engine' on line 5; rename it, or add 'global engine' to assign that one
