# The handler swallows the failure, and nothing guards the use.
# outcome: NameError
try:
    import no_such_yaml as yaml
except ImportError:
    pass

def load(text):
    return yaml.safe_load(text)  # expect: SCO904

load("a")
# message: 9:12: SCO904 'yaml' may be unbound after the handler on line 5 (NameError); bind it on that path too, or test for that here
