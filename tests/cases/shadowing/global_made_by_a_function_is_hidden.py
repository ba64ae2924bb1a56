# A variable that a function binds through global belongs to the module.
# outcome: ok
def start():
    global engine
    engine = "main"

def preview():
    engine = "scratch"  # expect: SCO201
    return engine

start()
