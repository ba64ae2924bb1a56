# Aliases, methods, awaited calls and functions whose every path raises.
# outcome: ok
from sys import exit as stop
from typing import NoReturn as Nothing
import os

def abstract() -> Nothing:
    ...

def either(flag):
    if flag:
        raise KeyError
    try:
        with open(flag):
            return stop(1)
    except OSError:
        assert False

class Base:
    def reject(self):
        either(0)
    async def drop(self):
        os._exit(1)

class Reader(Base):
    async def read(self, kind, helper):
        if kind == 0:
            value = 1
        elif kind == 1:
            stop()
        elif kind == 2:
            abstract()
        elif kind == 3:
            self.reject()
        elif kind == 4:
            await self.drop()
        elif kind == 5:
            helper.raise_unsupported()
        else:
            assert False, kind
        return value
