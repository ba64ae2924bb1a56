# Each object keeps its replacement, although the pass goes on to call something.
# outcome: AssertionError
from types import SimpleNamespace

def patch(models):  # expect: SCO901
    for model in models:
        def forward():
            return model.name  # expect: SCO504
        model.forward = forward
        print("patched")

models = [SimpleNamespace(name="a"), SimpleNamespace(name="b")]
patch(models)
assert models[0].forward() == "a"
# message: 5:11: SCO901 this parameter hides the module's 'models' on line 12; rename it
# message: 8:20: SCO504 forward() is stored in 'model' and can run after line 6 rebinds 'model'; add the parameter '*, model=model'
