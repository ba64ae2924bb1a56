# The method sets a local where the attribute was meant.
# outcome: AssertionError
# fixed: ok
class Link:
    def __init__(self):
        self.connected = False

    def open(self):
        connected = True  # expect: SCO105

    def is_up(self):
        return self.connected

link = Link()
link.open()
assert link.is_up()
# message: 9:9: SCO105 this sets a local that is never read, not the attribute on line 6; write 'self.connected', or remove it
