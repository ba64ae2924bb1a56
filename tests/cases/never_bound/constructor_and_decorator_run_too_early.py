# Instantiating a class and decorating a function are calls too.
# outcome: NameError
class Client:
    def __init__(self):
        self.timeout = TIMEOUT  # expect: SCO501

def register(function):
    REGISTRY.append(function)  # expect: SCO501
    return function

client = Client()

@register
def task():
    pass

TIMEOUT = 3
REGISTRY = []
# message: 5:24: SCO501 line 11 calls Client() before line 17 binds 'TIMEOUT' (NameError); move the call below that
# message: 8:5: SCO501 line 13 calls register() before line 18 binds 'REGISTRY' (NameError); move the call below that
