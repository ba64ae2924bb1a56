# A fixture, a test and a method are no set-up code, whatever supplies the global.
# outcome: ok
import sys

def fixture():
    from json import loads
    sys.modules[__name__].loads = loads
    yield

def test_pack():
    pack = print
    pack()

class Page:
    def show(self):
        from html import escape
        print(escape("a"))

def template():
    return loads, pack, escape
