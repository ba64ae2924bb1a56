# The entries are for a helper that looks into its caller's frame.
# outcome: ok
import sys

def render(text):
    return text.format_map(sys._getframe(1).f_locals)

def greet(text, extras):
    locals().update(extras)
    return render(text)

greet("{text}", {"name": "Ada"})
