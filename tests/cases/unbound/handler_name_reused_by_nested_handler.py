# The inner handler deletes the outer one's name.
# outcome: UnboundLocalError
def convert(text):
    try:
        return int(text)
    except ValueError as error:
        try:
            return float(text)
        except ValueError as error:
            print(error)
        raise TypeError(error)  # expect: SCO503

convert("x")
# message: 11:25: SCO503 'error' is deleted when the handler on line 9 ends (UnboundLocalError); give that handler's exception another name
