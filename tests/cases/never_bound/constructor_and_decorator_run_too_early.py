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
