# Whatever the call returns is older than the pass.
# outcome: AssertionError
class Proxy:
    pass

def namespace():
    return globals()

proxies = []
for unit in ("kg", "lb"):
    namespace()[f"in_{unit}"] = lambda: unit  # expect: SCO504
    with open(__file__):
        annotated: object = lambda: unit  # expect: SCO504
        proxies.append(annotated)
    proxies.append(getter := lambda: unit)  # expect: SCO504

assert namespace()["in_kg"]() == "kg"
# message: 11:41: SCO504 the lambda is stored and can run after line 10 rebinds 'unit'; add the parameter '*, unit=unit'
# message: 13:37: SCO504 the lambda is stored in 'proxies' and can run after line 10 rebinds 'unit'; add the parameter '*, unit=unit'
# message: 15:38: SCO504 the lambda is stored in 'proxies' and can run after line 10 rebinds 'unit'; add the parameter '*, unit=unit'
