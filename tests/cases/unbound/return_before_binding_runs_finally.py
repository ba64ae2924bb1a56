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
# message: 11:9: SCO502 'stream' is unbound if the 'try' ends before line 9 binds it (UnboundLocalError); set it to None above the 'try', and test it here
