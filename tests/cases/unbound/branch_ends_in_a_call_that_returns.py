# Logging and same-file functions without a raise do return.
# outcome: UnboundLocalError
import logging

def note(text):
    print(text)

def noted(text):
    try:
        value = int(text)
    except ValueError:
        note("bad")
    return value  # expect: SCO502

def logged(text, log=logging.getLogger()):
    try:
        value = int(text)
    except ValueError:
        log.error("bad")
    return value  # expect: SCO502

noted("x")
# message: 13:12: SCO502 'value' is unbound after the handler on line 11 (UnboundLocalError); end the handler with 'raise' or 'return'
# message: 20:12: SCO502 'value' is unbound after the handler on line 18 (UnboundLocalError); end the handler with 'raise' or 'return'
