# The call never returns, wherever it stands in its block.
# outcome: ok
import sys

def port(text):
    if text:
        number = int(text)
    else:
        sys.exit("no port")
        print("unreachable")
    return number

port("1")
