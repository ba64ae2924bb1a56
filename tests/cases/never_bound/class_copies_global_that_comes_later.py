# The class falls back to a module that has no such name yet.
# outcome: NameError
class Settings:
    timeout = timeout  # expect: SCO501

timeout = 3
# message: 4:15: SCO501 'timeout' is read before line 6 binds it (NameError); bind it first
