# An early return also enters the finally clause.
# outcome: UnboundLocalError
import io

def read(cached):
    try:
        if cached:
            return cached
        stream = io.StringIO()
    finally:
        stream.close()  # expect: SCO502

read("hit")
