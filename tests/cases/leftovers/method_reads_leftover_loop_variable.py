# The class is first used when the loop is over.
# outcome: AssertionError
NAMES = []
for library in ("csv", "json"):
    NAMES.append(library)

class Loader:
    def load(self, libraries):
        return [library for name in libraries]  # expect: SCO506

assert Loader().load(["re"]) == ["re"]
# message: 9:17: SCO506 'library' is the last item of the module's finished loop on line 4; use a parameter or a local
