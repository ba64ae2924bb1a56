# A variable that a function binds through global belongs to the module.
# outcome: ok
def start():
    global engine
    engine = "main"

def preview():
    engine = "scratch"  # expect: SCO201
    return engine

start()
# message: 8:5: SCO201 local 'engine' hides the module's 'engine' on line 5 throughout preview(); rename it, say to 'engine_2', or add 'global engine' to assign that one
