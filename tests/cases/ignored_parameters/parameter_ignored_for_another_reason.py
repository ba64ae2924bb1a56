# The parameter is read, marked as unused, a cache key, or given something else.
# outcome: ok
from functools import lru_cache

rates = (1, 2)

def used(values):
    return values == rates

def marked(_values):
    return rates

@lru_cache(maxsize=1)
def keyed(values):
    return sum(rates)

def other(event, values):
    return rates, values

def shifted(first, second):
    return rates, first

def local_argument(rates):  # expect: SCO901
    return other(rates, 1)

def nested_argument():
    rates = 1  # expect: SCO201
    return lambda: other(rates, 1)

def own_variable(values):
    def outer(rates):  # expect: SCO901
        return lambda: rates
    return outer

class Plain:
    def rate(self, values):
        return rates

used(rates), marked(rates), keyed(rates), other(1, rates), shifted(*[1], rates), other
own_variable(rates), Plain()
# message: 23:20: SCO901 this parameter hides the module's 'rates' on line 5; rename it
# message: 27:5: SCO201 this local hides the module's 'rates' on line 5; rename it, or add 'global rates' to assign that one
# message: 31:15: SCO901 this parameter hides the module's 'rates' on line 5; rename it
