# A method that needs the cell makes the compiler overwrite the value.
# outcome: ok
class Overwritten:
    for __classcell__ in (1,):  # expect: SCO401
        pass
    def __init__(self):
        super().__init__()

class Deleted:
    import os as __classcell__  # expect: SCO401
    del __classcell__

class Annotated:
    __classcell__: object
# message: 4:9: SCO401 '__classcell__' belongs to the compiler, which silently overwrites this value; remove or rename it
# message: 10:18: SCO401 '__classcell__' belongs to the compiler, and this value is never used; remove or rename it
