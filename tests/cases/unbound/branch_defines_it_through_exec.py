# At module level, a text that runs through the portable spelling of `exec` can bind any name.
# outcome: ok
import sys

exec_ = exec

if sys.argv:
    exec_("def halve(number): return number // 2")
else:
    def halve(number):
        return number / 2

halve(4)
