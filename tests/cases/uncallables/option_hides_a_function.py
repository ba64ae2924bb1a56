# The flag has taken the name of the clean-up function.
# outcome: TypeError
def close(stream):
    stream.clear()

def serve(stream, message):
    close = message.pop("close", False)
    if close:
        print("last message")
    close(stream)  # expect: SCO203

serve([], {})
# message: 10:5: SCO203 the 'close' of line 7 hides the function, so this call can raise TypeError; rename that variable
