# The mangled name is set by hand, by name, or its absence is handled.
# outcome: ok
_Reader__limit = 1
__limit = 2

class Base:
    def __init__(self):
        self.__a = self.__b = self.__c = 0

class Reader(Base):
    def read(self):
        self._Reader__a = 1
        setattr(self, "_Reader__b", 2)
        try:
            self.__c += 1
        except AttributeError:
            pass
        return self.__a + self.__b + __limit

assert Reader().read() == 4
