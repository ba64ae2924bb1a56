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
