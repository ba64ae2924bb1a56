# One attribute is set anew and used in each pass.
# outcome: ok
from types import SimpleNamespace

def ask(client):  # expect: SCO901
    return client.fetch()

client = SimpleNamespace()
for answer in (1, 2):
    client.fetch = lambda: answer  # expect: SCO907
    assert ask(client) == answer
# message: 5:9: SCO901 this parameter hides the module's 'client' on line 8; rename it
# message: 10:28: SCO907 the lambda is stored in 'client' and may run after line 9 rebinds 'answer'; add the parameter '*, answer=answer'
