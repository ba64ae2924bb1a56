# Through a helper, an instance, a decorator or a lambda; or the loop is a search.
# outcome: ok
hooks = []

def label():
    return planet

def show():
    print(label())

class Printer:
    def show(self):
        print(planet)

@hooks.append
def hook():
    print(planet)

def indirect():
    return planet

printer = Printer()
call = lambda: indirect()
for planet in ("Mars", "Venus"):
    def inner():
        return planet
    show(), printer.show(), hooks[0](), call(), inner()

for encoding in ("ascii", "utf-8"):
    if encoding:
        break

def chosen():
    return encoding

for unit in "ms":
    pass
unit = "h"

def default_unit():
    return unit
