# The name is deleted on every way out of the handler.
# outcome: UnboundLocalError
def first_failure(texts):
    for text in texts:
        try:
            int(text)
        except ValueError as error:
            break
    return error  # expect: SCO503

first_failure(["x"])
# message: 9:12: SCO503 'error' is deleted when the handler on line 7 ends (UnboundLocalError); copy it there to a variable that starts as None
