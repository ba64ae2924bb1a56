# The helper builds the order again, and the first one is what gets sent.
# outcome: AssertionError
# fixed: ok
def settle(build):
    signature, order = build(0)
    def raise_fee():
        new_signature, order = build(5)  # expect: SCO105
        print(new_signature)
    raise_fee()
    return signature, order

assert settle(lambda fee: ("signed", fee))[1] == 5
# message: 7:24: SCO105 this sets a local, so settle()'s 'order' on line 5 keeps its value; add 'nonlocal order', or rename it
