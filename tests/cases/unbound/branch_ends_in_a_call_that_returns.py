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
