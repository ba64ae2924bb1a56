# The class falls back to a module that has no such name yet.
# outcome: NameError
class Settings:
    timeout = timeout  # expect: SCO501

timeout = 3
