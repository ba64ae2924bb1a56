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
