# The variable may well be the module, or something that has the attribute.
# outcome: ok
import json
import pickle
import time
from decimal import Context

def injected(time):  # expect: SCO901
    if time is not None:
        time.sleep(0)

def each_format(other):
    for json in (pickle, other):  # expect: SCO201
        json.dumps(1)

def own_attribute(times):
    for time in times:  # expect: SCO201
        print(time.hour)

def subclass(Context: dict):  # expect: SCO901
    return Context.extra
# message: 8:14: SCO901 this parameter hides the module's 'time' on line 5; rename it
# message: 13:9: SCO201 this local hides the module's 'json' on line 3; rename it
# message: 17:9: SCO201 this local hides the module's 'time' on line 5; rename it
# message: 20:14: SCO901 this parameter hides the module's 'Context' on line 6; rename it
