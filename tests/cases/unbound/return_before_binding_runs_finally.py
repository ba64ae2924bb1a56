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
# message: 11:9: SCO502 'stream' is unbound when the 'try' on line 6 is left early (line 9 binds it), so Python raises UnboundLocalError; give it a value on that path too
